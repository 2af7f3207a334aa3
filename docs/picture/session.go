package main

import (
	"slices"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
)

// The most pixels that a card may take at a phone's width.
const (
	emptyHunt = 260
	dayForSix = 400
	woundings = 460
	desertDay = 460
	everyday  = 800
)

var (
	gm     = engine.Caller{ID: "1", Name: "Gail", Manager: true}
	player = engine.Caller{ID: "2", Name: "Sam"}
)

// A step is a command as typed on Discord, or a [button] of the last reply, in one of several servers.
// An underscore in a value is a space.
// One with no name only sets up the next.
type step struct {
	name    string
	tallest int
	server  string
	caller  engine.Caller
	line    string
}

func (s step) request(last reply.Reply) engine.Request {
	request := engine.Request{Options: map[string]string{}, Caller: s.caller}
	request.Server = s.server
	for _, button := range last.Buttons {
		if s.line == "["+button.Label+"]" {
			request.Button = button.ID
			request.Card = engine.Card{Message: "1", Room: reply.PhoneScreen}
			return request
		}
	}
	for word := range strings.FieldsSeq(s.line) {
		if name, value, isOption := strings.Cut(word, ":"); isOption {
			request.Options[name] = strings.ReplaceAll(value, "_", " ")
		} else {
			request.Command = strings.TrimSpace(request.Command + " " + word)
		}
	}
	return request
}

