package gathering

import (
	"fmt"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
)

const fishName = "fish"

var (
	quality = call.NewText(call.Option{
		Name:    scene.Fishing.Name,
		Says:    scene.Fishing.Says,
		Help:    "How good the spot is; by default as the GM has set, or else fair",
		Choices: fishing.Qualities,
	})

	fishCommand = &call.Command{
		Name:    fishName,
		Summary: "Go fishing for an hour",
		Options: slices.Concat([]call.Declared{party.Name, attempts, quality, scene.Time, party.Fisher, party.Net}, call.EveryRoll),
		Rolls:   true,
		Changes: call.Steps(askFishing, errand.play, errand.tell),
	}
)

func askFishing(in call.Input, state *saved.Camp) (errand, error) {
	spot := call.Setting{
		Option:    quality.Option,
		Typed:     quality.Value(in.Typed),
		Saved:     in.Settings.Fishing,
		Assumed:   in.Book.Fishing.Assumed,
		AssumedBy: "fishing.assumed",
	}
	overrulesTheGM := spot.Typed != "" && !in.Notes.Bound()
	if spot.Saved == fishing.None && !overrulesTheGM {
		return errand{}, reply.Refuse("The GM has said that there is no water to fish here. " +
			"Try `/forage` or `/hunt`. A GM can name a spot with `/campaign set fishing:fair`.")
	}
	e, err := askErrand(in, state, fishName, in.Book.Fishing.Minutes)
	if err != nil {
		return e, err
	}
	e.Scene = scene.Saved(in)
	e.Scene.Time = scene.ReadTime(in)
	e.Quality = in.Notes.Use(spot)
	e.OwnSpot = e.Quality != spot.Saved
	if spot.Saved == "" {
		in.Notes.Departs("water to fish in, with " + prose.A(e.Quality) + " spot")
	} else {
		in.Notes.Compare(spot)
	}
	if e.OwnSpot {
		return e, nil
	}
	state.LoadSpot()
	if state.Spot.Empty {
		return e, reply.Refuse("The party's spot is fished out until tomorrow. Try `/forage` or `/hunt`.")
	}
	return e, nil
}

// RestsOnFishing notes the rules for fishing at a quality of spot.
func RestsOnFishing(notes *call.Notes, quality string) {
	for _, key := range []string{quality, "minutes", "each_earlier_hour", "net_adds_percent", "fish_per_person_day"} {
		notes.RestsOn("fishing", key)
	}
}

// FishLine tells one hour's die.
func FishLine(v *call.Voice, quality string, hour camp.Fished) reply.Line {
	RestsOnFishing(v.Notes, quality)
	terms := prose.Term(hour.Plus, "spot")
	terms += prose.Term(hour.Fisher, "skill")
	terms += prose.Term(hour.Modifier, "modifier")
	terms += prose.Term(hour.Earlier, "for earlier hours")
	line := reply.Rolled(reply.Fish, prose.Number(hour.Fish)+" fish", hour.Roll).Needing(strings.TrimSpace(terms))
	switch {
	case hour.Fish == 0:
		line.Icon = reply.Fail
		line.Text = "no fish, and no more here"
	case hour.Fish > hour.Hooked:
		line.Text = fmt.Sprintf("%s fish, and the net adds %s", prose.Number(hour.Hooked), prose.Number(hour.Fish-hour.Hooked))
	}
	return line
}
