package store

import (
	"context"
	"testing"
)

func TestAKeyedMutexKeepsNoUnlockedKey(t *testing.T) {
	t.Parallel()
	var m KeyedMutex
	unlock, _ := m.Lock(t.Context(), "1")
	unlock()
	if m.Len() > 0 {
		t.Errorf("kept %v", m.locks)
	}
}

func TestAWaiterThatGivesUpNeitherFreesAKeyNorKeepsIt(t *testing.T) {
	t.Parallel()
	var m KeyedMutex
	unlock, _ := m.Lock(t.Context(), "1")
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := m.Lock(impatient, "1"); err == nil || m.Len() != 1 {
		t.Errorf("%d keys are held, after %v", m.Len(), err)
	}
	unlock()
	if m.Len() > 0 {
		t.Errorf("kept %v", m.locks)
	}
}
