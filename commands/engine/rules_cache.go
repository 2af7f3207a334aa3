package engine

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"huntbot/configs"
)

// loadedRules is what became of a rules file: a book, or the mistakes that keep it from fitting the host's.
type loadedRules struct {
	digest   string
	fileSize int
	book     *configs.Book
	misfit   string
}

// weight estimates the bytes held. A book that adds one animal holds 6.6 KB, and one with 400 holds
// 3.5 to 6 times its file's size.
func (r loadedRules) weight() int { return 6<<10 + 6*r.fileSize + len(r.misfit) }

// rulesBudget is room for about 2,000 small files, or 11 of the largest.
const rulesBudget = 16 << 20

// A rulesCache drops the least recently used rules once their total weight passes its budget.
type rulesCache struct {
	mu     sync.Mutex
	lru    *simplelru.LRU[string, loadedRules]
	weight int
	budget int
}

func newRulesCache(budget int) *rulesCache {
	c := &rulesCache{budget: budget}
	c.lru, _ = simplelru.NewLRU(math.MaxInt32, func(_ string, evicted loadedRules) { c.weight -= evicted.weight() })
	return c
}

func (c *rulesCache) get(digest string) (loadedRules, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.lru.Get(digest)
}

func (c *rulesCache) add(rules loadedRules) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lru.Remove(rules.digest) // replacing a value would not take its weight off
	c.lru.Add(rules.digest, rules)
	c.weight += rules.weight()
	for c.weight > c.budget {
		c.lru.RemoveOldest()
	}
}
