package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

// adding is how a command adds to a card, or nil.
func (k *card) adding(command string) *Adding {
	if declared := k.engine.byName[command]; declared != nil {
		return declared.Adds
	}
	return nil
}

func (k *card) pursues(command string) bool {
	adding := k.adding(command)
	return adding != nil && adding.Pursues
}

// works reports whether a command butchers or skins a kill.
func (k *card) works(command string) bool {
	adding := k.adding(command)
	return adding != nil && !adding.Pursues
}

// settledElsewhere reports whether a button's animal or kill was dealt with away from the card.
func (k *card) settledElsewhere(button reply.Button) bool {
	if k.campaign.Next() == k.parts[0].Number+len(k.parts) {
		return false // nothing else has happened since the card began
	}
	adding := k.adding(button.Command)
	return adding != nil && !adding.Waits(saved.Read(k.campaign), button.Options[adding.Option])
}

// dropSettled counts such buttons as spent.
func (k *card) dropSettled() {
	for _, p := range k.parts {
		sameGroup := func(a, b reply.Button) bool { return a.Group == b.Group }
		for _, button := range slices.CompactFunc(slices.Clone(p.reply.Buttons), sameGroup) {
			_, spent := p.spender(button.Group)
			if !spent && !button.Reusable() && k.settledElsewhere(button) {
				by := k.settler(button)
				by.Pressed = groupName(p.Number, button.Group)
				p.presses = append(p.presses, by)
			}
		}
	}
}

// settler is the entry that did a button's work away from the card, or else a blank one.
func (k *card) settler(button reply.Button) (by store.Entry) {
	if adding := k.adding(button.Command); adding.SettledBy != nil {
		by, _ = k.campaign.Heading(adding.SettledBy(saved.Read(k.campaign), button.Options[adding.Option]))
	}
	return by
}

// movedOn reports whether the animal that a part offered has been dealt with.
func (k *card) movedOn(p *part) bool {
	return slices.ContainsFunc(p.reply.Buttons, func(b reply.Button) bool {
		_, spent := p.spender(b.Group)
		return spent && k.pursues(b.Command)
	})
}

// buttons lists those that still work: the pursuit's, then the work on each kill, then the rest.
func (k *card) buttons() (live []reply.Button) {
	var entries []int
	labels := map[string]int{}
	for i, p := range k.parts {
		for _, button := range liveButtons(k.campaign.ID, p.Entry, p.reply.Buttons) {
			_, spent := p.spender(button.Group)
			if spent || k.offeredBy(k.parts[i+1:], button) {
				continue
			}
			if button.Style == reply.InMenu && k.settledElsewhere(button) {
				continue
			}
			button.Label = withNames(k.campaign, button.Label)
			live = append(live, button)
			entries = append(entries, p.Number)
			labels[button.Label]++
		}
	}
	for i, button := range live {
		if labels[button.Label] > 1 {
			live[i].Label += " #" + strconv.Itoa(entries[i])
		}
	}
	slices.SortStableFunc(live, func(a, b reply.Button) int { return cmp.Compare(k.rank(a), k.rank(b)) })
	return live
}

// offeredBy reports whether a button, or its animal, is offered again in some parts.
func (k *card) offeredBy(parts []*part, button reply.Button) bool {
	same := func(b reply.Button) bool {
		if b.Command != button.Command {
			return false
		}
		if !k.pursues(b.Command) {
			return maps.Equal(b.Options, button.Options)
		}
		animal := k.adding(b.Command).Option
		return b.Options[animal] == button.Options[animal]
	}
	return slices.ContainsFunc(parts, func(p *part) bool { return slices.ContainsFunc(p.reply.Buttons, same) })
}

func (k *card) rank(button reply.Button) int {
	switch {
	case k.pursues(button.Command):
		return 0
	case k.works(button.Command):
		return 1
	}
	return 2
}
