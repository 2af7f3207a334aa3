package engine

import (
	"context"
	"errors"
	"runtime"
	"strings"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
)

const (
	// largestSmallFile is the most bytes of rules that are handled without queueing.
	largestSmallFile = 4 << 10
	hugeFile         = 64 << 10
)

// OnRulesFile runs work that parses or writes a rules file of about size bytes. It belongs outside any transaction.
func (j Job) OnRulesFile(ctx context.Context, size int, work func() error) error {
	if size <= largestSmallFile {
		return work()
	}
	leave, err := HighMemory.enter(ctx, j.Server, j.UserID)
	if err != nil {
		return err
	}
	defer leave()
	if size > hugeFile {
		defer runtime.GC() // or the heap may grow to three times this file's peak before the next collection
	}
	return work()
}

// CacheRules saves the next command from parsing a file whose book is already at hand.
func (j Job) CacheRules(file string, book *configs.Book) {
	j.rules.add(loadedRules{digest: saved.Digest(file), fileSize: len(file), book: book})
}

// loadRules parses a stored file. It is cached under its own digest, since an imported campaign could claim any.
func (c *call) loadRules(ctx context.Context, file string) (rules loadedRules, err error) {
	job := c.job(ctx)
	digest := saved.Digest(file)
	err = job.OnRulesFile(ctx, len(file), func() error {
		var loadedMeanwhile bool
		rules, loadedMeanwhile = job.rules.get(digest)
		if loadedMeanwhile {
			return nil
		}
		book, err := job.HostBook.Restore(file)
		rules = loadedRules{digest: digest, fileSize: len(file), book: book}
		if err != nil {
			rules.misfit = err.Error()
		}
		job.rules.add(rules)
		return nil
	})
	return rules, err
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
		c.loaded, err = c.loadRules(ctx, needed.file)
		if err != nil {
			return err
		}
		c.loaded.digest = needed.digest
	}
}

// openBook gives the input the rules in force, by the digest of its house rules. No command plays by any others.
func (c *call) openBook(in *Input, digest string) error {
	in.HostBook = c.engine.hostBook
	in.Book = in.HostBook
	if digest == "" {
		return nil
	}
	rules := c.loaded
	found := rules.digest == digest
	if !found {
		rules, found = c.engine.rules.get(digest)
	}
	switch {
	case !found:
		return &unloaded{digest: digest, file: saved.HouseRules(in.campaign)}
	case rules.book != nil:
		in.Book = rules.book
		return nil
	}
	misfit := reply.Refuse("This campaign's house rules no longer fit the host's, so nothing is played. " +
		"A GM can fetch them with `/campaign rules` and send them back put right, or drop them with `reset:true`.")
	misfit.Details = strings.Split(rules.misfit, "\n")
	if !c.command.IgnoresHouseRules {
		return misfit
	}
	in.Misfit = misfit
	return nil
}
