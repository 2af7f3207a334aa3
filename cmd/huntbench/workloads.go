package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"huntbot/bot/discordtest"
)

const (
	// killDice make a hunt leave a carcass and a wounded animal.
	killDice   = "18,5,3,8,6,7,2"
	kill       = "hunt dice:" + killDice
	usualRoute = "3 hills, 6 desert, town, 4 forest river"
	// usualTurns is one round of an everyday command.
	usualTurns = 4000
)

var usualCrowd = crowd{servers: 500, inFlight: 64}

func parts() []part {
	return []part{
		{name: "hunt", title: "a bare /hunt in 500 servers", rounds: 5, withBare: true, workloads: []workload{
			hunts("64 in flight", usualCrowd, 20_000),
			hunts("one at a time", crowd{servers: 500, inFlight: 1}, 500),
		}},
		{name: "targets", title: "everyday commands, with /hunt as the baseline", rounds: 5, baseline: usualHunts, workloads: everyday()},
		{
			name: "presses", title: "the same presses for each bot, with /hunt as the baseline", rounds: 5, withBare: true,
			baseline: usualHunts, workloads: inOwnServers(button("Butcher")),
		},
		{name: "others", title: "every command, in 500 servers", workloads: everyCommandOnDiscord()},
		{
			name: "network", title: "/hunt over TLS, with REST answering in 100 to 300 ms", rounds: 5, withBare: true, farAway: true,
			workloads: []workload{hunts("500 in flight", crowd{servers: 500, inFlight: 500}, 5000)},
		},
		{
			name: "neighbours", title: "the worst inputs, while other servers hunt", capped: true,
			bystanders: crowd{first: 1000, servers: 100}, workloads: worstInputs(),
		},
		{
			name: "unloaded", title: "the same, while servers hunt whose house rules are the largest, and never loaded", capped: true,
			bystanders: tooManyToCache, workloads: append([]workload{giveLargestRules}, worstInputs()...),
		},
		{
			name: "terminal", title: "100,000 entries, with 100 as the baseline", passes: 3, noServing: true,
			seed: seeding(0), baseline: inShortCampaign, workloads: everyCommandInTerminal(),
		},
		{
			name: "long", title: "100,000 entries, 3,000 days and 20,000 carcasses, against 100 entries", passes: 15,
			seed: seeding(20), baseline: inShortCampaign, workloads: longCampaignCommands(),
		},
		{
			name: "scale", title: "/hunt in 5,000 servers, as the log grows tenfold",
			workloads: slices.Repeat([]workload{hunts("122,000 more", crowd{servers: 5000, inFlight: 64}, 122_000)}, 10),
		},
	}
}

func hunts(name string, c crowd, turns int) workload {
	return workload{name: name, crowd: c, turns: turns, play: saying("hunt")}
}

func usualHunts(workload) workload { return hunts("/hunt", usualCrowd, usualTurns) }

