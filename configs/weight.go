package configs

import (
	"math/bits"
	"reflect"
	"slices"
)

// Weight estimates the bytes of memory that the book holds beyond what it shares with its host's.
func (b *Book) Weight() int {
	own := *b
	own.host = nil
	own.Species = nil // the animals themselves are counted in their table
	bytes := weigh(reflect.ValueOf(&own), reflect.ValueOf(b.host))
	if b.host == nil || !slices.Equal(b.Species, b.host.Species) {
		bytes += allocated(cap(b.Species) * bits.UintSize / 8)
	}
	return bytes
}

// allocated allows for the allocator's rounding up.
func allocated(size int) int { return (size + size/16 + 7) &^ 7 }

// weigh counts what a value points to, unless its counterpart in the host's book points there too.
func weigh(value, hosts reflect.Value) (bytes int) {
	switch value.Kind() {
	case reflect.Struct:
		for i := range value.NumField() {
			var counterpart reflect.Value
			if hosts.IsValid() {
				counterpart = hosts.Field(i)
			}
			bytes += weigh(value.Field(i), counterpart)
		}
		return bytes
	case reflect.String, reflect.Slice, reflect.Map, reflect.Pointer:
		if value.IsZero() || hosts.IsValid() && value.UnsafePointer() == hosts.UnsafePointer() {
			return 0
		}
	}
	switch value.Kind() {
	case reflect.Pointer:
		return allocated(int(value.Type().Elem().Size())) + weigh(value.Elem(), reflect.Indirect(hosts))
	case reflect.String:
		return allocated(value.Len())
	case reflect.Slice:
		bytes = allocated(value.Cap() * int(value.Type().Elem().Size()))
		for i := range value.Len() {
			var counterpart reflect.Value
			if hosts.IsValid() && i < hosts.Len() {
				counterpart = hosts.Index(i)
			}
			bytes += weigh(value.Index(i), counterpart)
		}
	case reflect.Map:
		// A map's slots are a power of two, and at most seven in eight are used.
		const header = 96
		slots := 1 << bits.Len(uint(max(value.Len()*8/7, 7)))
		bytes = header + allocated(slots*int(1+value.Type().Key().Size()+value.Type().Elem().Size()))
		for name, entry := range value.Seq2() {
			var counterpart reflect.Value
			if hosts.IsValid() {
				counterpart = hosts.MapIndex(reflect.ValueOf(name.String()))
			}
			if !counterpart.IsValid() {
				bytes += allocated(name.Len())
			}
			bytes += weigh(entry, counterpart)
		}
	}
	return bytes
}
