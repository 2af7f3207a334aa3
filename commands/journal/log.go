// Package journal is /log and /undo.
package journal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/dice"
	"huntbot/store"
)

// A selection is the entries that a command can act on.
type selection func(store.Entry) bool

var (
	anyEntry  selection = func(store.Entry) bool { return true }
	secrets   selection = func(e store.Entry) bool { return e.State == store.Waiting && e.Secret }
	claims    selection = func(e store.Entry) bool { return e.State == store.Waiting && !e.Secret }
	undoables selection = func(e store.Entry) bool { return e.State == store.Applied || e.State == store.Waiting }

	toShow    = anyEntry.option("Which entry to show in full; by default list the latest")
	toReveal  = secrets.option("Which secret roll; by default the latest")
	toConfirm = claims.option("Which entry; by default the latest that waits")
	toUndo    = undoables.option("Which entry; by default the latest")
)

// Commands are the /log commands and /undo.
var Commands = []*call.Command{
	{Name: "log show", Summary: "List past rolls, or see one in full", Options: []call.Declared{toShow}, Discreet: true, Reads: show},
	{Name: "log dice", Summary: "Compare this campaign's rolls with fair dice", Reads: tally},
	{Name: "log reveal", Summary: "Show everyone a secret roll, and make it count", Access: call.GM, Options: []call.Declared{toReveal}, Changes: secrets.release(toReveal, "secret roll")},
	{Name: "log confirm", Summary: "Accept a player's kill that was made elsewhere", Access: call.GM, Options: []call.Declared{toConfirm}, Changes: claims.release(toConfirm, "player's claim")},
	{Name: "undo", Summary: "Take back a roll or a change", Access: call.GM, Options: []call.Declared{toUndo}, Changes: undo},
}

// latest lists the latest entries of the selection that the caller may see.
func (s selection) latest(c *call.Call, most int) []store.Entry {
	gm := c.IsGM()
	return c.Campaign.Latest(most, func(e store.Entry) bool { return s(e) && (gm || !e.Secret) })
}

func (s selection) option(help string) call.Int {
	return call.NewInt(call.Option{Name: "entry", Help: help, Min: 1, Max: 999_999_999, Suggest: func(c *call.Call, typed string) (suggestions []call.Suggestion) {
		entries, typed := s.latest(c, call.Searched(typed)), words.Fold(strings.TrimPrefix(typed, "#"))
		number, _ := strconv.Atoi(typed)
		if exact, found := c.Campaign.Heading(max(0, number)); found && s(exact) && visible(c, exact) {
			entries = slices.Insert(slices.DeleteFunc(entries, func(e store.Entry) bool { return e.Number == number }), 0, exact)
		}
		for _, e := range entries {
			if len(suggestions) < call.MostSuggestions && (typed == "" || strings.Contains(words.Fold(c.Named(heading(e))), typed)) {
				suggestions = append(suggestions, call.Suggestion{Label: heading(e), Value: strconv.Itoa(e.Number)})
			}
		}
		return suggestions
	}})
}

func visible(c *call.Call, e store.Entry) bool { return !e.Secret || c.IsGM() }

func heading(e store.Entry) string {
	var marks []string
	if e.Secret {
		marks = append(marks, "secret")
	} else if e.State == store.Waiting {
		marks = append(marks, "waiting for a GM")
	}
	if e.State == store.Undone {
		marks = append(marks, "undone")
	}
	return fmt.Sprintf("#%d %s", e.Number, e.Summary) + prose.If(marks == nil, "", " ("+strings.Join(marks, ", ")+")")
}

// read finds a whole entry. A secret one is not there at all for a player.
func read(c *call.Call, number int) (store.Entry, error) {
	entry, found := c.Campaign.Entry(number)
	if !found || !visible(c, entry) {
		return entry, reply.Refuse("There is no entry %d. `/log show` lists the latest.", number)
	}
	return entry, nil
}

type listed struct {
	Entry   int         `json:"entry"`
	Command string      `json:"command"`
	Outcome string      `json:"outcome"`
	State   store.State `json:"state"`
	Secret  bool        `json:"secret"`
}

func show(c *call.Call) (r reply.Reply, err error) {
	if toShow.Typed(c) {
		return showOne(c, toShow.Or(c, 0))
	}
	const shown = 15
	var lines []string
	result := struct {
		Entries []listed `json:"entries"`
	}{[]listed{}}
	for _, e := range anyEntry.latest(c, shown) {
		lines, r.Private = append(lines, heading(e)), r.Private || e.Secret
		result.Entries = append(result.Entries, listed{e.Number, e.Command, c.Named(e.Summary), e.State, e.Secret})
	}
	if r.Outcome, r.Result = "Nothing is in the log yet", reply.ResultOf(result); len(lines) > 0 {
		r.Outcome, r.Sections = "The log, latest first", []reply.Section{reply.List("", lines...)}
		r.Next = []string{reply.Text("`/log show entry:%d` shows one in full.", result.Entries[0].Entry)}
	}
	return r, nil
}

func showOne(c *call.Call, number int) (r reply.Reply, err error) {
	entry, err := read(c, number)
	if err == nil {
		r, err = c.Recall(entry)
	}
	r.Private, r.Buttons = entry.Secret || len(r.ForGM) > 0 && c.IsGM(), c.Unspent(number, r.Buttons)
	r.Notes = append(r.Notes, fmt.Sprintf("%s's /%s, %s", reply.Person(entry.Person), entry.Command, time.Unix(entry.Made, 0).UTC().Format("2 Jan 2006 15:04 UTC")))
	if entry.State == store.Undone {
		r.Outcome, r.Tone, r.Next = "Undone: "+r.Outcome, reply.Quiet, nil
	}
	return r, err
}

// release puts a waiting entry in force, and shows it to everyone.
func (s selection) release(which call.Int, noun string) call.Handler {
	return func(c *call.Call) (r reply.Reply, err error) {
		entry, err := s.pick(c, which, "No "+noun+" is waiting.")
		if err != nil {
			return r, err
		}
		if !s(entry) {
			return r, reply.Refuse("Entry %d is not a %s that is waiting. Leave `entry` out for the latest that is.", entry.Number, noun)
		}
		if err := c.Campaign.Release(entry); err != nil {
			return r, explain(c, err, fmt.Sprintf("Entry %d no longer fits the campaign", entry.Number))
		}
		wasSecret := entry.Secret
		entry.State, entry.Secret = store.Applied, false
		if r, err = c.Recall(entry); wasSecret {
			c.Campaign.CountDice(diceOf(r))
		}
		c.Unlogged()
		r.Notes = append(r.Notes, prose.If(wasSecret, "Revealed by ", "Confirmed by ")+reply.Person(c.Me.Number))
		return r, err
	}
}

// pick reads the entry that was typed, or else the latest of the selection.
func (s selection) pick(c *call.Call, which call.Int, none string) (store.Entry, error) {
	if which.Typed(c) {
		return read(c, which.Or(c, 0))
	}
	latest := s.latest(c, 1)
	if len(latest) == 0 {
		return store.Entry{}, reply.Refuse("%s `/log show` lists the latest entries, and `entry` takes an older one.", none)
	}
	return read(c, latest[0].Number)
}

func diceOf(r reply.Reply) (rolled []dice.Die) {
	for _, die := range r.Dice() {
		if die.Sides <= dice.MaxSides && die.Value >= 1 && die.Value <= die.Sides { // the entry may be an import
			rolled = append(rolled, dice.Die(die))
		}
	}
	return rolled
}