func everyday() []workload {
	return inOwnServers([]workload{
		{name: "/forage", play: func(t turn) { t.say("forage " + t.place()) }},
		{name: "/fish", crowd: crowd{servers: 1000}, prepare: passADay, play: saying("fish fishing:good time:dusk")},
		{name: "/larder show", setUp: travel, play: saying("larder show")},
		{name: "/larder show, with water and animals", setUp: travelSupplied, play: saying("larder show")},
		{name: "/amend", prepare: saying("hunt"), play: func(t turn) { t.sayf("amend modifier:%d", 5+t.number%7*5) }},
		{name: "/butcher", prepare: saying(kill), play: saying("butcher")},
		button("Close in"),
		button("Butcher"),
		button("Skin"),
		button("Hunt again"),
		{name: "/party of six", setUp: saveSix, play: saying("party")},
		{name: "form: opening", setUp: saveSix, play: saying("hunter set")},
		sendingForms("form: sending", func(t turn) discordtest.Sent { return t.say("hunter set") }),
		sendingForms("form: sending Join", func(t turn) discordtest.Sent { return t.press(t.say("party").Message(), "Join") }),
		{name: "autocomplete: hunter", setUp: saveSix, play: typing("hunt hunter:", "b", "co", "ed", "", "fn")},
		{name: "autocomplete: kill", prepare: saying(kill), play: typing("butcher kill:", "", "d", "bo")},
		{name: "autocomplete: game", play: typing("hunt game:", "", "de", "wild b", "rabit")},
		{name: "autocomplete: entry", prepare: saying("hunt"), play: typing("log show entry:", "", "1", "hunt")},
		{name: "autocomplete: rule", play: typing("campaign rule key:", "", "larder", "keeps", "wsg.enc")},
		{name: "autocomplete: route", play: typing("plan route:", "3 hi", "3 hills, 6 desert, town, 4 forest riv", "a week of moors")},
		{name: "autocomplete: animals", play: typing("party animals:", "6 ho", "six horses, 2 mules and a cam", "")},
		{name: "/hunt, 2,000 house rules", crowd: crowd{servers: 2000}, setUp: adoptHouseRules, play: saying("hunt")},
		{name: "/odds, one hunter", play: func(t turn) { t.sayf("odds %s %s", t.place(), t.sheet()) }},
		{name: "/odds, one, percentile", play: func(t turn) { t.sayf("odds rank:%d luck:%d", t.number%13, 5+t.number%11) }},
		{name: "/day for six", setUp: saveSix, play: func(t turn) { t.say("day " + t.place()) }},
		{name: "/day, with water and animals", setUp: supply, prepare: restock, play: func(t turn) { t.say("day " + t.place()) }},
		{name: "/odds, five x 3", play: func(t turn) { t.sayf("odds size:5 attempts:3 %s %s", t.place(), t.sheet()) }},
	}...)
}

// inOwnServers gives each workload the usual turns, and at least the usual crowd, in servers that no other uses.
func inOwnServers(workloads ...workload) []workload {
	for i := range workloads {
		w := &workloads[i]
		w.turns = usualTurns
		w.crowd = crowd{first: (i + 1) * 10_000, servers: max(w.crowd.servers, usualCrowd.servers), inFlight: usualCrowd.inFlight}
	}
	return workloads
}

// everyCommand is run in order, and each line leaves what a later one needs.
var everyCommand = []string{
	"help", "hunt", kill, "butcher", "skin", "track wounded",
	"hunt system:oa dice:'1'", "track stalked outcome:bagged", "track trail", "hunt rank:7",
	"forage", "fish fishing:good", "forage-hunt", "grounds", "undo", "odds", "day", "plan days:12",
	"hunt", "amend modifier:10", "party followers:2 animals:'2 mules' waterskins:40", "party", "day terrain:desert", "amend hours:4",
	"plan route:'" + usualRoute + "'",
	"hunter set name:Gwen wis:14", "hunter show", "hunter remove name:Gwen",
	"larder adjust fresh:9", "larder preserve", "larder show", "larder eat",
	"hunt secret:true", "log reveal", "log show", "log show since:1", "log dice",
	"campaign show", "campaign set terrain:hills", "campaign gm role:7", "campaign use name:Main",
	"campaign rule key:larder.keeps_days value:9", "campaign rules",
}

func everyCommandOnDiscord() (all []workload) {
	add := func(name string, play func(turn)) {
		all = append(all, workload{name: name, crowd: usualCrowd, turns: usualCrowd.servers, play: play})
	}
	for _, line := range everyCommand {
		add(line, saying(line))
	}
	exports := make([][]byte, usualCrowd.servers)
	add("campaign export", func(t turn) { exports[t.number] = t.export() })
	add("campaign delete", turn.deleteCampaign)
	add("campaign import", func(t turn) { t.say("campaign import file:" + t.Upload(exports[t.number])) })
	return all
}

func everyCommandInTerminal() (all []workload) {
	for _, line := range slices.Concat(everyCommand, []string{
		"campaign export output:export.gz", "campaign delete confirm:true",
		"campaign import file:export.gz confirm:true", "hunter forget confirm:true",
	}) {
		all = append(all, inLongCampaign(line, func(t turn) { t.runInTerminal(line) }))
	}
	return all
}

