package engine

import (
	"sync"

	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// camps are the camp that a transaction plays and saves, and the copy that its handler asks.
type camps struct {
	played saved.Camp
	asked  camp.Camp
}

// spareCamps saves a command its two largest allocations. Only a reply outlives a transaction, and that is plain data.
var spareCamps = sync.Pool{New: func() any { return new(camps) }}

func borrowCamps() *camps { return spareCamps.Get().(*camps) }

func (c *camps) giveBack() {
	*c = camps{}
	spareCamps.Put(c)
}

// useCamps readies a camp that has been loaded to be played by the input's book and dice.
func (in *Input) useCamps(c *camps) {
	in.state = &c.played
	in.state.Rules = in.Book.Rules()
	in.state.Colour = colourOf(in)
	in.day = in.state.Day()
	c.asked = c.played.Camp
	in.Camp = &c.asked
}
