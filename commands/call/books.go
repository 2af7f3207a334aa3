package call

import (
	"context"
	"errors"
	"math"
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
	// largeLoads lets one large file be parsed at a time, which bounds their memory and holds up no small one.
	largeLoads chan struct{}

	mu     sync.Mutex
	loaded *simplelru.LRU[string, loadedRules]
	weight int
}

const (
	libraryBudget = 16 << 20
	largeFile     = 4 << 10
)

func newLibrary(host *configs.Book) *library {
	l := &library{host: host, largeLoads: make(chan struct{}, 1)}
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
func (l *library) load(ctx context.Context, file string) (loadedRules, error) {
	if len(file) > largeFile {
		select {
		case l.largeLoads <- struct{}{}:
			defer func() { <-l.largeLoads }()
		case <-ctx.Done():
			return loadedRules{}, reply.Refuse("huntbot is busy reading house rules, and nothing was changed. Try again in a minute.")
		}
	}
	digest := saved.Digest(file)
	if rules, loadedMeanwhile := l.get(digest); loadedMeanwhile {
		return rules, nil
	}
	const overhead = 256
	rules := loadedRules{digest: digest}
	if book, err := l.host.With(strings.NewReader(file)); err != nil {
		rules.misfit = err.Error()
		rules.weight = overhead + len(rules.misfit)
	} else {
		rules.book = book
		rules.weight = overhead + book.Weight()
	}
	l.put(rules)
	return rules, nil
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
		if c.loaded, err = c.engine.books.load(ctx, needed.file); err != nil {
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
	rules, found := c.loaded, c.loaded.digest == digest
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
