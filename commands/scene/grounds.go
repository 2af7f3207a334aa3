package scene

import (
	"cmp"
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/saved"
	"huntbot/rules/percentile"
)

// Grounds are the campaign's hunting grounds. They are Hidden from when a GM sets them, even to
// decent, until someone identifies them.
type Grounds struct {
	Quality  string
	Modifier int
	Hidden   bool
}

// ReadGrounds reads the grounds as they truly are.
func ReadGrounds(in call.Input) Grounds {
	g := Grounds{
		Quality: cmp.Or(in.Settings.Grounds, percentile.Decent),
		Hidden:  saved.GroundsHidden(in.Campaign, in.Settings),
	}
	g.Modifier = in.Book.Percentile.Grounds.Of(g.Quality)
	if g.Hidden {
		in.Notes.RestsOn("percentile.grounds") // naming only the one row would give it away
	} else {
		in.Notes.RestsOn("percentile.grounds", g.Quality)
	}
	return g
}

// KnownGrounds reads the grounds as the asker may reckon with them: a player takes hidden ones as decent.
func KnownGrounds(in call.Input) Grounds {
	g := ReadGrounds(in)
	if !g.Hidden || in.Asker.GM {
		return g
	}
	in.Notes.Assume("decent grounds, until they are identified")
	return Grounds{Quality: percentile.Decent, Modifier: in.Book.Percentile.Grounds.Decent}
}

func (g Grounds) String() string { return fmt.Sprintf("%s (%+d)", g.Quality, g.Modifier) }

// ForGM is what only the GM may be told of the grounds.
func (g Grounds) ForGM() []string {
	if !g.Hidden {
		return nil
	}
	return []string{fmt.Sprintf("the grounds are %v, and not yet identified.", g)}
}

// Hint is what a near or partial success learns.
func (g Grounds) Hint() string {
	return prose.If(percentile.BelowDecent(g.Quality), "worse than decent", "decent or better")
}
