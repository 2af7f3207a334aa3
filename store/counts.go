package store

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Count is an amount of something interchangeable. Day is the game day that it belongs to, or 0.
// As a change, Amount is signed. A name may have parts, set apart by slashes.
type Count struct {
	Name   string `json:"name"`
	Day    int    `json:"day,omitempty"`
	Amount int    `json:"amount"`
}

var pools = map[string]bool{}

// Pool declares a count, with any under its name, that later entries can depend on. One unit is like
// another, so whatever draws on it is taken to depend on everything that was added to it.
func Pool(name string) string {
	pools[name] = true
	return name
}

func (n Count) pooled() bool {
	first, _, _ := strings.Cut(n.Name, "/")
	return pools[first]
}

func (n Count) target() string { return "#" + n.Name + "/" + strconv.Itoa(n.Day) }

// Add changes a count.
func (c *Campaign) Add(name string, day, amount int) {
	change := Count{Name: name, Day: day, Amount: amount}
	own := c.effects.TakenBack.Counts
	c.effects.Counts = append(c.effects.Counts[:own], merge(c.effects.Counts[own:], change)...)
	c.draft.counts = merge(c.draft.counts, change)
}

func merge(counts []Count, change Count) []Count {
	at := slices.IndexFunc(counts, func(n Count) bool { return n.Day == change.Day && n.Name == change.Name })
	if at < 0 {
		at = len(counts)
		counts = append(counts, Count{Name: change.Name, Day: change.Day})
	}
	counts[at].Amount += change.Amount
	if counts[at].Amount == 0 {
		return slices.Delete(counts, at, at+1)
	}
	return counts
}

// Amount reads one count.
func (c *Campaign) Amount(name string, day int) int {
	amount := c.savedAmount(name, day)
	for _, change := range c.draft.counts {
		if change.Day == day && change.Name == name {
			amount += change.Amount
		}
	}
	return amount
}

// mostCountsRead is the most that are read at once.
const mostCountsRead = 1000

// Counts reads the amounts under a name for days from first on, earliest first.
func (c *Campaign) Counts(name string, first int) []Count {
	return c.withDraft(c.savedCounts(name, first), func(n Count) bool { return n.Name == name && n.Day >= first })
}

// CountsUnder reads the counts whose names start with a word and a slash, in order of name.
func (c *Campaign) CountsUnder(word string) []Count {
	saved := c.queryCounts(`name > $2 AND name < $3 ORDER BY name LIMIT CAST($4 AS BIGINT)`, word, wordAfter(word), mostCountsRead)
	return c.withDraft(saved, func(n Count) bool { return strings.HasPrefix(n.Name, word+"/") })
}

// wordAfter bounds the texts that start with a word. It uses letters only, as a database may leave punctuation out of its order.
func wordAfter(word string) string {
	last := len(word) - 1
	return word[:last] + string(word[last]+1)
}

func (c *Campaign) queryCounts(where string, args ...any) (counts []Count) {
	query := `SELECT name, day, amount FROM counts WHERE campaign = $1 AND ` + where
	for row := range c.tx.rows(query, append([]any{c.ID}, args...)...) {
		var count Count
		row.scan(&count.Name, &count.Day, &count.Amount)
		counts = append(counts, count)
	}
	return counts
}

// withDraft gives the wanted counts as the command has left them, in order.
func (c *Campaign) withDraft(saved []Count, wanted func(Count) bool) (counts []Count) {
	for _, count := range saved {
		if wanted(count) {
			counts = append(counts, count)
		}
	}
	for _, change := range c.draft.counts {
		if wanted(change) {
			counts = merge(counts, change)
		}
	}
	slices.SortFunc(counts, func(a, b Count) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Day, b.Day)) })
	return counts
}

// Recounts reports whether the command has changed any of the named counts.
func (c *Campaign) Recounts(names ...string) bool {
	return slices.ContainsFunc(c.draft.counts, func(n Count) bool { return slices.Contains(names, n.Name) })
}
