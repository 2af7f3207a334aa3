package store

import "testing"

func TestAKeyedMutexKeepsNoUnlockedKey(t *testing.T) {
	t.Parallel()
	var m KeyedMutex
	unlock, _ := m.Lock(t.Context(), "1")
	unlock()
	if m.Len() > 0 {
		t.Errorf("kept %v", m.locks)
	}
}
