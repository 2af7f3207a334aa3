package main

import (
	"fmt"

	"huntbot/bot/discordtest"
)

// A target is an everyday command, and the percent of /hunt's rate that it should reach.
type target struct {
	name    string
	percent int
	servers int // by default the usual crowd's
	// setUp runs once in each server, and prepare before each timed turn. Neither is timed.
	setUp   func(turn)
	prepare func(turn)
	play    func(turn)
}

const (
	turnsInARound = 4000
	// killAndWound is a hunt that leaves a carcass and a wounded animal.
	killAndWound = "hunt dice:'18 5 3 8 6 7 2'"
)

func targets() []target {
	return []target{
		{name: "/forage", percent: 70, play: func(t turn) { t.say("forage " + t.place()) }},
		{name: "/fish", percent: 70, servers: 1000, prepare: passADay, play: saying("fish fishing:good time:dusk")},
		{name: "/larder show", percent: 70, setUp: travel, play: saying("larder show")},
		{name: "/butcher", percent: 70, prepare: saying(killAndWound), play: saying("butcher")},
		button("Close in", killAndWound, 70),
		button("Butcher", killAndWound, 70),
		button("Skin", killAndWound, 70),
		button("Hunt again", killAndWound, 70),
		{name: "autocomplete: hunter", percent: 70, setUp: saveSix, play: typing("hunt hunter:", "b", "co", "ed", "", "fn")},
		{name: "autocomplete: kill", percent: 70, prepare: saying(killAndWound), play: typing("butcher kill:", "", "d", "bo")},
		{name: "autocomplete: game", percent: 70, play: typing("hunt game:", "", "de", "wild b", "rabit")},
		{name: "autocomplete: entry", percent: 70, prepare: saying("hunt"), play: typing("log show entry:", "", "1", "hunt")},
		{name: "autocomplete: rule", percent: 70, play: typing("campaign rule key:", "", "larder", "keeps", "wsg.enc")},
		{name: "/hunt, 2,000 house rules", percent: 70, servers: 2000, setUp: adoptHouseRules, play: saying("hunt")},
		{name: "/odds, one hunter", percent: 33, play: func(t turn) { t.sayf("odds %s %s", t.place(), t.sheet()) }},
		{name: "/odds, one, percentile", percent: 33, play: func(t turn) { t.sayf("odds rank:%d luck:%d", t.number%13, 5+t.number%11) }},
		{name: "/day for six", percent: 25, setUp: saveSix, play: func(t turn) { t.say("day " + t.place()) }},
		{name: "/odds, five x 3", percent: 10, play: func(t turn) { t.sayf("odds size:5 attempts:3 %s %s", t.place(), t.sheet()) }},
	}
}

func button(label, line string, percent int) target {
	cards := make([]discordtest.Message, turnsInARound)
	return target{
		name:    "button: " + label,
		percent: percent,
		prepare: func(t turn) { cards[t.number] = t.say(line).Message() },
		play:    func(t turn) { t.press(cards[t.number], label) },
	}
}

func typing(line string, typed ...string) func(turn) {
	return func(t turn) { t.say(line + "'" + t.pick(typed...) + "…'") }
}

// passADay gives the server a new fishing spot.
func passADay(t turn) {
	if t.lap == 0 {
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
	t.say(killAndWound)
}

func adoptHouseRules(t turn) {
	const file = "wsg.party_penalty: flat\nlarder.keeps_days: %d\nanimals:\n  beast %d: {size: M, terrains: [forest], like: [deer]}\n"
	t.say("campaign rules file:" + t.Upload(fmt.Appendf(nil, file, 1+t.number%9, t.number)))
}

// timeTargets gives each target servers of its own, and alternates it with a bare /hunt.
func timeTargets(folder string) error {
	p, err := startNearby(folder, huntbot)
	if err != nil {
		return err
	}
	defer p.stop()
	fmt.Printf("Everyday commands beside /hunt, median of %d rounds of %d\n", rounds, turnsInARound)
	for i, target := range targets() {
		if !matches(*rowPattern, target.name) {
			continue
		}
		c := usualCrowd
		c.first = (i + 1) * 10_000
		c.servers = max(c.servers, target.servers)
		if target.setUp != nil {
			p.load(c, c.servers, target.setUp)
		}
		hunts, took := alternate(rounds,
			func() timing { return p.load(usualCrowd, turnsInARound, saying("hunt")) },
			func() timing { return target.round(p, c) })
		if p.err() != nil {
			return fmt.Errorf("%s: %w", target.name, p.err())
		}
		fmt.Printf("%-32s %v %4.0f%% of /hunt, for %d%%\n", target.name, took, 100*took.rate/hunts.rate, target.percent)
	}
	fmt.Printf("%.1f MB at peak\n", p.peakMB())
	return nil
}

func (t target) round(p *process, c crowd) timing {
	if t.prepare != nil {
		p.load(c, turnsInARound, t.prepare)
	}
	return p.load(c, turnsInARound, t.play)
}
