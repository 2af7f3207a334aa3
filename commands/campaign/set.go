package campaign

import (
	"cmp"
	"slices"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
	"huntbot/rules/percentile"
)

var (
	grounds = engine.NewText(engine.Option{
		Name:    "grounds",
		Help:    "Percentile rules: how good the hunting is, hidden until someone finds out",
		Choices: percentile.Qualities,
	})
	huntsPerDay = engine.NewInt(engine.Option{
		Name: "hunts-per-day",
		Help: "The most attempts for each player in a game day; 0 for no limit",
		Max:  1000,
	})
	trustPlayers = engine.NewFlag(engine.Option{Name: "trust-players", Help: "Let whatever players type count at once, with no Confirm"})
	resetScene   = engine.NewFlag(engine.Option{Name: "reset", Help: "Clear all that this command sets, first"})

	setCommand = &engine.Command{
		Name:    "campaign set",
		Summary: "Set the scene for everyone's hunts",
		Access:  engine.GM,
		Options: slices.Concat(ask.SceneOptions,
			[]engine.Declared{ask.Fishing, ask.Water, ask.Followers, huntsPerDay, trustPlayers, grounds, resetScene}),
		MayBePrivate: true,
		Changes:      engine.Steps(askSetting, setting.play, setting.tell),
	}
)

// A setting is what was typed, with what will then be in force.
type setting struct {
	typed engine.Typed
	move  ask.Move
	now   inForce
}

func askSetting(in engine.Input) (s setting, err error) {
	if len(in.Typed) == 0 {
		return s, reply.Refuse("Say what to set, such as `terrain:hills` or `season:winter`. `/campaign show` has what is set now.")
	}
	s = setting{typed: in.Typed, move: ask.TypedMove(in)}
	s.apply(in.Camp)
	in.Typed = nil // what was typed is now what is saved
	s.now, err = readScene(in)
	if !ask.Climate.In(s.typed) && !ask.Terrain.In(s.typed) {
		return s, nil // the land is no worse than it was
	}
	return s, err
}

func (s setting) apply(c *camp.Camp) camp.LeftBehind {
	if resetScene.On(s.typed) {
		c.ResetScene()
	}
	left := s.move.Make(c)
	c.Fishing = cmp.Or(ask.Fishing.Value(s.typed), c.Fishing)
	c.Water = cmp.Or(ask.Water.Value(s.typed), c.Water)
	c.Followers = ask.Followers.Or(s.typed, c.Followers)
	c.HuntsPerDay = huntsPerDay.Or(s.typed, c.HuntsPerDay)
	if trustPlayers.In(s.typed) {
		c.TrustPlayers = trustPlayers.On(s.typed)
	}
	if grounds.In(s.typed) {
		c.SetGrounds(grounds.Value(s.typed))
	}
	return camp.LeftBehind{
		Spot:    left.Spot && c.Fishing == "",
		Water:   left.Water && c.Water == "",
		Grounds: left.Grounds && c.Grounds == "",
	}
}

func (s setting) play(c *camp.Camp, _ dice.Dice) (camp.LeftBehind, error) {
	c.TakeCharge()
	return s.apply(c), nil
}

func (s setting) tell(left camp.LeftBehind, _ *prose.Voice) reply.Reply {
	r := s.now.tell()
	r.Outcome = "The scene is set: " + cmp.Or(strings.Join(describeChanges(s.typed, s.now.settings), ", "), "as it was at the start")
	r.Next = tell.LeftBehind(left)
	if grounds.In(s.typed) {
		r.Private = true
		r.ForGM = []string{reply.Text("the grounds are %s. Players learn that only with `/grounds`.", s.now.settings.Grounds)}
	}
	return r
}

func describeChanges(typed engine.Typed, s camp.Settings) (changes []string) {
	for _, declared := range ask.SceneOptions {
		if o := declared.Declaration(); o.In(typed) {
			changes = append(changes, o.Say(o.Value(typed)))
		}
	}
	if ask.Fishing.In(typed) {
		changes = append(changes, describeFishing(s.Fishing))
	}
	if ask.Water.In(typed) {
		changes = append(changes, prose.Water(s.Water))
	}
	if ask.Followers.In(typed) {
		changes = append(changes, prose.Count(s.Followers, "follower"))
	}
	if trustPlayers.In(typed) {
		changes = append(changes, prose.If(s.TrustPlayers, "players are trusted", "players' changes wait for a GM"))
	}
	if huntsPerDay.In(typed) {
		changes = append(changes, describeLimit(s.HuntsPerDay))
	}
	if grounds.In(typed) {
		changes = append(changes, "new hunting grounds")
	}
	return changes
}
