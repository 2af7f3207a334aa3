package commands_test

import (
	"fmt"
	"slices"
	"strings"
)

// An amended entry is one that an undo of its amendment brings back.
type amended struct {
	entry  int
	waited bool
}

// corrections are pairs of a change and its reverse.
var corrections = [][2]string{
	{"modifier:30", "modifier:0"},
	{"terrain:desert", "terrain:hills"},
	{"hours:0", "hours:3"},
	{"halt:true", "halt:false"},
	{"water:none", "water:scarce"},
	{"weapon:long-bow", "weapon:spear"},
	{"fishing:poor", "fishing:good"},
}

// amend corrects a recent entry. It then checks that amending with no change changes nothing, and that to and fro is no reroll.
func (g *game) amend() {
	if len(g.history) == 0 {
		g.t.Skip("there is no entry")
	}
	entry := pick(g, g.history[max(0, len(g.history)-3):])
	correction := pick(g, append(corrections, [2]string{}, [2]string{}))
	first := g.amendEntry(entry, correction[0])
	if first.refused {
		return
	}
	stores := string(g.ana.say("larder show").Result)
	last := first
	if other := g.amendEntry(first.Entry, correction[1]); !other.refused {
		last = g.amendEntry(other.Entry, correction[0]).ok()
	} else if correction[1] == "" {
		g.t.Fatalf("amending again is refused")
	}
	sameResult := string(first.Result) == string(last.Result) && first.Headline() == last.Headline()
	if !sameResult || !slices.Equal(facesOf(first), facesOf(last)) || string(g.ana.say("larder show").Result) != stores {
		g.t.Fatalf("amending to and fro turned:\n%s\n%s\ninto:\n%s\n%s", first.text, first.Result, last.text, last.Result)
	}
}

func (g *game) amendEntry(entry int, change string) answer {
	line := fmt.Sprint("amend entry:", entry, " ", change)
	g.t.Log("the GM types", line)
	a := g.gm.try(line)
	g.follow("amend", nil, a)
	return a
}

// replace takes what an amendment took back out of the history, and gives the command that it played.
func (g *game) replace(amendment int) (command string) {
	g.count["amendments"]++
	for _, entry := range slices.Sorted(slices.Values(g.history)) {
		if strings.HasPrefix(g.gm.card(entry).Headline(), "Amended") {
			g.replaced[amendment] = append(g.replaced[amendment], amended{entry, g.waiting[entry]})
			g.drop(entry)
		}
	}
	return g.commands[g.replaced[amendment][0].entry]
}

// undone follows the undoing of an entry, which may have been one of several.
func (g *game) undone(entry int) {
	g.drop(entry)
	g.bringBack(entry)
	for _, was := range g.replaced[entry] {
		if strings.HasPrefix(g.gm.card(was.entry).Headline(), "Undone") {
			g.undone(was.entry)
		}
	}
}

func (g *game) bringBack(amendment int) {
	for _, was := range g.replaced[amendment] {
		g.history = append(g.history, was.entry)
		if was.waited {
			g.waiting[was.entry] = true
		}
	}
	slices.SortFunc(g.history, func(a, b int) int { return g.places[a] - g.places[b] })
}
