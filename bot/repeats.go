package bot

import "sync"

// rememberedIDs is how many recent ids are kept, at least.
const rememberedIDs = 4096

// seenIDs holds the latest interactions' ids, as Discord may deliver one twice.
type seenIDs struct {
	mu     sync.Mutex
	recent map[string]bool
	older  map[string]bool
}

// repeated notes an id, and reports whether it has been here before.
func (s *seenIDs) repeated(id string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.recent[id] || s.older[id] {
		return true
	}
	if s.recent == nil || len(s.recent) >= rememberedIDs {
		s.older = s.recent
		s.recent = make(map[string]bool, rememberedIDs)
	}
	s.recent[id] = true
	return false
}
