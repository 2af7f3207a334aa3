package campaign

import (
	"cmp"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules/percentile"
)

var (
	grounds = call.NewText(call.Option{
		Name:    "grounds",
		Help:    "Percentile rules: how good the hunting is, hidden until someone finds out",
		Choices: percentile.Qualities,
	})
	huntsPerDay = call.NewInt(call.Option{
		Name: "hunts-per-day",
		Help: "The most attempts for each player in a game day; 0 for no limit",
		Max:  1000,
	})
	followers    = call.NewInt(call.Option{Name: "followers", Help: "Mouths to feed beyond the saved hunters", Max: 1000})
	trustPlayers = call.NewFlag(call.Option{Name: "trust-players", Help: "Let whatever players type count at once, with no Confirm"})
	resetScene   = call.NewFlag(call.Option{Name: "reset", Help: "Clear all that this command sets, first"})

	setCommand = &call.Command{
		Name:     "campaign set",
		Summary:  "Set the scene for everyone's hunts",
		Access:   call.GM,
		Options:  slices.Concat(scene.Options, []call.Declared{scene.Fishing, followers, huntsPerDay, trustPlayers, grounds, resetScene}),
		Discreet: true,
		Changes:  set,
	}
)

func set(in call.Input) (reply.Reply, error) {
	typed := in.Typed
	if len(typed) == 0 {
		return reply.Reply{}, reply.Refuse("Say what to set, such as `terrain:hills` or `season:winter`. " +
			"`/campaign show` has what is set now.")
	}
	settings := settingsAfter(in)
	cleared := scene.Cleared(in.Settings, settings)
	in.Settings = settings
	in.Typed = nil // what was typed is now what is saved
	now, err := readScene(in)
	if err != nil && (scene.Climate.In(typed) || scene.Terrain.In(typed)) {
		return reply.Reply{}, err
	}
	saved.Set(in.Campaign, settings)
	saved.TakeCharge(in.Campaign)

	r := now.tell()
	r.Outcome = "The scene is set: " + cmp.Or(strings.Join(describeChanges(typed, settings), ", "), "as it was at the start")
	if !resetScene.On(typed) {
		r.Next = cleared
	}
	if grounds.In(typed) {
		r.Private = true
		r.ForGM = []string{reply.Text("the grounds are %s. Players learn that only with `/grounds`.", settings.Grounds)}
	}
	return r, nil
}

// settingsAfter gives the settings as the entry being made leaves them.
func settingsAfter(in call.Input) saved.Settings {
	typed := in.Typed
	entry := in.Campaign.Next()
	s := in.Settings
	if resetScene.On(typed) {
		s = saved.Settings{
			DaysPassed: s.DaysPassed,
			Hunger:     s.Hunger,
			Rules:      s.Rules,
			Erased:     s.Erased,
			Moved:      entry,
			GroundsSet: entry,
		}
	}
	s = scene.Move(in, s, scene.Options...)
	s.Fishing = cmp.Or(scene.Fishing.Value(typed), s.Fishing)
	s.Followers = followers.Or(typed, s.Followers)
	if trustPlayers.In(typed) {
		s.TrustPlayers = trustPlayers.On(typed)
	}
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
	if scene.Fishing.In(typed) {
		changes = append(changes, describeFishing(s.Fishing))
	}
	if followers.In(typed) {
		changes = append(changes, prose.Count(s.Followers, "follower"))
	}
	if trustPlayers.In(typed) {
		changes = append(changes, prose.If(s.TrustPlayers, "players are trusted", "players' changes wait for a GM"))
	}
	if huntsPerDay.In(typed) {
		changes = append(changes, strings.ToLower(describeLimit(s.HuntsPerDay)))
	}
	if grounds.In(typed) {
		changes = append(changes, "new hunting grounds")
	}
	return changes
}
