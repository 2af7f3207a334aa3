package store

import (
	"context"
	"sync"
)

// A KeyedMutex is a mutex for each key. It keeps only the keys that are in use. The zero value is ready.
type KeyedMutex struct {
	mu    sync.Mutex
	locks map[string]*keyLock
}

type keyLock struct {
	held chan struct{}
	// refs counts the holder and those who wait.
	refs int
}

// Lock waits until it holds a key, or until ctx ends. Waiters get the key in the order that they came.
func (m *KeyedMutex) Lock(ctx context.Context, key string) (unlock func(), err error) {
	lock := m.ref(key)
	select {
	case lock.held <- struct{}{}:
		return m.unlocker(key, lock), nil
	case <-ctx.Done():
		m.unref(key, lock)
		return nil, ctx.Err()
	}
}

// TryLock takes a key only if it is free.
func (m *KeyedMutex) TryLock(key string) (unlock func(), free bool) {
	lock := m.ref(key)
	select {
	case lock.held <- struct{}{}:
		return m.unlocker(key, lock), true
	default:
		m.unref(key, lock)
		return nil, false
	}
}

func (m *KeyedMutex) unlocker(key string, lock *keyLock) func() {
	return func() {
		<-lock.held
		m.unref(key, lock)
	}
}

// Len is how many keys are held or waited for.
func (m *KeyedMutex) Len() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return len(m.locks)
}

func (m *KeyedMutex) ref(key string) *keyLock {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.locks == nil {
		m.locks = map[string]*keyLock{}
	}
	lock := m.locks[key]
	if lock == nil {
		lock = &keyLock{held: make(chan struct{}, 1)}
		m.locks[key] = lock
	}
	lock.refs++
	return lock
}

func (m *KeyedMutex) unref(key string, lock *keyLock) {
	m.mu.Lock()
	defer m.mu.Unlock()
	lock.refs--
	if lock.refs == 0 {
		delete(m.locks, key)
	}
}
