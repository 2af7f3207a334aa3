package pantry

import (
	"cmp"
	"fmt"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/dressing"
	"huntbot/rules/larder"
)

const mostFood = 100_000

var (
	amount = call.NewInt(call.Option{Name: "amount", Help: "Person-days to preserve; by default all that is fresh", Min: 1, Max: mostFood})
	method = call.NewText(call.Option{Name: "method", Help: "How it is preserved; by default smoke", Choices: []string{"smoke", "cold", "spell"}})
	days   = call.NewInt(call.Option{Name: "days", Help: "Game days that pass; by default 1", Min: 1, Max: 365})
	mouths = call.NewInt(call.Option{Name: "mouths", Help: "How many eat; by default the saved hunters who are not away", Max: 1000})

	moreFresh     = call.NewInt(call.Option{Name: "fresh", Help: "Person-days of fresh food to add, or with a minus to take away", Min: -mostFood, Max: mostFood})
	morePreserved = call.NewInt(call.Option{Name: "preserved", Help: "Person-days of preserved food to add, or with a minus to take away", Min: -mostFood, Max: mostFood})
)

// Commands are the /larder commands.
var Commands = []*call.Command{
	{Name: "larder show", Summary: "See the party's food, carcasses and hides", Options: []call.Declared{mouths}, Reads: show},
	{Name: "larder preserve", Summary: "Smoke, chill or purify fresh meat so that it keeps", Options: []call.Declared{amount, method}, Changes: preserve},
	{Name: "larder eat", Summary: "Pass game days: the party eats, and old meat spoils", Access: call.GM, Options: []call.Declared{days, mouths}, Changes: eat},
	{Name: "larder adjust", Summary: "Add or take away food", Access: call.GM, Options: []call.Declared{moreFresh, morePreserved}, Changes: adjust},
}

func countMouths(c *call.Call) int {
	if mouths.Typed(c) {
		return mouths.Or(c, 0)
	}
	here := 0
	for _, hunter := range party.Roster(c) {
		if !hunter.Away {
			here++
		}
	}
	count := cmp.Or(here, c.Book.Assumed.PartySize)
	c.Assume(prose.Count(count, "mouth") + prose.If(here > 0, " (the hunters who are here)", ""))
	return count
}

func show(c *call.Call) (reply.Reply, error) {
	c.Consult("larder")
	food := stock(c)
	result := figuresOf(c, food)
	r := reply.Reply{Outcome: fmt.Sprintf("Day %d: the larder is empty", food.Day), Result: reply.ResultOf(result)}
	if total := result.Fresh + result.Preserved; total > 0 {
		r.Outcome = fmt.Sprintf("Day %d: %s in the larder", food.Day, prose.Food(total))
		r.Sections = append(r.Sections, listFood(c, food))
		if eaters := countMouths(c); eaters > 0 {
			lasts := food.Feeds(eaters * c.Book.Larder.PerDay)
			r.Totals = append(r.Totals, fmt.Sprintf("Feeds %d for %s", eaters, prose.If(lasts == 0, "less than a day", prose.Count(lasts, "day"))))
		}
	}
	if result.Carcasses > 0 {
		r.Sections = append(r.Sections, listCarcasses(c, result.Carcasses))
		r.Next = append(r.Next, reply.Text("`/butcher kill:all` turns the carcasses into food."))
	}
	if result.Fresh > 0 && food.Lots[0].LastDay != larder.Never {
		r.Next = append(r.Next, reply.Text("`/larder preserve` keeps the fresh meat from spoiling."))
	}
	var skins []string
	for _, quality := range []string{dressing.Intact, dressing.Flawed} {
		if count := c.Campaign.Amount(hides+quality, 0); count > 0 {
			skins = append(skins, fmt.Sprintf("%d %s", count, quality))
		}
	}
	if len(skins) > 0 {
		r.Sections = append(r.Sections, reply.List("Hides", prose.And(skins...)))
	}
	if len(r.Sections) == 0 {
		r.Next = []string{reply.Text("`/hunt`, then `/butcher`, fills it.")}
	}
	return r, nil
}

func listFood(c *call.Call, food larder.Larder) reply.Section {
	var lines []string
	for _, lot := range food.Lots {
		lines = append(lines, fmt.Sprintf("%d fresh, %s", lot.Food, Keeps(c, lot.LastDay)))
	}
	if food.Preserved > 0 {
		lines = append(lines, fmt.Sprintf("%d preserved", food.Preserved))
	}
	return reply.List("Food", lines...)
}

