package store

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const cacheBytes = 6 << 20

// A cache holds the servers that were updated most recently. Only the holder of a server's lock may use its entry.
type cache struct {
	mu      sync.Mutex
	servers *simplelru.LRU[string, *cachedServer]
	bytes   int
}

func newCache() *cache {
	c := new(cache)
	evicted := func(_ string, s *cachedServer) { c.bytes -= s.size }
	c.servers, _ = simplelru.NewLRU(math.MaxInt, evicted) // it fails only on a size below 1
	return c
}

// get returns nil on a miss.
func (c *cache) get(server string) *cachedServer {
	c.mu.Lock()
	defer c.mu.Unlock()
	s, _ := c.servers.Peek(server)
	return s
}

// put measures an entry again, makes it the most recent, and evicts others to make room.
func (c *cache) put(server string, s *cachedServer) {
	size := s.estimateSize()
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, ok := c.servers.Peek(server); ok {
		c.bytes -= old.size
	}
	s.size = size
	c.bytes += size
	c.servers.Add(server, s)
	for c.bytes > cacheBytes {
		c.servers.RemoveOldest()
	}
}

func (c *cache) remove(server string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.servers.Remove(server)
}