func longCampaignCommands() []workload {
	return []workload{
		inLongCampaign("/hunt", saying(kill)),
		inLongCampaign("/amend of that hunt", func(t turn) { t.sayf("amend modifier:%d", 1+rand.IntN(50)) }),
		inLongCampaign("/party", saying("party")),
		inLongCampaign("/butcher", saying("butcher")),
		inLongCampaign("/larder show", saying("larder show")),
		inLongCampaign("/day", saying("day")),
		inLongCampaign("/undo of that day", saying("undo")),
		inLongCampaign("/undo of an old day, refused", func(t turn) { t.beRefused(fmt.Sprint("undo entry:", oldDay), "cannot be undone") }),
		inLongCampaign("/amend of an old day, refused", func(t turn) {
			t.beRefused(fmt.Sprint("amend hours:3 entry:", oldDay), "amended")
		}),
		inLongCampaign("/plan of a route", saying("plan route:'"+usualRoute+"'")),
		inLongCampaign("/log show", saying("log show")),
		inLongCampaign("autocomplete: kill", typing("butcher kill:", "d")),
		inLongCampaign("autocomplete: entry", typing("log show entry:", "hunt")),
	}
}

func inLongCampaign(name string, play func(turn)) workload {
	return workload{name: name, crowd: crowd{first: longCampaign, servers: 1, inFlight: 1}, turns: 1, play: play}
}

func inShortCampaign(w workload) workload {
	w.crowd.first = shortCampaign
	return w
}

func button(label string) workload {
	cards := make([]discordtest.Message, usualTurns)
	return workload{
		name:    "button: " + label,
		prepare: func(t turn) { cards[t.number] = t.say(kill).Message() },
		play:    func(t turn) { t.press(cards[t.number], label) },
	}
}

// sendingForms times a form that changes some scores. Join's has two answers: the party's card, and then the sheet.
func sendingForms(name string, open func(turn) discordtest.Sent) workload {
	forms := make([]discordtest.Form, usualTurns)
	return workload{
		name:  name,
		setUp: saveSix,
		prepare: func(t turn) {
			form := open(t).Form()
			forms[t.number] = form.With("Scores", fmt.Sprintf("STR %d, Dex: 16 (+2) wis 14, attack +3", 3+rand.IntN(16)))
		},
		play: func(t turn) {
			exchange := t.Submit(t.user, forms[t.number])
			defer exchange.Expire()
			for {
				sent, came := exchange.Next(time.Minute)
				if !came || holds(sent, "Try again") {
					t.fail("the form is not taken: " + string(sent.JSON))
					return
				}
				if holds(sent, `"label":"Edit"`) {
					return
				}
			}
		},
	}
}

func saying(line string) func(turn) {
	return func(t turn) { t.say(line) }
}

func typing(line string, typed ...string) func(turn) {
	return func(t turn) { t.say(line + "'" + t.pick(typed...) + "…'") }
}

// passADay gives each of 1,000 servers a new fishing spot.
func passADay(t turn) {
	if t.number < 1000 {
		t.say("larder eat")
	}
}

var six = []string{"Aldric", "Brenna", "Corin", "Dara", "Edda", "Finn"}

func saveSix(t turn) {
	for _, name := range six {
		t.number++
		t.sayf("hunter set name:%s %s dex:%d forager:%t", name, t.sheet(), 8+t.number%9, t.number%3 == 0)
	}
}

func travel(t turn) {
	saveSix(t)
	for range 5 {
		t.say("day")
	}
	t.say(kill)
}

func supply(t turn) {
	saveSix(t)
	t.say("party followers:2 animals:'6 horses, 2 mules' waterskins:60")
}

// restock adds about what a day takes, so that the party goes on eating.
func restock(t turn) { t.say("larder adjust preserved:6 fodder:60") }

func travelSupplied(t turn) {
	travel(t)
	t.say("party followers:2 animals:'6 horses, 2 mules' waterskins:60")
	restock(t)
}

func adoptHouseRules(t turn) {
	const file = "wsg.party_penalty: flat\nlarder.keeps_days: %d\nanimals:\n  beast %d: {size: M, terrains: [forest], like: [deer]}\n"
	t.say("campaign rules file:" + t.Upload(fmt.Appendf(nil, file, 1+t.number%9, t.number)))
}
