package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/percentile"
)

var (
	grounds = call.NewText(call.Option{
		Name:    "grounds",
		Help:    "Percentile: the hunting grounds, hidden until someone identifies them",
		Choices: percentile.Qualities,
	})
	huntsPerDay = call.NewInt(call.Option{Name: "hunts-per-day", Help: "The most attempts for each hunter in a game day; 0 for no limit", Max: 1000})
	resetScene  = call.NewFlag(call.Option{Name: "reset", Help: "Clear the scene, the grounds and the limit first"})

	setCommand = &call.Command{
		Name:     "campaign set",
		Summary:  "Set the scene for everyone's hunts",
		Access:   call.GM,
		Options:  slices.Concat(scene.Options, []call.Declared{grounds, huntsPerDay, resetScene}),
		Discreet: true,
		Changes:  set,
	}
)

func set(in call.Input) (reply.Reply, error) {
	typed := in.Typed
	if len(typed) == 0 {
		return reply.Reply{}, reply.Refuse("Say what to set, such as `terrain:hills` or `season:winter`. `/campaign show` has what is set now.")
	}
	settings := settingsAfter(typed, in.Settings, in.Campaign.Next())
	in.Settings = settings
	in.Typed = nil // what was typed is now what is saved
	now, err := readScene(in)
	if err != nil && (scene.Climate.In(typed) || scene.Terrain.In(typed)) {
		return reply.Reply{}, err
	}
	saved.Set(in.Campaign, settings)

	r := now.tell()
	r.Outcome = "The scene is set: " + cmp.Or(strings.Join(describeChanges(typed, settings), ", "), "as it was at the start")
	if grounds.In(typed) {
		r.Private = true
		r.ForGM = []string{reply.Text("the grounds are %s. Players learn that only with `/grounds`.", settings.Grounds)}
	}
	return r, nil
}

// settingsAfter gives the settings as the entry being made leaves them.
func settingsAfter(typed call.Typed, s saved.Settings, entry int) saved.Settings {
	where := map[string]string{}
	if resetScene.On(typed) {
		s.Grounds = ""
		s.GroundsSet = entry
		s.HuntsPerDay = 0
	} else {
		maps.Copy(where, s.Scene)
	}
	for _, declared := range scene.Options {
		if o := declared.Declaration(); o.In(typed) {
			where[o.Name] = o.Value(typed)
		}
	}
	s.Scene = where
	s.HuntsPerDay = huntsPerDay.Or(typed, s.HuntsPerDay)
	if grounds.In(typed) {
		s.Grounds = grounds.Value(typed)
		s.GroundsSet = entry
	}
	return s
}

func describeChanges(typed call.Typed, s saved.Settings) (changes []string) {
	for _, declared := range scene.Options {
		if o := declared.Declaration(); o.In(typed) {
			changes = append(changes, o.Say(o.Value(typed)))
		}
	}
	if huntsPerDay.In(typed) {
		changes = append(changes, strings.ToLower(describeLimit(s.HuntsPerDay)))
	}
	if grounds.In(typed) {
		changes = append(changes, "new hunting grounds")
	}
	return changes
}
