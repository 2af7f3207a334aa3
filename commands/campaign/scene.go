// Package campaign is the /campaign commands.
package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	narration "huntbot/commands/systems/percentile"
	"huntbot/rules"
	"huntbot/rules/percentile"
	"huntbot/store"
)

var (
	grounds     = call.NewText(call.Option{Name: "grounds", Help: "Percentile: the hunting grounds, hidden until someone identifies them", Choices: percentile.Qualities})
	huntsPerDay = call.NewInt(call.Option{Name: "hunts-per-day", Help: "The most attempts for each hunter in a game day; 0 for no limit", Max: 1000})
	resetScene  = call.NewFlag(call.Option{Name: "reset", Help: "Clear the scene, the grounds and the limit first"})
)

type campaigns struct{ hunting.Systems }

// Commands declares the /campaign commands.
func Commands(systems hunting.Systems) []*call.Command {
	all := campaigns{systems}
	return []*call.Command{
		{Name: "campaign show", Summary: "See the scene, the GMs and the house rules", Discreet: true, Reads: all.show},
		{
			Name: "campaign set", Summary: "Set the scene for everyone's hunts", Access: call.GM, Discreet: true, Changes: all.set,
			Options: append(systems.SceneOptions(), grounds, huntsPerDay, resetScene),
		},
		rulesCommand, gmCommand, useCommand, exportCommand, importCommand, deleteCommand,
	}
}

type sceneResult struct {
	System      string `json:"system"`
	Climate     string `json:"climate"`
	Terrain     string `json:"terrain"`
	Season      string `json:"season"`
	Time        string `json:"time"`
	HuntsPerDay int    `json:"hunts_per_day"`
	Day         int    `json:"day"`
}

// scene is the scene that settings give, with a note of what they leave to be assumed.
func (all campaigns) scene(c *call.Call, settings store.Settings) (rules.Scene, sceneResult) {
	word := func(o call.Text, assumed string) string {
		return c.Layered(o.Option, "", settings.Scene[o.Name], assumed)
	}
	system, assumed := word(all.Option, all.All[0].Name), c.Book.Assumed.Scene
	s := rules.Scene{
		Climate: word(hunting.Climate, assumed.Climate), Terrain: word(hunting.Terrain, assumed.Terrain),
		Season: word(hunting.Season, assumed.Season), Time: word(hunting.Time, assumed.Time),
	}
	return s, sceneResult{system, s.Climate, s.Terrain, s.Season, s.Time, settings.HuntsPerDay, settings.Day()}
}

func describeLimit(hunts int) string {
	return prose.If(hunts == 0, "No limit on hunts", "At most "+prose.Count(hunts, "hunt")+" a day for each hunter")
}

func (all campaigns) set(c *call.Call) (r reply.Reply, err error) {
	if len(c.Again()) == 0 {
		return r, reply.Refuse("Say what to set, such as `terrain:hills` or `season:winter`. `/campaign show` has what is set now.")
	}
	if err := hunting.Terrain.Among(c, c.Book.TerrainNames); err != nil {
		return r, err
	}
	settings, scene := c.Campaign.Settings, map[string]string{}
	if resetScene.On(c) {
		settings.Grounds, settings.GroundsSet, settings.HuntsPerDay = "", c.Campaign.Next(), 0
	} else {
		maps.Copy(scene, settings.Scene)
	}
	var changes []string
	for _, declared := range all.SceneOptions() {
		if o := declared.Declaration(); o.Typed(c) {
			scene[o.Name], changes = o.Value(c), append(changes, o.Say(o.Value(c)))
		}
	}
	if settings.Scene, settings.HuntsPerDay = scene, huntsPerDay.Or(c, settings.HuntsPerDay); huntsPerDay.Typed(c) {
		changes = append(changes, strings.ToLower(describeLimit(settings.HuntsPerDay)))
	}
	if grounds.Typed(c) {
		settings.Grounds, settings.GroundsSet, changes = grounds.Value(c), c.Campaign.Next(), append(changes, "new hunting grounds")
		r.Private, r.ForGM = true, []string{fmt.Sprintf("the grounds are %s. Players learn that only with %s.", settings.Grounds, reply.Marked("`/grounds`"))}
	}
	now, result := all.scene(c, settings)
	if err := hunting.CheckLand(c, now); err != nil && (hunting.Climate.Typed(c) || hunting.Terrain.Typed(c)) {
		return r, err
	}
	c.Campaign.Set(settings)
	r.Outcome, r.Result = "The scene is set: "+cmp.Or(strings.Join(changes, ", "), "as it was at the start"), reply.ResultOf(result)
	r.Scene = []string{hunting.DescribeScene(now) + ". System: " + result.System + "."}
	return r, nil
}

func (all campaigns) show(c *call.Call) (r reply.Reply, err error) {
	scene, result := all.scene(c, c.Campaign.Settings)
	r.Outcome, r.Result = fmt.Sprintf("Campaign %s, day %d", c.Campaign.Name, c.Day()), reply.ResultOf(result)
	r.Scene = []string{hunting.DescribeScene(scene) + ". System: " + result.System + "."}
	if result.HuntsPerDay > 0 {
		r.Scene = append(r.Scene, describeLimit(result.HuntsPerDay))
	}
	if known, secret := narration.DescribeGrounds(c); known != "" {
		if r.Scene = append(r.Scene, known); secret != "" && c.IsGM() {
			r.Private, r.ForGM = true, []string{secret}
		}
	}
	r.Sections = []reply.Section{listGMs(c)}
	if len(c.Book.House) > 0 {
		r.Sections = append(r.Sections, listChanges("House rules", c.Book.House))
	}
	var others []string
	for _, sibling := range c.Campaign.Siblings() {
		if sibling.ID != c.Campaign.ID {
			others = append(others, sibling.Name)
		}
	}
	if len(others) > 0 {
		r.Sections = append(r.Sections, reply.List("Other campaigns here", prose.And(others...)))
	}
	return r, nil
}

// checkSettings vets imported settings.
func checkSettings(settings store.Settings) error {
	sound := settings.DaysPassed >= 0 && settings.DaysPassed < rules.Endless/2 && settings.HuntsPerDay >= 0
	for o, value := range map[call.Text]string{
		grounds: settings.Grounds, hunting.Climate: settings.Scene[hunting.Climate.Name],
		hunting.Season: settings.Scene[hunting.Season.Name], hunting.Time: settings.Scene[hunting.Time.Name],
	} {
		sound = sound && (value == "" || slices.Contains(o.Choices, value))
	}
	if !sound {
		return &store.Damaged{Problem: errors.New("its scene is not one that can be set")}
	}
	return nil
}
