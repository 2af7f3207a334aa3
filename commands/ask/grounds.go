package ask

import (
	"huntbot/commands/engine"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// TrueGrounds reads the hunting grounds as they are.
func TrueGrounds(in engine.Input) camp.Grounds {
	g := in.Camp.TrueGrounds()
	if g.Hidden {
		in.Notes.RestsOn("percentile.grounds") // naming only the one row would give it away
	} else {
		in.Notes.RestsOn("percentile.grounds", g.Quality)
	}
	return g
}

// KnownGrounds reads the grounds as the asker may reckon with them: a player takes hidden ones as decent.
func KnownGrounds(in engine.Input) camp.Grounds {
	g := TrueGrounds(in)
	if !g.Hidden || in.Asker.GM {
		return g
	}
	in.Notes.Assume("decent grounds, until they are identified")
	return camp.Grounds{Quality: percentile.Decent, Modifier: in.Book.Percentile.Grounds.Decent}
}