func listCarcasses(c *call.Call, count int) reply.Section {
	const shown = 8
	var lines []string
	for _, lot := range ToButcher.Unspoilt(c.Campaign, shown) {
		lines = append(lines, fmt.Sprintf("Kill %s: %s, %s", call.Label(lot.Key), lot.Value.What, Keeps(c, lot.Value.LastDay)))
	}
	return reply.List("Waiting to be butchered", prose.AndMore(lines, shown, count)...)
}

func preserve(c *call.Call) (reply.Reply, error) {
	before := stock(c)
	wanted := amount.Or(c, before.Fresh())
	switch {
	case before.Fresh() == 0:
		return reply.Reply{}, reply.Refuse("There is no fresh meat to preserve. `/butcher` a kill first.")
	case wanted > before.Fresh():
		return reply.Reply{}, reply.Refuse("The larder has only %s fresh. Lower `amount`, or leave it out for all of it.", prose.Food(before.Fresh()))
	}
	after := before.Preserve(wanted)
	restock(c, before, after)
	verb := map[string]string{"smoke": "smoked", "cold": "put on ice", "spell": "preserved by spell"}[c.Layered(method.Option, method.Value(c), "", "smoke")]
	return reply.Reply{Outcome: prose.Food(wanted) + " of meat " + verb, Tone: reply.Good, Result: reply.ResultOf(figuresOf(c, after))}, nil
}

func eat(c *call.Call) (reply.Reply, error) {
	c.Consult("larder")
	before, passing, eaters := stock(c), days.Or(c, 1), countMouths(c)
	after, meals := before.Eat(passing, eaters*c.Book.Larder.PerDay)
	restock(c, before, after)
	result := struct {
		figures
		Eaten   int `json:"eaten"`
		Spoiled int `json:"spoiled"`
		Short   int `json:"short"`
	}{figuresOf(c, after), meals.Eaten, meals.Spoiled, meals.Short}

	r := reply.Reply{Tone: reply.Good, Result: reply.ResultOf(result)}
	r.Outcome = prose.Count(passing, "day") + prose.If(passing == 1, " passes", " pass")
	r.Scene = []string{fmt.Sprintf("%s to feed. It is now day %d.", prose.Count(eaters, "mouth"), after.Day)}
	lines := []string{prose.Food(meals.Eaten) + " eaten"}
	if meals.Spoiled > 0 {
		r.Tone, lines = reply.Mixed, append(lines, prose.Food(meals.Spoiled)+" spoiled")
	}
	if rotten := waiting(c, before.Day) - result.Carcasses; rotten > 0 {
		r.Tone, lines = reply.Mixed, append(lines, prose.Count(rotten, "kill")+" spoiled unbutchered")
	}
	if meals.Short > 0 {
		r.Tone, r.Outcome = reply.Danger, r.Outcome+", and the party is "+prose.Count(meals.Short, "meal")+" short"
	} else if eaters > 0 {
		r.Outcome += ", and everyone is fed"
	}
	if r.Sections = []reply.Section{reply.List("", lines...)}; meals.Short > 0 && waiting(c, before.Day) > 0 {
		r.Next = []string{reply.Text("Kills feed nobody until they are butchered. To use them first: `/undo`, then `/butcher kill:all`.")}
	}
	return r, nil
}

func adjust(c *call.Call) (reply.Reply, error) {
	before, fresh, kept := stock(c), moreFresh.Or(c, 0), morePreserved.Or(c, 0)
	switch {
	case fresh == 0 && kept == 0:
		return reply.Reply{}, reply.Refuse("Say what to change, such as `fresh:6` or `preserved:-2`.")
	case -fresh > before.Fresh() || -kept > before.Preserved:
		return reply.Reply{}, reply.Refuse("The larder has only %d fresh and %d preserved. Take away no more than that.", before.Fresh(), before.Preserved)
	}
	after, _ := before.TakeFresh(max(0, -fresh))
	if after.Preserved += kept; fresh > 0 {
		c.Consult("larder")
		after.Lots = append(after.Lots, larder.Lot{LastDay: c.Book.Larder.LastDay(c.Day(), Climate(c)), Food: fresh})
	}
	restock(c, before, after)
	var changes []string
	for i, change := range []int{fresh, kept} {
		if change != 0 {
			changes = append(changes, fmt.Sprintf("%+d %s", change, prose.If(i == 0, "fresh", "preserved")))
		}
	}
	return reply.Reply{Outcome: "Larder adjusted: " + prose.And(changes...), Result: reply.ResultOf(figuresOf(c, after))}, nil
}
