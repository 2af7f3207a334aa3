package store

import (
	"strconv"
	"testing"
)

func TestTheCacheEvictsOnlyItsOldestAndKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	c := newCache()
	servers := 2 * cacheBytes / new(cachedServer).estimateSize()
	for i := range servers {
		c.put(strconv.Itoa(i), new(cachedServer))
	}
	if c.bytes > cacheBytes || c.servers.Len() != servers/2 || c.get("0") != nil || c.get(strconv.Itoa(servers-1)) == nil {
		t.Errorf("it holds %d servers in %d bytes", c.servers.Len(), c.bytes)
	}
}
