package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type worstInput struct {
	name string
	send func()
}

const (
	largestOdds       = "odds hunters:all attempts:24 modifier:50 missiles:120 enough:1200"
	largestExpedition = "forage-hunt hunters:all split:alone attempts:24 modifier:50"
)

// worstInputs run in order: most use what the one before left.
func worstInputs(p *process) []worstInput {
	return slices.Concat(worstParty(p), worstTransfers(p), worstNames(p.gm(10)), worstRules(p))
}

func saveTwenty(t turn) {
	for number := range 20 {
		t.number = number
		t.sayf("hunter set name:h%d weapon:%s wis:%d proficiency:%d rank:%d dex:%d job:hunt",
			t.number, t.pick("long-bow", "javelin", "spear"), 3+t.number, 1+t.number%2, 10+t.number, 5+t.number)
	}
}

func worstParty(p *process) []worstInput {
	gm := p.gm(0)
	return []worstInput{
		{"saving 20 hunters in six servers", func() { p.load(crowd{servers: 6, inFlight: 1}, 6, saveTwenty) }},
		{"/odds, 20 hunters x 24, both limits", func() { gm.say(largestOdds) }},
		{"768 of those, from one user in six servers", func() { flood(gm, largestOdds) }},
		{"/day, 30 days of 12 hours for 20, and its Dice", func() {
			gm.say("larder adjust preserved:1000") // so that hunger does not stop it
			gm.press(gm.say("day days:30 hours:12").Message(), "Dice")
		}},
		{"/plan, the same", func() { gm.say("plan days:30 hours:12") }},
		{"/plan, the same in percentile", func() {
			p.gm(5).say("campaign set system:percentile")
			p.gm(5).say("plan days:30 hours:12")
		}},
		{"/forage-hunt, 20 hunters x 24, 180 times", func() {
			for range 180 {
				gm.say(largestExpedition)
			}
		}},
		{"/larder show, of all that", func() { gm.say("larder show") }},
		{"/butcher kill:all", func() { gm.say("butcher kill:all") }},
		{"/log show since:1", func() { gm.say("log show since:1") }},
	}
}

// flood sends a line from one user in six servers, all at once. Most are refused.
func flood(t turn, line string) {
	var all sync.WaitGroup
	for number := range 768 {
		user := t.user
		user.Server = t.gm(number % 6).user.Server
		exchange := t.Command(user, line)
		all.Go(func() { awaitBriefly(exchange) })
	}
	all.Wait()
}

func worstTransfers(p *process) []worstInput {
	gm := p.gm(0)
	importer := p.gm(7)
	var file string
	nested := strings.Repeat(`{"a":`, 1500) + "1" + strings.Repeat("}", 1500)
	return []worstInput{
		{"/campaign export", func() { file = p.Upload(gm.export()) }},
		{"/campaign import", func() { importer.say("campaign import file:" + file) }},
		{"/larder eat, 365 days for 1,000", func() { importer.say("larder eat days:365 mouths:1000") }},
		{"/day, beside all those carcasses", func() { gm.say("day") }},
		{"/undo of it", func() { gm.say("undo") }},
		{"imports into new campaigns, up to the quota", func() { fillQuota(importer, file) }},
		{"/campaign delete", func() { gm.press(gm.say("campaign delete").Message(), "Delete") }},
		{"an import nested 1,500 deep", func() {
			craft(p.gm(8), `{}`, `{"patches":[{"kind":"settings","before":{},"after":`+nested+`}]}`, "nested too deeply")
		}},
		{"an import with 2.7 million buttons", func() {
			craft(p.gm(8), `{"buttons":[`+strings.Repeat("{},", 2_700_000)+`{}]}`, `{}`, "too many things")
		}},
	}
}

func fillQuota(t turn, file string) {
	for number := range 24 {
		answerTo(t.Command(t.user, "campaign use name:c"+strconv.Itoa(number)))
		sent := answerTo(t.Command(t.user, "campaign import file:"+file))
		if !accepted(sent) {
			t.beRefused("campaign import file:"+file, "256 MiB")
			return
		}
	}
	t.fail("the quota was never reached")
}

// craft imports one made-up entry.
func craft(t turn, reply, effects, refusal string) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	fmt.Fprintln(packer, `{"format":"huntbot-campaign","version":2}`)
	fmt.Fprintf(packer, `{"entry":{"number":1,"state":"applied","reply":%s,"effects":%s}}`+"\n", reply, effects)
	fmt.Fprintln(packer, `{"end":3}`)
	packer.Close()
	t.beRefused("campaign import file:"+t.Upload(file.Bytes()), refusal)
}

func worstNames(gm turn) []worstInput {
	long := strings.Repeat("\ufdfa", 60) // each folds to 18 letters
	var guests []string
	for number := range 20 {
		guests = append(guests, strings.Repeat(string(rune('a'+number)), 4)+long)
	}
	return []worstInput{
		{"saving 200 hunters with the longest names", func() {
			for number := range 200 {
				gm.sayf("hunter set name:%s%d player:%d", long, number, 1000+number)
			}
		}},
		{"/forage-hunt with 20 such guests", func() { gm.say("forage-hunt hunters:" + strings.Join(guests, ",")) }},
		{"autocomplete among them", func() { gm.say("hunt hunter:" + guests[0] + "…") }},
	}
}

func worstRules(p *process) []worstInput {
	var gms []turn
	for server := range 6 {
		gms = append(gms, p.gm(20+server))
	}
	return []worstInput{
		{"six rules files at once, of 400 animals in 250 KiB", func() {
			var all sync.WaitGroup
			for _, gm := range gms {
				all.Go(func() { gm.say("campaign rules file:" + gm.Upload(manyAnimals(gm.server))) })
			}
			all.Wait()
		}},
		{"200 hunts among those servers, in turn", func() {
			for number := range 200 {
				gms[number%len(gms)].say("hunt")
			}
		}},
		{"/campaign rule, on top of one", func() { gms[0].say("campaign rule key:larder.keeps_days value:9") }},
		{"/campaign rules, to fetch it", func() { gms[0].say("campaign rules") }},
	}
}

func manyAnimals(server int) []byte {
	file := []byte("animals:\n")
	for number := range 400 {
		const animal = "  beast %d of %d: {size: M, terrains: [%sforest], like: [deer]}\n"
		file = fmt.Appendf(file, animal, number, server, strings.Repeat("mountains, ", 48))
	}
	return file
}