var session = slices.Concat([]step{
	{"help, newcomer", everyday, "new", player, "help"},
	{"help, GM", everyday, "new", gm, "help"},
	{"first hunt, no game", emptyHunt, "new", player, "hunt"},
	{"first hunt, no game, long footer", emptyHunt, "new", gm, "hunt climate:subtropical terrain:mountains time:day dice:72"},
	{"second hunt, no game", emptyHunt, "new", gm, "hunt dice:72"},
	{"kill and wounding, no sheet", woundings, "new", gm, "hunt dice:18,5,3,8,6,7,2"},
	{"refusal", everyday, "new", player, "hunt weapon:light-crossbow"},
	{"splits by itself", everyday, "new", gm, "forage-hunt size:5"},
	{"no chance", everyday, "new", gm, "forage-hunt size:5 split:together"},
	{"party", everyday, "new", gm, "forage-hunt dice:18,6,2,8,9,7,9,8,1"},
	{"charge", everyday, "new", gm, "track wounded dice:2,31,6,15,3,4"},
	{"expedition", everyday, "new", gm, "forage-hunt size:6 split:alone attempts:6"},
	{"butcher all", everyday, "new", gm, "butcher kill:all"},
	{"odds, party", everyday, "new", gm, "odds size:5 attempts:4 enough:10"},

	{"first hunt, a kill", woundings, "fight", gm, "hunt dice:18,5,3,8,6,7,2"},
	{"", 0, "fight", gm, "hunter set name:Durn ac5:5 dex:18"},
	{"", 0, "fight", gm, "hunt game:boar dice:18,6,1,8,9,1"},
	{"", 0, "fight", gm, "[Close in]"},
	{"a fight on one card", everyday, "fight", gm, "[Close in]"},
	{"", 0, "fight", gm, "hunt game:boar dice:18,6,1,8,9,8,9"},
	{"", 0, "fight", gm, "[Butcher]"},
	{"butchered and skinned", everyday, "fight", gm, "[Skin]"},
	{"help, a topic", everyday, "fight", player, "help topic:wsg"},
	{"help, other editions", everyday, "fight", player, "help topic:editions"},

	{"sheet", everyday, "table", gm, "hunter set name:Brenna weapon:long-bow wis:15 dex:14 proficiency:1 ac5:14"},
	{"scene", everyday, "table", gm, "campaign set terrain:forest season:autumn"},
	{"no game", emptyHunt, "table", gm, "hunt dice:72"},
	{"kill and wounding", woundings, "table", gm, "hunt game:deer dice:18,19,5,3,8,6,7,2"},
	{"", 0, "table", gm, "[Butcher]"},
	{"", 0, "table", gm, "[Skin]"},
	{"a whole turn", everyday, "table", gm, "[Close in]"},
	{"", 0, "table", gm, "hunt game:deer dice:18,19,5,3,8,6,7,2"},
	{"pursuit", everyday, "table", gm, "track wounded dice:2,16"},
	{"butcher", everyday, "table", gm, "butcher dice:5"},
	{"skin", everyday, "table", gm, "skin dice:18"},
	{"three attempts", everyday, "table", gm, "hunt attempts:3 dice:80,12,4,1,3,4,9,9,1,66"},
	{"large game", woundings, "table", gm, "hunt dice:18,3,6,3,8,9,7,2"},
	{"", 0, "table", player, "hunter set name:Corin"},
	{"waits for the GM", everyday, "table", player, "hunt modifier:20 terrain:hills proficiency:2"},
	{"help, player", everyday, "table", player, "help"},
	{"odds", everyday, "table", player, "odds"},
	{"larder", everyday, "table", player, "larder show"},
	{"trail", everyday, "table", player, "track trail"},
	{"house rule", everyday, "table", gm, "campaign rule key:wsg.party_penalty value:flat"},
	{"under a house rule", everyday, "table", gm, "forage-hunt weapon:sling-bullet dice:99"},
	{"campaign", everyday, "table", player, "campaign show"},
	{"", 0, "table", gm, "hunt dice:55"},
	{"amended hunt", everyday, "table", gm, "amend modifier:10"},
	{"hunger", everyday, "table", gm, "larder eat days:14"},
	{"undo", everyday, "table", gm, "undo"},
	{"log", everyday, "table", player, "log show"},

	{"stalking", everyday, "others", gm, "hunt system:oa climate:subarctic season:winter dice:4"},
	{"bagged", everyday, "others", gm, "track stalked outcome:bagged"},
	{"", 0, "others", gm, "campaign set system:percentile climate:arctic terrain:plains"},
	{"percentile, no game", emptyHunt, "others", gm, "hunt dice:40"},
	{"percentile, kill", everyday, "others", gm, "hunt rank:4 dice:97,30,16"},
	{"percentile, blunder", everyday, "others", gm, "hunt dice:2,97,40,3,4,80"},
	{"percentile, butcher", everyday, "others", gm, "butcher dice:85"},
	{"grounds", everyday, "others", gm, "grounds per:20 dice:88"},
	{"percentile, day", everyday, "others", gm, "day"},
}, sixIn("road"), []step{
	{"", 0, "road", gm, "campaign set terrain:hills season:autumn"},
	{"plan", everyday, "road", gm, "plan days:12"},
	{"first day", dayForSix, "road", gm, "day"},
	{"second day", dayForSix, "road", gm, "day"},
	{"third day", dayForSix, "road", gm, "day"},
	{"forage", everyday, "road", gm, "forage hunter:Cleo"},
	{"long forage", everyday, "road", gm, "forage hunter:Cleo attempts:8"},
	{"fish", everyday, "road", gm, "fish hunter:Dora attempts:3 net:true"},
	{"hunt and gather", everyday, "road", gm, "forage-hunt"},
	{"desert days", everyday, "road", gm, "day days:30 terrain:desert season:summer"},
	{"half rations", everyday, "road", gm, "day rations:half"},
	{"log by day", everyday, "road", player, "log show since:1"},
	{"help, travelling GM", everyday, "road", gm, "help"},
	{"help, journey", everyday, "road", gm, "help topic:journey"},
}, sixIn("charge"), []step{
	{"", 0, "charge", gm, "campaign set fishing:good"},
	{"day with a charge and a spot", dayForSix, "charge", gm, "day dice:1,19,6,1,7,1,99,99,99"},
	{"", 0, "charge", gm, "undo"},
	{"", 0, "charge", gm, "campaign set reset:true"},
	{"day with two charges", dayForSix, "charge", gm, "day dice:1,19,6,1,7,1,1,6,1,7,1,99,99"},
}, sixIn("desert"), []step{
	{"", 0, "desert", gm, "hunter set name:Maximus conjures-water:8"},
	{"party", everyday, "desert", gm, "party followers:4 animals:6_horses,_2_mules waterskins:180"},
	{"", 0, "desert", gm, "larder adjust preserved:60 fodder:200"},
	{"heavy route", everyday, "desert", gm, "plan route:3_hills,_6_desert,_town,_4_forest_river"},
	{"desert day", desertDay, "desert", gm, "day terrain:desert"},
	{"skins low", desertDay, "desert", gm, "[Next day]"},
	{"animals dry", desertDay, "desert", gm, "[Next day]"},
	{"fodder gone", desertDay, "desert", gm, "[Next day]"},
	{"digging", desertDay, "desert", gm, "day halt:true"},
	{"amended day", everyday, "desert", gm, "amend water:plenty"},
	{"stores", everyday, "desert", player, "larder show"},
	{"parched", everyday, "desert", gm, "larder eat days:20"},
	{"town", dayForSix, "desert", gm, "day terrain:town"},
	{"run of days", everyday, "desert", gm, "day terrain:forest days:8"},
	{"diary", everyday, "desert", player, "log show since:1"},
	{"help, water", everyday, "desert", player, "help topic:water"},
}, sixIn("readme"), []step{
	{"", 0, "readme", gm, "party animals:2_pack_camels waterskins:60"},
	{"", 0, "readme", gm, "campaign set terrain:hills season:autumn"},
	{"README plan", everyday, "readme", gm, "plan route:3_hills,_6_desert,_town,_4_forest_river"},
	{"README day", dayForSix, "readme", gm, "day"},
	{"README hunt", woundings, "readme", gm, "hunt hunter:Rae"},
})

// sixIn saves a party of six with some rations.
func sixIn(server string) (steps []step) {
	for _, line := range []string{
		"hunter set name:Rae weapon:long-bow proficiency:1 wis:14 dex:15 ac5:14 job:hunt",
		"hunter set name:Hal weapon:long-bow job:hunt",
		"hunter set name:Dora weapon:sling-bullet job:hunt",
		"hunter set name:Tomkin weapon:short-bow job:hunt",
		"hunter set name:Cleo weapon:none forager:true",
		"hunter set name:Maximus weapon:melee",
		"larder adjust preserved:20",
	} {
		steps = append(steps, step{server: server, caller: gm, line: line})
	}
	return steps
}
