package store

import (
	"strconv"
	"testing"
)

func TestTheCacheEvictsOnlyItsOldestAndKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	c := newCache()
	servers := 2 * cacheBytes / new(memory).bytes()
	for i := range servers {
		c.keep(strconv.Itoa(i), new(memory))
	}
	if c.bytes > cacheBytes || c.memories.Len() != servers/2 || c.get("0") != nil || c.get(strconv.Itoa(servers-1)) == nil {
		t.Errorf("it holds %d servers in %d bytes", c.memories.Len(), c.bytes)
	}
}
