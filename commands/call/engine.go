package call

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/store"
)

// An Engine runs commands. It is safe for concurrent use.
type Engine struct {
	byName map[string]*Command
	store  *store.Store
	books  *shelf
	random *rand.Rand
	// afterSave may add to any reply from the campaign as it has just been saved.
	afterSave func(*Call, *reply.Reply)
}

// NewEngine returns an engine that plays by book, under each campaign's house rules.
func NewEngine(commands []*Command, afterSave func(*Call, *reply.Reply), db *store.Store, book *configs.Book, dice rand.Source) *Engine {
	e := &Engine{
		byName: map[string]*Command{}, afterSave: afterSave,
		store: db, books: &shelf{host: book}, random: rand.New(&sharedSource{source: dice}),
	}
	for _, command := range commands {
		if e.byName[command.Name] != nil {
			panic("call: two commands are called " + command.Name)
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

// Discreet reports, without waiting for the store, whether a command's reply may be private.
func (e *Engine) Discreet(r Request) bool {
	secret, _ := Secret.Parse(r.Options[Secret.Name])
	return secret == "yes" || e.Knows(r.Command) && e.byName[r.Command].Discreet
}

const (
	// patience is how long an ordinary command waits for the database.
	patience = 20 * time.Second
	// longPatience leaves a long job time to answer within Discord's 15 minutes.
	longPatience = 10 * time.Minute
)

// Run answers a request. Whatever it changed is on disk by the time that it returns.
func (e *Engine) Run(ctx context.Context, request Request) (r reply.Reply, err error) {
	c := e.newCall(ctx, request)
	if request.Button != "" {
		if err := c.findButton(); err != nil {
			return r, err
		}
	}
	if err := c.parse(); err != nil {
		return r, err
	}
	lane, wait := c.command.Lane, patience
	if lane != nil {
		wait = longPatience
	}
	if lane == nil || !c.Host {
		var cancel context.CancelFunc
		c.Context, cancel = context.WithTimeout(ctx, wait)
		defer cancel()
	}
	if lane != nil {
		leave, err := lane.enter(c.Context, c.Server, c.Caller.ID)
		if err != nil {
			return r, err
		}
		defer leave()
	}
	switch {
	case c.command.Changes != nil:
		return c.Update(c.command.Changes)
	case c.command.Runs != nil:
		return c.command.Runs(c)
	}
	return c.View(c.command.Reads)
}

func (e *Engine) newCall(ctx context.Context, request Request) *Call {
	request.Caller.Name = tidyName(request.Caller.Name)
	return &Call{Request: request, Context: ctx, engine: e, values: map[string]string{}, progress: progress{used: map[string]bool{}}}
}

func (c *Call) parse() error {
	if c.command = c.engine.byName[c.Command]; c.command == nil {
		return reply.Refuse("There is no such command. `/help` lists them; Discord's menu may need a moment to catch up.")
	}
	for _, name := range slices.Sorted(maps.Keys(c.Options)) {
		option := c.command.Option(name)
		if option == nil || option.Unlisted && !c.Host && c.press == nil {
			return reply.Refuse("`/%s` has no option “%s”. Leave it out.", c.Command, words.Cut(words.Clean(name), 32))
		}
		value, err := option.Parse(c.Options[name])
		if err != nil {
			return err
		}
		if value != "" {
			c.values[name] = value
		}
	}
	return nil
}

// MostSuggestions is how many rows of autocomplete Discord shows.
const MostSuggestions = 25

// Searched is how many of the latest things to look through for what was typed.
func Searched(typed string) int {
	if typed == "" {
		return MostSuggestions
	}
	return 100
}

// Suggest offers values for the option that is being typed.
func (e *Engine) Suggest(ctx context.Context, request Request, focused string) (suggestions []Suggestion, err error) {
	c := e.newCall(ctx, request)
	if c.command = e.byName[request.Command]; c.command == nil {
		return nil, nil
	}
	option := c.command.Option(focused)
	if option == nil || option.Suggest == nil {
		return nil, nil
	}
	err = e.store.View(ctx, func(tx *store.Tx) error {
		if c.open(tx) != nil {
			return nil // whoever may not use the command is offered nothing
		}
		suggestions = option.Suggest(c, words.Clean(request.Options[focused]))
		suggestions = suggestions[:min(len(suggestions), MostSuggestions)]
		for i := range suggestions {
			suggestions[i].Label = c.Named(suggestions[i].Label)
		}
		return nil
	})
	return suggestions, err
}
