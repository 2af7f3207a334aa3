package store

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const cacheBytes = 6 << 20

// A cache holds the memories of the servers that were updated most lately.
type cache struct {
	mu       sync.Mutex
	memories *simplelru.LRU[string, *memory]
	bytes    int
}

func newCache() *cache {
	c := new(cache)
	evicted := func(_ string, m *memory) { c.bytes -= m.bytes() }
	c.memories, _ = simplelru.NewLRU(math.MaxInt, evicted) // it fails only on a size below 1
	return c
}

// take removes a server's memory, which is then the caller's to change. It returns nil if there is none.
func (c *cache) take(server string) *memory {
	c.mu.Lock()
	defer c.mu.Unlock()
	m, _ := c.memories.Peek(server)
	c.memories.Remove(server)
	return m
}

func (c *cache) put(server string, m *memory) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.memories.Add(server, m)
	c.bytes += m.bytes()
	for c.bytes > cacheBytes {
		c.memories.RemoveOldest()
	}
}
