package dressing

import (
	"maps"
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/scene"
	"huntbot/rules/camp"
)

// Offer totals an entry's kills in its reply, and gives it the buttons that work them. killer is the
// options that name whoever made them, so that their numbers need not be typed again.
func Offer(v *call.Voice, r *reply.Reply, killer map[string]string, kills ...camp.Kill) {
	if len(kills) == 0 {
		return
	}
	v.Notes.RestsOn("butchering.required")
	food := 0
	for _, kill := range kills {
		food += kill.Food
		scene.RestsOnKeeping(v.Notes, kill.Scene)
	}
	sharesALine := len(r.Next) > 0
	r.Totals = slices.Insert(r.Totals, 0, prose.Food(food)+prose.If(sharesALine, "", " of food"))

	options := map[string]string{killOption: strconv.Itoa(v.Entry), bestHand.Name: call.Yes}
	maps.Copy(options, killer)
	namedFreely := len(killer) > 0 && !v.Notes.Bound()
	needsChecking := party.HasNumbers(killer) || namedFreely
	if needsChecking && v.Notes.Unseen() {
		options[unconfirmed.Name] = call.Yes
	}
	offer := func(task camp.Task) {
		b := button(task, options)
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

// KillerCalled gives the options that name a killer. One who goes by their player's name needs none.
func KillerCalled(name string) map[string]string {
	if reply.NamesAPerson(name) {
		return nil
	}
	return map[string]string{party.Name.Name: name}
}

func button(task camp.Task, options map[string]string) reply.Button {
	return reply.Button{Label: prose.Capital(string(task)), Command: string(task), Options: options, Group: string(task)}
}

// BagOf counts the animals of kills.
func BagOf(kills []camp.Kill) (bag prose.Bag) {
	for _, kill := range kills {
		bag.Add(kill.Count, kill.Species)
	}
	return bag
}
