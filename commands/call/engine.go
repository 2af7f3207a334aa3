package call

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/dustin/go-humanize"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/store"
)

// An Engine runs commands. It is safe for concurrent use.
type Engine struct {
	byName map[string]*Command
	store  *store.Store
	books  *library
	random *rand.Rand
	// sumUp adds the larder, as the command leaves it, to a reply that changed it. What it adds is not logged.
	sumUp func(*store.Campaign, *reply.Reply)
}

// NewEngine returns an engine that plays by book, under each campaign's house rules.
func NewEngine(commands []*Command, sumUp func(*store.Campaign, *reply.Reply), db *store.Store, book *configs.Book, dice rand.Source) *Engine {
	e := &Engine{
		byName: map[string]*Command{},
		store:  db,
		books:  newLibrary(book),
		random: rand.New(&sharedSource{source: dice}),
		sumUp:  sumUp,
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
	return secret == Yes || e.Knows(r.Command) && e.byName[r.Command].Discreet
}

const (
	// patience is how long an ordinary command waits for the database.
	patience = 20 * time.Second
	// longPatience leaves a long job time to answer within Discord's 15 minutes.
	longPatience = 10 * time.Minute
)

// Run answers a request. Whatever it changed is on disk by the time that it returns.
func (e *Engine) Run(ctx context.Context, request Request) (reply.Reply, error) {
	r, err := e.run(ctx, request)
	if full, is := errors.AsType[*store.OverQuota](err); is {
		return reply.Reply{}, reply.Refuse("That would take this server past its %s of storage, so nothing was changed. "+
			"A GM can keep a campaign with `/campaign export` and free its room with `/campaign delete`, or ask the bot's host for more.",
			humanize.IBytes(uint64(full.Quota)))
	}
	return r, err
}

func (e *Engine) run(ctx context.Context, request Request) (reply.Reply, error) {
	c := &call{engine: e, request: request}
	if request.Button != "" {
		r, err := c.runPress(ctx)
		if !errors.Is(err, errOwnTransactions) {
			return r, err
		}
	} else if err := c.dispatch(request.Command, request.Options); err != nil {
		return reply.Reply{}, err
	}
	ctx, cancel := c.limitTime(ctx)
	defer cancel()
	if c.command.Lane != nil || c.command.Runs != nil {
		// Nobody queues, or has a file fetched, who would then be turned away.
		if err := c.view(ctx, func(Input) error { return nil }); err != nil {
			return reply.Reply{}, err
		}
	}
	if c.command.Lane != nil {
		leave, err := c.command.Lane.enter(ctx, request.Server, request.Caller.ID)
		if err != nil {
			return reply.Reply{}, err
		}
		defer leave()
	}
	switch {
	case c.command.Changes != nil:
		return c.change(ctx, c.command.Changes)
	case c.command.Runs != nil:
		return c.command.Runs(ctx, c.job(ctx))
	}
	return c.read(ctx, c.command.Reads)
}

// errOwnTransactions stops a press whose command, now that it is known, cannot run in the transaction that found it.
var errOwnTransactions = errors.New("the button's command opens its own transactions")

// runPress finds a button and runs its command in one transaction, as most buttons allow.
func (c *call) runPress(ctx context.Context) (r reply.Reply, err error) {
	c.press, err = parsePress(c.request.Button)
	if err != nil {
		return r, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if c.press.Group == reply.LookGroup { // it only reads, so it need not wait for the server's turn to write
		return r, c.view(ctx, func(Input) error { return errOwnTransactions })
	}
	return c.change(ctx, func(in Input) (reply.Reply, error) {
		if c.command.Changes == nil || c.command.Lane != nil {
			return reply.Reply{}, errOwnTransactions
		}
		return c.command.Changes(in)
	})
}

// dispatch finds the call's command, and parses its options.
func (c *call) dispatch(name string, options map[string]string) (err error) {
	command := c.engine.byName[name]
	if command == nil {
		return reply.Refuse("There is no such command. `/help` lists them; Discord's menu may need a moment to catch up.")
	}
	c.typed, err = parseOptions(command, options, c.request.Host || c.press != nil)
	if err == nil {
		c.command = command
	}
	return err
}

func (c *call) limitTime(ctx context.Context) (context.Context, context.CancelFunc) {
	switch {
	case c.command.Lane == nil:
		return context.WithTimeout(ctx, patience)
	case c.request.Host:
		return context.WithCancel(ctx)
	}
	return context.WithTimeout(ctx, longPatience)
}

// MostSuggestions is how many rows of autocomplete Discord shows.
const MostSuggestions = 25

// LongestLabel is the most characters of a suggestion, which an option with autocomplete must accept.
const LongestLabel = 100

// Searched is how many of the latest things to look through for what was typed.
func Searched(typed string) int {
	if typed == "" {
		return MostSuggestions
	}
	return 100
}

// Suggest offers values for the option that is being typed.
func (e *Engine) Suggest(ctx context.Context, request Request, focused string) (suggestions []Suggestion, err error) {
	command := e.byName[request.Command]
	if command == nil || command.Option(focused) == nil || command.Option(focused).Suggest == nil {
		return nil, nil
	}
	c := &call{engine: e, request: request, command: command}
	err = c.view(ctx, func(in Input) error {
		in.Typed = typedSoFar(command, request.Options)
		suggestions = command.Option(focused).Suggest(in, words.Clean(request.Options[focused]))
		suggestions = suggestions[:min(len(suggestions), MostSuggestions)]
		for i := range suggestions {
			suggestions[i].Label = WithNames(in.Campaign, suggestions[i].Label)
		}
		return nil
	})
	if _, refused := errors.AsType[*reply.Refusal](err); refused {
		return nil, nil // whoever may not use the command is offered nothing
	}
	return suggestions, err
}
