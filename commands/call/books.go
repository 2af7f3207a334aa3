package call

import (
	"context"
	"errors"
	"math"
	"runtime"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
)

// loadedRules is what became of a rules file: a book, or the mistakes that keep it from fitting the host's.
type loadedRules struct {
	digest string
	book   *configs.Book
	misfit string
	weight int
}

// A library keeps campaigns' rules loaded, up to a budget of memory. The longest unused go first, one at a time.
type library struct {
	host *configs.Book

	mu     sync.Mutex
	loaded *simplelru.LRU[string, loadedRules]
	weight int
}

const (
	libraryBudget = 16 << 20
	largeFile     = 4 << 10
	hugeFile      = 64 << 10
)

// largeFileTurn is held by whoever is working on a large rules file.
var largeFileTurn = make(chan struct{}, 1)

// OnRulesFile runs work that reads or writes a rules file of about size bytes, and belongs outside any transaction.
// A large file needs a hundred times its size in memory, so those take turns. A small one never waits.
func OnRulesFile(ctx context.Context, size int, work func() error) error {
	if size <= largeFile {
		return work()
	}
	select {
	case largeFileTurn <- struct{}{}:
		defer func() { <-largeFileTurn }()
		if size > hugeFile {
			defer runtime.GC() // or the heap may grow to three times this file's peak before the next collection
		}
		return work()
	case <-ctx.Done():
		return reply.Refuse("huntbot is busy reading house rules, and nothing was changed. Try again in a minute.")
	}
}

func newLibrary(host *configs.Book) *library {
	l := &library{host: host}
	l.loaded, _ = simplelru.NewLRU(math.MaxInt32, func(_ string, evicted loadedRules) { l.weight -= evicted.weight })
	return l
}

func (l *library) get(digest string) (loadedRules, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.loaded.Get(digest)
}

func (l *library) put(rules loadedRules) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.loaded.Remove(rules.digest)
	l.loaded.Add(rules.digest, rules)
	l.weight += rules.weight
	for l.weight > libraryBudget {
		l.loaded.RemoveOldest()
	}
}

// load parses a file. It is kept under its own digest, since an imported campaign could claim any.
func (l *library) load(ctx context.Context, file string) (rules loadedRules, err error) {
	digest := saved.Digest(file)
	err = OnRulesFile(ctx, len(file), func() error {
		var loadedMeanwhile bool
		rules, loadedMeanwhile = l.get(digest)
		if !loadedMeanwhile {
			rules = l.parse(digest, file)
			l.put(rules)
		}
		return nil
	})
	return rules, err
}

func (l *library) parse(digest, file string) loadedRules {
	const overhead = 256
	book, err := l.host.With(strings.NewReader(file))
	if err != nil {
		misfit := err.Error()
		return loadedRules{digest: digest, misfit: misfit, weight: overhead + len(misfit)}
	}
	return loadedRules{digest: digest, book: book, weight: overhead + book.Weight()}
}

// unloaded ends a transaction that needs house rules parsed, which is too slow to do inside one.
type unloaded struct{ digest, file string }

func (*unloaded) Error() string { return "the house rules are not loaded" }

// withRules runs a transaction, and again after loading the house rules if it needs them.
func (c *call) withRules(ctx context.Context, transaction func() error) error {
	for {
		err := transaction()
		needed, is := errors.AsType[*unloaded](err)
		if !is {
			return err
		}
		c.loaded, err = c.engine.books.load(ctx, needed.file)
		if err != nil {
			return err
		}
		c.loaded.digest = needed.digest
	}
}

// openBook gives the input the rules in force. No command plays by any others.
func (c *call) openBook(in *Input) error {
	in.HostBook = c.engine.books.host
	in.Book = in.HostBook
	digest := in.Settings.Rules
	if digest == "" {
		return nil
	}
	rules := c.loaded
	found := rules.digest == digest
	if !found {
		rules, found = c.engine.books.get(digest)
	}
	switch {
	case !found:
		return &unloaded{digest: digest, file: saved.HouseRules(in.Campaign)}
	case rules.book != nil:
		in.Book = rules.book
		return nil
	}
	misfit := reply.Refuse("This campaign's house rules no longer fit the host's, so nothing is played. " +
		"A GM can fetch them with `/campaign rules` and send them back put right, or drop them with `reset:true`.")
	misfit.Details = strings.Split(rules.misfit, "\n")
	if !c.command.Ruleless {
		return misfit
	}
	in.Misfit = misfit
	return nil
}
