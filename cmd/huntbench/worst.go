package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	largestOdds       = "odds hunters:all attempts:24 modifier:50 missiles:120 enough:1200"
	largestExpedition = "forage-hunt hunters:all split:alone attempts:24 modifier:50"
)

// longestName is 60 characters that each fold to 18 letters.
var longestName = strings.Repeat("\ufdfa", 60)

// tooManyToCache have more of the largest rules than stay loaded, so going round them finds none that are.
var tooManyToCache = crowd{first: 1000, servers: 20, inFlight: 1}

var giveLargestRules = workload{name: "their rules", crowd: tooManyToCache, turns: 1, setUp: uploadLargestRules, play: saying("hunt")}

// worstInputs run in order: most use what one before left.
func worstInputs() []workload {
	const party, percentile, importer, crafter, names, rules = 0, 5, 7, 8, 10, 20 // the first server of each
	once := func(server int, name string, play func(turn)) workload {
		return workload{name: name, crowd: crowd{first: server, servers: 1, inFlight: 1}, turns: 1, play: play}
	}
	var export []byte
	nested := strings.Repeat(`{"a":`, 1500) + "1" + strings.Repeat("}", 1500)
	return []workload{
		{name: "/odds, 20 hunters x 24", crowd: crowd{party, 6, 1}, turns: 1, setUp: saveTwenty, play: saying(largestOdds)},
		once(party, "768 of those, from one user in six servers", flood),
		once(party, "/day, 30 days of 12 hours for 20, and its Dice", func(t turn) {
			t.say("larder adjust preserved:1000") // so that hunger does not stop it
			t.press(t.say("day days:30 hours:12").Message(), "Dice")
		}),
		once(party, "/plan, the same", saying("plan days:30 hours:12")),
		once(party, "/plan, 60 days in 20 legs, with water and animals", func(t turn) {
			t.say("party animals:'20 horses, 20 mules, 20 camels' waterskins:500")
			t.say("plan hours:12 route:'" + strings.Repeat("3 desert, 3 forest river, 3 hills, 3 swamp, ", 5) + "'")
			t.say("party animals:none waterskins:0")
		}),
		once(percentile, "/plan, the same in percentile", func(t turn) {
			t.say("campaign set system:percentile")
			t.say("plan days:30 hours:12")
		}),
		{name: "/forage-hunt, 20 hunters x 24, 180 times", crowd: crowd{party, 1, 1}, turns: 180, play: saying(largestExpedition)},
		once(party, "/larder show, of all that", saying("larder show")),
		once(party, "/butcher kill:all", saying("butcher kill:all")),
		once(party, "/log show since:1", saying("log show since:1")),

		once(party, "/campaign export", func(t turn) { export = t.export() }),
		once(importer, "/campaign import", func(t turn) { t.say("campaign import file:" + t.Upload(export)) }),
		once(importer, "/larder eat, 365 days for 1,000", saying("larder eat days:365 mouths:1000")),
		once(party, "/day, beside all those carcasses", saying("day")),
		once(party, "/undo of it", saying("undo")),
		once(importer, "imports into new campaigns, up to the quota", func(t turn) { fillQuota(t, t.Upload(export)) }),
		once(party, "/campaign delete", turn.deleteCampaign),
		once(crafter, "an import nested 1,500 deep", func(t turn) {
			importEntry(t, `{}`, `{"patches":[{"kind":"settings","before":{},"after":`+nested+`}]}`)
		}),
		once(crafter, "an import with 2.7 million buttons", func(t turn) {
			importEntry(t, `{"buttons":[`+strings.Repeat("{},", 2_700_000)+`{}]}`, `{}`)
		}),

		{name: "saving 200 hunters with the longest names", crowd: crowd{names, 1, 1}, turns: 200, play: func(t turn) {
			t.sayf("hunter set name:%s%d player:%d", longestName, t.number, 1000+t.number)
		}},
		once(names, "/forage-hunt with 20 such guests", huntWithGuests),
		once(names, "autocomplete among them", saying("hunt hunter:aaaa"+longestName+"…")),

		{name: "six of the largest rules files at once", crowd: crowd{rules, 6, 6}, turns: 6, play: uploadLargestRules},
		{name: "200 hunts among those servers, in turn", crowd: crowd{rules, 6, 1}, turns: 200, play: saying("hunt")},
		{name: "20 such rules files at once, in one server", crowd: crowd{rules, 1, 20}, turns: 20, play: uploadLargestRules},
		{name: "5 rules files of 74,000 keys, refused", crowd: crowd{rules, 1, 5}, turns: 5, play: func(t turn) {
			t.beRefused("campaign rules file:"+t.Upload([]byte("wsg: {"+strings.Repeat("a,", 74_000)+"}")), "no key")
		}},
		once(rules, "/campaign rule, on top of one", saying("campaign rule key:larder.keeps_days value:9")),
		once(rules, "/campaign rules, to fetch it", saying("campaign rules")),
	}
}

func saveTwenty(t turn) {
	for t.number = range 20 {
		t.sayf("hunter set name:h%d weapon:%s wis:%d proficiency:%d rank:%d dex:%d job:hunt",
			t.number, t.pick("long-bow", "javelin", "spear"), 3+t.number, 1+t.number%2, 10+t.number, 5+t.number)
	}
}

// flood asks for the largest odds from one user in six servers, all at once. Most are refused, and a refusal may be dropped.
func flood(t turn) {
	var all sync.WaitGroup
	for number := range shrunk(768) {
		user := t.user
		user.Server = idOf(number % 6)
		exchange := t.Command(user, largestOdds)
		all.Go(func() {
			sent, came := exchange.Next(3 * time.Second)
			if came && !accepted(sent) && !holds(sent, `"content"`) {
				answerTo(exchange)
			}
		})
	}
	all.Wait()
}

func fillQuota(t turn, file string) {
	for number := range shrunk(24) {
		answerTo(t.Command(t.user, "campaign use name:c"+strconv.Itoa(number)))
		if !accepted(answerTo(t.Command(t.user, "campaign import file:"+file))) {
			t.beRefused("campaign import file:"+file, "256 MiB")
			return
		}
	}
	if *shrink == 1 {
		t.fail("the quota was never reached")
	}
}

// importEntry imports one made-up entry, which must be refused.
func importEntry(t turn, reply, effects string) {
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	fmt.Fprintln(packer, `{"format":"huntbot-campaign","version":2}`)
	fmt.Fprintf(packer, `{"entry":{"number":1,"state":"applied","reply":%s,"effects":%s}}`+"\n", reply, effects)
	fmt.Fprintln(packer, `{"end":3}`)
	packer.Close()
	t.beRefused("campaign import file:"+t.Upload(file.Bytes()), "(line 2: ")
}

func huntWithGuests(t turn) {
	var guests []string
	for number := range 20 {
		guests = append(guests, strings.Repeat(string(rune('a'+number)), 4)+longestName)
	}
	t.say("forage-hunt hunters:" + strings.Join(guests, ","))
}

// uploadLargestRules sends 400 animals in 250 KiB, under names that no other server or turn has.
func uploadLargestRules(t turn) {
	const animal = "  b%d-%s-%d: {size: M, terrains: [%sforest], like: [deer]}\n"
	file := []byte("animals:\n")
	for number := range 400 {
		file = fmt.Appendf(file, animal, number, t.user.Server[14:], t.number, strings.Repeat("mountains, ", 48))
	}
	t.say("campaign rules file:" + t.Upload(file))
}
