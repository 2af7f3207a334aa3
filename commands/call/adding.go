package call

import (
	"huntbot/commands/saved"
	"huntbot/rules/camp"
	"huntbot/store"
)

// Adding is how a command's result is added to the card whose button was pressed.
type Adding struct {
	pursues bool
	// option is the one that names the animal or the kill.
	option string
	// waits reports whether what a button points at is still there, since a typed command may have dealt with it.
	waits func(campaign *store.Campaign, named string) bool
}

// AddsWork is for a command that works a kill. Its option names one of those that wait in queue.
func AddsWork[T camp.Waiting](queue saved.Queue[T], option Text) *Adding {
	return &Adding{option: option.Name, waits: func(campaign *store.Campaign, named string) bool {
		label, isLabel := saved.ParseLabel(named)
		return !isLabel || queue.Holds(campaign, label)
	}}
}

// AddsPursuit is [AddsWork] for a move against a waiting animal, which changes the card's headline.
func AddsPursuit[T camp.Waiting](queue saved.Queue[T], option Text) *Adding {
	adding := AddsWork(queue, option)
	adding.pursues = true
	return adding
}
