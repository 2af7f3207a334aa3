package main

import (
	"fmt"

	"huntbot/bot/discordtest"
)

type scenario struct {
	name  string
	count int
	play  func(turn)
}

// scenarios run in order, and some use up what the one before left.
func scenarios(p *process) []scenario {
	const usual, slow = 8 * servers, servers
	typed := func(line string) scenario { return scenario{line, usual, say(line)} }
	named := func(name, line string) scenario { return scenario{name, usual, say(line)} }
	numbered := func(name, format string) scenario {
		return scenario{name, usual, func(t turn) { say(fmt.Sprintf(format, t.lap))(t) }}
	}
	hunts, exports := make([]discordtest.Message, usual), make([]string, servers)
	press := func(label string) scenario {
		return scenario{"button: " + label, usual, func(t turn) {
			t.await(t.Press(t.user, hunts[t.lap*servers+t.server], label))
		}}
	}
	houseRules := p.Upload([]byte("wsg:\n  party_penalty: flat\n"))
	return []scenario{
		{"hunt, for the buttons", usual, func(t turn) {
			hunts[t.lap*servers+t.server] = t.await(t.Command(t.user, "hunt dice:'18 5 3 8 6 7 2'")).Message()
		}},
		press("Close in"), press("Butcher"), press("Skin"), press("Hunt again"),
		typed("hunt system:oa"), typed("hunt rank:7"), typed("forage-hunt"),
		named("forage-hunt, 5 x 4 attempts", "forage-hunt size:5 split:pairs attempts:4"),
		typed("butcher"), typed("skin"), typed("track wounded size:L"), typed("track trail"),
		numbered("grounds", "grounds hunter:scout%d"),
		numbered("hunter set", "hunter set name:Hunter%d wis:14"), typed("hunter show"), typed("hunt hunter:hun…"),
		typed("butcher kill:…"), typed("log show entry:…"), numbered("hunter remove", "hunter remove name:Hunter%d"),
		typed("larder adjust fresh:9"), typed("larder preserve amount:1"), typed("larder show"), typed("larder eat"), typed("undo"),
		typed("hunt secret:true"), typed("log reveal"), typed("log show"), typed("log show entry:1"), typed("log dice"),
		typed("campaign set terrain:hills"), typed("campaign show"), typed("campaign gm role:7"), typed("campaign use name:Main"), typed("help"),
		{"odds", slow, say("odds")}, {"odds, party of 5", slow, say("odds size:5 attempts:4 enough:15")},
		{"campaign rules, upload", slow, say("campaign rules file:" + houseRules)}, named("hunt, under house rules", "hunt"),
		{"campaign rules", slow, say("campaign rules")},
		{"campaign export", slow, func(t turn) {
			exports[t.server] = t.Upload(t.await(t.Command(t.user, "campaign export")).Files["huntbot-campaign.jsonl.gz"])
		}},
		{"campaign delete, confirmed", slow / 5, func(t turn) {
			if asked := t.await(t.Command(t.user, "campaign delete")).Message(); len(asked.Buttons()) > 0 {
				t.await(t.Press(t.user, asked, "Delete"))
			}
		}},
		{"campaign import", slow / 5, func(t turn) { say("campaign import file:" + exports[t.server])(t) }},
	}
}
