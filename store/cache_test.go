package store

import (
	"strconv"
	"testing"
)

func TestTheCacheEvictsOnlyItsOldestAndKeepsToItsBudget(t *testing.T) {
	c := newCache()
	servers := 2 * cacheBytes / new(memory).bytes()
	for i := range servers {
		c.put(strconv.Itoa(i), new(memory))
	}
	if c.bytes > cacheBytes || c.memories.Len() != servers/2 || c.take("0") != nil || c.take(strconv.Itoa(servers-1)) == nil {
		t.Errorf("it holds %d servers in %d bytes", c.memories.Len(), c.bytes)
	}
}

func TestNothingIsKeptOfAServerThatHasHadItsTurn(t *testing.T) {
	all := turns{lines: map[string]*queue{}}
	leave, _ := all.wait(t.Context(), "1")
	leave()
	if len(all.lines) > 0 {
		t.Errorf("kept %v", all.lines)
	}
}
