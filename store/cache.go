package store

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const cacheBytes = 6 << 20

// A cache holds the memories of the servers that were updated most lately. Only the holder of a server's turn may use its own.
type cache struct {
	mu       sync.Mutex
	memories *simplelru.LRU[string, *memory]
	bytes    int
}

func newCache() *cache {
	c := new(cache)
	evicted := func(_ string, m *memory) { c.bytes -= m.counted }
	c.memories, _ = simplelru.NewLRU(math.MaxInt, evicted) // it fails only on a size below 1
	return c
}

// get returns nil if nothing is remembered of a server.
func (c *cache) get(server string) *memory {
	c.mu.Lock()
	defer c.mu.Unlock()
	m, _ := c.memories.Peek(server)
	return m
}

// keep counts a server's memory anew, as the latest.
func (c *cache) keep(server string, m *memory) {
	bytes := m.bytes()
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, held := c.memories.Peek(server); held {
		c.bytes -= old.counted
	}
	m.counted = bytes
	c.bytes += bytes
	c.memories.Add(server, m)
	for c.bytes > cacheBytes {
		c.memories.RemoveOldest()
	}
}

func (c *cache) drop(server string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.memories.Remove(server)
}
