package campaign

import (
	"errors"
	"fmt"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/percentile"
	"huntbot/store"
)

var showCommand = &engine.Command{
	Name:              "campaign show",
	Summary:           "See the scene, the GMs and the house rules",
	MayBePrivate:      true,
	IgnoresHouseRules: true,
	Reads:             engine.OnCampaign(show),
}

// inForce is what a bare command plays by.
type inForce struct {
	system   camp.System
	where    rules.Scene
	settings camp.Settings
}

// readScene gives what is in force, even with an error for land that the rules do not have.
func readScene(in engine.Input) (now inForce, err error) {
	now = inForce{system: ask.RuleSystem(in), settings: in.Camp.Settings}
	now.where, err = ask.Scene(in, ask.WholeScene)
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
	Water        string `json:"water"`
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
		Water:        now.settings.Water,
		Followers:    now.settings.Followers,
		TrustPlayers: now.settings.TrustPlayers,
		Day:          now.settings.Day(),
	}
	lines := []string{prose.Scene(now.where), prose.Capital(ask.System.Say(result.System))}
	return reply.Reply{Scene: lines, Result: reply.ResultOf(result)}
}

func describeFishing(quality string) string {
	return prose.If(quality == fishing.None, "no water to fish", prose.A(quality)+" fishing spot")
}

func describeLimit(hunts int) string {
	return prose.If(hunts == 0, "no limit on hunts", "at most "+prose.Count(hunts, "hunt")+" a day for each player")
}

func show(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
	now, _ := readScene(in) // the next roll will say what is wrong with it
	r := now.tell()
	r.Outcome = fmt.Sprintf("Campaign %s, day %d", campaign.Name, in.Camp.Day())
	if in.Camp.HuntsPerDay > 0 {
		r.Scene = append(r.Scene, prose.Capital(describeLimit(in.Camp.HuntsPerDay)))
	}
	if in.Camp.Fishing != "" {
		r.Scene = append(r.Scene, prose.Capital(describeFishing(in.Camp.Fishing)))
	}
	if in.Camp.Water != "" {
		r.Scene = append(r.Scene, prose.Capital(prose.Water(in.Camp.Water)))
	}
	if in.Camp.Followers > 0 {
		r.Scene = append(r.Scene, prose.Count(in.Camp.Followers, "follower")+" to feed")
	}
	if in.Camp.GMInCharge() {
		r.Scene = append(r.Scene, "What players type over this waits for a GM")
	} else {
		r.Scene = append(r.Scene, "An open table: what players type counts at once")
	}
	if in.Camp.Grounds != "" {
		showGrounds(in, &r)
	}
	r.Sections = []reply.Section{listGMs(in)}
	if misfit, is := errors.AsType[*reply.Refusal](in.Misfit); is {
		r.Sections = append(r.Sections, reply.List("House rules", append([]string{misfit.Reason}, misfit.Details...)...))
	} else if len(in.Book.House) > 0 {
		r.Sections = append(r.Sections, listChanges("House rules", in.Book.House, engine.SayRule))
	}
	if others := otherCampaigns(campaign); len(others) > 0 {
		r.Sections = append(r.Sections, reply.List("Other campaigns here", prose.And(others...)))
	}
	return r, nil
}

func otherCampaigns(campaign *store.Campaign) (names []string) {
	for _, sibling := range campaign.Siblings() {
		if sibling.ID != campaign.ID {
			names = append(names, sibling.Name)
		}
	}
	return names
}

// showGrounds says what players know of the grounds, and in private what more the GM does.
func showGrounds(in engine.Input, r *reply.Reply) {
	g := ask.TrueGrounds(in)
	known := reply.Text("unknown until identified with `/grounds`")
	if !g.Hidden {
		known = tell.Grounds(g)
	} else if *in.Camp.Told.Of(percentile.TellsIfPoor) > 0 {
		known = tell.GroundsHint(g)
	}
	r.Scene = append(r.Scene, "Grounds: "+known)
	if g.Hidden && in.Asker.GM {
		r.Private = true
		r.ForGM = tell.HiddenGrounds(g)
	}
}
