package engine

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/dustin/go-humanize"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/rules/larder"
	"huntbot/store"
)

// An Engine runs commands. It is safe for concurrent use.
type Engine struct {
	byName    map[string]*Command
	store     *store.Store
	hostBook  *configs.Book
	rules     *rulesCache
	random    *rand.Rand
	larderNow LarderNow
}

// A LarderNow tells the larder's total, for a reply that changed it. That is not logged.
type LarderNow func(larder.Larder) reply.Total

// New returns an engine that plays by book, under each campaign's house rules.
func New(commands []*Command, larderNow LarderNow, db *store.Store, book *configs.Book, dice rand.Source) *Engine {
	e := &Engine{
		byName:    map[string]*Command{},
		store:     db,
		hostBook:  book,
		rules:     newRulesCache(rulesBudget),
		random:    rand.New(&sharedSource{source: dice}),
		larderNow: larderNow,
	}
	for _, command := range commands {
		if e.byName[command.Name] != nil {
			panic("engine: two commands are called " + command.Name)
		}
		e.byName[command.Name] = command
	}
	return e
}

// ErrRepeated is a request that was handled before, and whose reply is no longer to be had.
var ErrRepeated = store.ErrRepeated

// Unavailable reports whether an error from [Engine.Run] is the database's.
func Unavailable(err error) bool {
	_, is := errors.AsType[*store.Unavailable](err)
	return is
}

// Knows reports whether a command exists.
func (e *Engine) Knows(name string) bool { return e.byName[name] != nil }

// MayBePrivate reports, without waiting for the store, whether a command's reply may be private.
func (e *Engine) MayBePrivate(r Request) bool {
	secret, _ := Secret.read(r.Options[Secret.Name])
	if secret == Yes {
		return true
	}
	return e.Knows(r.Command) && e.byName[r.Command].MayBePrivate
}

// Run answers a request. Whatever it changed is on disk by the time that it returns.
func (e *Engine) Run(ctx context.Context, request Request) (*reply.Reply, error) {
	c := &call{engine: e, request: request}
	err := c.run(ctx)
	if err == nil {
		return &c.reply, nil
	}
	c.reply.Discard()
	if full, is := errors.AsType[*store.OverQuota](err); is {
		return nil, reply.Refuse("That would take this server past its %s of storage, so nothing was changed. "+
			"A GM can keep a campaign with `/campaign export` and free its room with `/campaign delete`, or ask the bot's host for more.",
			humanize.IBytes(uint64(full.Quota)))
	}
	if over, is := errors.AsType[*store.OverLimit](err); is {
		return nil, reply.Refuse("That cannot be saved (%v), so nothing was changed. "+
			"Try it in smaller steps, with fewer hours, days, attempts or hunters.", over)
	}
	return nil, err
}
