package store

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	cacheBytes = 6 << 20
	// A memory holds so many facts of each sort, and no record over largestRemembered bytes.
	mostRemembered    = 12
	largestRemembered = 1 << 10
)

// A cache holds the memories of the servers that were updated most lately.
type cache struct {
	mu       sync.Mutex
	memories *simplelru.LRU[string, *memory]
	bytes    int
}

func newCache() *cache {
	c := new(cache)
	c.memories, _ = simplelru.NewLRU(math.MaxInt, func(_ string, m *memory) { c.bytes -= m.bytes() }) // it fails only on a size below 1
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

// A memory is what is known of a server at one version, so that most commands need read nothing.
type memory struct {
	version int64
	// used is the server's stored bytes, or 0 if they have not been read.
	used int64
	// campaign is the one that was opened last.
	campaign *remembered
}

// remembered is one campaign's head, and its latest small reads, those that found nothing included.
type remembered struct {
	id   int64
	name string
	head head

	places  recent[Place, bool] // lead to this campaign
	empty   recent[string, bool]
	records recent[recordID, json.RawMessage]
	counts  recent[countID, int]
	people  recent[string, Person] // by user id
}

// remember ties a campaign that was just read to the update's memory.
func (tx *Tx) remember(c *Campaign) {
	if tx.memory == nil || c.server != tx.server {
		return
	}
	if tx.memory.campaign == nil || tx.memory.campaign.id != c.ID {
		tx.memory.campaign = &remembered{id: c.ID, name: c.Name, head: c.head.clone()}
	}
	c.cached = tx.memory.campaign
	for id, data := range c.read {
		c.cached.putRecord(id, data)
	}
	for _, person := range c.known {
		c.cached.people.put(person.UserID, *person)
	}
}

// recall opens the remembered campaign if it is the one wanted, and otherwise returns nil.
func (tx *Tx) recall(server string, wanted func(*remembered) bool) *Campaign {
	if tx.memory == nil || server != tx.server || tx.memory.campaign == nil || !wanted(tx.memory.campaign) {
		return nil
	}
	cached := tx.memory.campaign
	return &Campaign{ID: cached.id, Name: cached.name, tx: tx, server: server, head: cached.head.clone(), cached: cached}
}

// learn brings the memory up to date with a campaign whose saving was the whole of a commit.
func (m *memory) learn(c *Campaign) {
	cached := c.cached
	if m.used > 0 {
		m.used += c.newHead.stored - cached.head.stored
	}
	m.campaign = cached
	cached.head = c.newHead
	for id, data := range c.newRecords {
		cached.empty.forget(id.kind)
		// A record that was never read, such as a new carcass, would only push out those that are.
		if cached.records.forget(id) {
			cached.putRecord(id, data)
		}
	}
	for id, amount := range c.newAmounts {
		cached.counts.put(id, amount)
	}
	for _, person := range c.newPeople {
		person.markSaved()
		cached.people.put(person.UserID, person)
	}
}

func (r *remembered) putRecord(id recordID, data json.RawMessage) {
	if len(data) <= largestRemembered {
		r.records.put(id, data)
	}
}

// bytes is roughly what the memory takes up.
func (m *memory) bytes() int {
	const perMemory, perFact = 400, 100
	r := m.campaign
	if r == nil {
		return perMemory
	}
	total := perMemory + len(r.head.tally) + perFact*(len(r.places)+len(r.empty)+len(r.records)+len(r.counts)+len(r.people))
	for _, record := range r.records {
		total += len(record.key.key) + len(record.value)
	}
	for _, count := range r.counts {
		total += len(count.key.name)
	}
	for _, person := range r.people {
		total += len(person.value.Name) + len(person.value.Hunter)
	}
	return total
}

func (h head) clone() head {
	h.tally = bytes.Clone(h.tally)
	return h
}

// A recent holds the last few values put in it. A map would take several times the room.
type recent[K comparable, V any] []fact[K, V]

type fact[K comparable, V any] struct {
	key   K
	value V
}

func (r recent[K, V]) get(key K) (value V, known bool) {
	for _, fact := range r {
		if fact.key == key {
			return fact.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) put(key K, value V) {
	r.forget(key)
	if len(*r) == mostRemembered {
		*r = slices.Delete(*r, 0, 1)
	}
	*r = append(*r, fact[K, V]{key, value})
}

func (r *recent[K, V]) forget(key K) (known bool) {
	before := len(*r)
	*r = slices.DeleteFunc(*r, func(f fact[K, V]) bool { return f.key == key })
	return len(*r) < before
}
