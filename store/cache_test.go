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

func TestOnlyASmallKindIsCachedWhole(t *testing.T) {
	t.Parallel()
	var c cachedCampaign
	c.putKind("small", []storedRecord{{key: "a"}})
	c.putKind("large", []storedRecord{{key: "a", data: make([]byte, maxCachedKindBytes)}})
	if len(c.kinds) != 1 || c.kinds[0].key != "small" {
		t.Errorf("it cached %d kinds", len(c.kinds))
	}
}
