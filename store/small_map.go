package store

import "slices"

// A smallMap holds the last few pairs that were put in it. A Go map would take several times the room.
type smallMap[K comparable, V any] []pair[K, V]

type pair[K comparable, V any] struct {
	key   K
	value V
}

func (m smallMap[K, V]) get(key K) (value V, ok bool) {
	for _, p := range m {
		if p.key == key {
			return p.value, true
		}
	}
	return value, false
}

func (m *smallMap[K, V]) put(key K, value V) {
	m.remove(key)
	if len(*m) == maxCachedItems {
		*m = slices.Delete(*m, 0, 1)
	}
	*m = append(*m, pair[K, V]{key, value})
}

func (m *smallMap[K, V]) remove(key K) (removed bool) {
	before := len(*m)
	*m = slices.DeleteFunc(*m, func(p pair[K, V]) bool { return p.key == key })
	return len(*m) < before
}
