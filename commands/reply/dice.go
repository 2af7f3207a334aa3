package reply

// A Die is one die of a reply.
type Die struct {
	Sides int    `json:"sides"`
	Value int    `json:"value"`
	For   string `json:"for"`
	Typed bool   `json:"typed,omitempty"`
	New   bool   `json:"new,omitempty"`
}

// InFull gives the sections that have every die.
func (r *Reply) InFull() []Section {
	if r.Account != nil {
		return r.Account
	}
	return r.Sections
}

// Dice lists the reply's dice in the order rolled, which is the order narrated.
func (r *Reply) Dice() []Die {
	all := []Die{}
	for _, section := range r.InFull() {
		for _, line := range section.Lines {
			for roll := range line.Rolls {
				all = roll.AppendDice(all)
			}
		}
	}
	return all
}

// AppendDice adds a roll's dice to a list.
func (r Roll) AppendDice(all []Die) []Die {
	for i, face := range r.Faces {
		all = append(all, Die{Sides: r.Sides, Value: face, For: r.For, Typed: i < r.Typed, New: r.isNew(i)})
	}
	return all
}
