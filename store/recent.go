package store

import "slices"

// A recent holds the last few values put in it. A map would take several times the room.
type recent[K comparable, V any] []fact[K, V]

type fact[K comparable, V any] struct {
	key   K
	value V
}

func (r recent[K, V]) get(key K) (value V, known bool) {
	for _, fact := range r {
		if fact.key == key {
			return fact.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) put(key K, value V) {
	r.forget(key)
	if len(*r) == mostRemembered {
		*r = slices.Delete(*r, 0, 1)
	}
	*r = append(*r, fact[K, V]{key, value})
}

func (r *recent[K, V]) forget(key K) (known bool) {
	before := len(*r)
	*r = slices.DeleteFunc(*r, func(f fact[K, V]) bool { return f.key == key })
	return len(*r) < before
}
