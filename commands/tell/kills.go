package tell

import (
	"maps"
	"slices"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// offerKill is [offerKills] for one that was made on its own.
func offerKill(v *prose.Voice, r *reply.Reply, kill *camp.Kill) {
	offerKills(v, r, prose.Food(kill.Food)+" of food", killerCalled(kill.By), *kill)
}

// offerKills says what an entry's kills are worth in its reply, and gives it the buttons that work them. killer is the
// options that name whoever made them, so that their numbers need not be typed again.
func offerKills(v *prose.Voice, r *reply.Reply, worth string, killer map[string]string, kills ...camp.Kill) {
	v.RestsOn("butchering.required")
	for _, kill := range kills {
		RestsOnKeeping(v, kill.Scene)
	}
	r.Totals = slices.Insert(r.Totals, 0, reply.Total{Kind: reply.ListedFood, Text: worth})

	options := map[string]string{"kill": strconv.Itoa(v.Entry), "best-hand": "yes"}
	maps.Copy(options, killer)
	hasNumbers := len(killer) > 1 || (len(killer) == 1 && killer[hunterOption] == "")
	namedFreely := len(killer) > 0 && v.OpenTable
	if v.Unseen && (hasNumbers || namedFreely) {
		options["unconfirmed"] = "yes"
	}
	offer := func(task camp.Task) {
		b := WorkButton(task, options)
		b.For = reply.AnyoneForMaker
		r.Buttons = append(r.Buttons, b)
	}
	if slices.ContainsFunc(kills, func(kill camp.Kill) bool { return kill.ToButcher }) {
		offer(camp.Butchering)
	}
	if slices.ContainsFunc(kills, func(kill camp.Kill) bool { return kill.ToSkin }) {
		offer(camp.Skinning)
	}
}

const hunterOption = "hunter"

// killerCalled gives the options that name a killer. One who goes by their player's name needs none.
func killerCalled(name string) map[string]string {
	if reply.NamesAPerson(name) {
		return nil
	}
	return map[string]string{hunterOption: name}
}

// WorkButton butchers or skins.
func WorkButton(task camp.Task, options map[string]string) reply.Button {
	return reply.Button{Label: prose.Capital(string(task)), Command: string(task), Options: options, Group: string(task)}
}

// bagOfKills counts the animals of kills.
func bagOfKills(kills []camp.Kill) (bag prose.Bag) {
	for _, kill := range kills {
		bag.Add(kill.Count, kill.Species)
	}
	return bag
}
