package campaign

import (
	"errors"
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/commands/scene"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/percentile"
)

var showCommand = &call.Command{
	Name:     "campaign show",
	Summary:  "See the scene, the GMs and the house rules",
	Discreet: true,
	Ruleless: true,
	Reads:    show,
}

// inForce is what a bare command plays by.
type inForce struct {
	system   camp.System
	where    rules.Scene
	settings saved.Settings
}

// readScene gives what is in force, even with an error for land that the rules do not have.
func readScene(in call.Input) (now inForce, err error) {
	now = inForce{system: scene.ReadSystem(in), settings: in.Settings}
	now.where, err = scene.Read(in, scene.Whole)
	return now, err
}

type sceneResult struct {
	System       string `json:"system"`
	Climate      string `json:"climate"`
	Terrain      string `json:"terrain"`
	Season       string `json:"season"`
	Time         string `json:"time"`
	HuntsPerDay  int    `json:"hunts_per_day"`
	Fishing      string `json:"fishing"`
	Followers    int    `json:"followers"`
	TrustPlayers bool   `json:"trust_players"`
	Day          int    `json:"day"`
}

func (now inForce) tell() reply.Reply {
	result := sceneResult{
		System:       now.system.Name(),
		Climate:      now.where.Climate,
		Terrain:      now.where.Terrain,
		Season:       now.where.Season,
		Time:         now.where.Time,
		HuntsPerDay:  now.settings.HuntsPerDay,
		Fishing:      now.settings.Fishing,
		Followers:    now.settings.Followers,
		TrustPlayers: now.settings.TrustPlayers,
		Day:          now.settings.Day(),
	}
	lines := []string{scene.Describe(now.where), prose.Capital(scene.System.Say(result.System))}
	return reply.Reply{Scene: lines, Result: reply.ResultOf(result)}
}

func describeFishing(quality string) string {
	return prose.If(quality == fishing.None, "no water to fish", prose.A(quality)+" fishing spot")
}

func describeLimit(hunts int) string {
	return prose.If(hunts == 0, "No limit on hunts", "At most "+prose.Count(hunts, "hunt")+" a day for each player")
}

func show(in call.Input) (reply.Reply, error) {
	now, _ := readScene(in) // the next roll will say what is wrong with it
	r := now.tell()
	r.Outcome = fmt.Sprintf("Campaign %s, day %d", in.Campaign.Name, in.Settings.Day())
	if in.Settings.HuntsPerDay > 0 {
		r.Scene = append(r.Scene, describeLimit(in.Settings.HuntsPerDay))
	}
	if in.Settings.Fishing != "" {
		r.Scene = append(r.Scene, prose.Capital(describeFishing(in.Settings.Fishing)))
	}
	if in.Settings.Followers > 0 {
		r.Scene = append(r.Scene, prose.Count(in.Settings.Followers, "follower")+" to feed")
	}
	if saved.GMInCharge(in.Campaign, in.Settings) {
		r.Scene = append(r.Scene, "What players type over this waits for a GM")
	} else {
		r.Scene = append(r.Scene, "An open table: what players type counts at once")
	}
	if in.Settings.Grounds != "" {
		showGrounds(in, &r)
	}
	r.Sections = []reply.Section{listGMs(in)}
	if misfit, is := errors.AsType[*reply.Refusal](in.Misfit); is {
		r.Sections = append(r.Sections, reply.List("House rules", append([]string{misfit.Reason}, misfit.Details...)...))
	} else if len(in.Book.House) > 0 {
		r.Sections = append(r.Sections, listChanges("House rules", in.Book.House, prose.Rule))
	}
	if others := otherCampaigns(in); len(others) > 0 {
		r.Sections = append(r.Sections, reply.List("Other campaigns here", prose.And(others...)))
	}
	return r, nil
}

func otherCampaigns(in call.Input) (names []string) {
	for _, sibling := range in.Campaign.Siblings() {
		if sibling.ID != in.Campaign.ID {
			names = append(names, sibling.Name)
		}
	}
	return names
}

// showGrounds says what players know of the grounds, and in private what more the GM does.
func showGrounds(in call.Input, r *reply.Reply) {
	g := scene.ReadGrounds(in)
	known := reply.Text("unknown until identified with `/grounds`")
	if !g.Hidden {
		known = g.String()
	} else if saved.GroundsTold(in.Campaign, in.Settings, percentile.TellsIfPoor) {
		known = g.Hint()
	}
	r.Scene = append(r.Scene, "Grounds: "+known)
	if g.Hidden && in.Asker.GM {
		r.Private = true
		r.ForGM = g.ForGM()
	}
}
