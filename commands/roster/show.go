package roster

import (
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

type sheetResult struct {
	Name  string            `json:"name"`
	Away  bool              `json:"away"`
	Sheet map[string]string `json:"sheet"`
}

func savedValues(hunter party.Hunter) string {
	var values []string
	for _, declared := range party.Sheet {
		if o := declared.Declaration(); hunter.Sheet[o.Name] != "" {
			values = append(values, o.Say(hunter.Sheet[o.Name]))
		}
	}
	return strings.Join(values, ", ")
}

// sheet shows what is saved, and what it comes to in the systems that it is for.
func (r roster) sheet(c *call.Call, hunter party.Hunter) reply.Reply {
	answer := reply.Reply{
		Outcome: hunter.Name,
		Scene:   []string{"Played by " + reply.Person(hunter.Owner) + prose.If(hunter.Away, "; away", "")},
		Result:  reply.ResultOf(sheetResult{hunter.Name, hunter.Away, hunter.Sheet}),
	}
	if values := savedValues(hunter); values != "" {
		answer.Sections = append(answer.Sections, reply.List("", prose.Capital(values)))
	}
	for _, system := range r.For(c, hunter) {
		derived := c.Assuming(func() string { return system.Describe(c, party.Join(c, hunter)) })
		answer.Sections = append(answer.Sections, reply.List("In "+system.Name, prose.Capital(derived)))
	}
	return answer
}

func (r roster) show(c *call.Call) (reply.Reply, error) {
	if name.Typed(c) {
		hunter, err := existing(c)
		if err != nil {
			return reply.Reply{}, err
		}
		return r.sheet(c, hunter), nil
	}
	person, err := owner(c)
	if err != nil {
		return reply.Reply{}, err
	}
	var hunters []party.Hunter
	if c.IsGM() && !player.Typed(c) {
		hunters = party.Roster(c)
	} else {
		hunters = ownedBy(c, person)
	}
	if len(hunters) == 1 {
		return r.sheet(c, hunters[0]), nil
	}
	if len(hunters) == 0 {
		return reply.Reply{Outcome: "No hunters are saved", Next: []string{reply.Text("Save one with `/hunter set name:Brenna weapon:long-bow`, or just `/hunt`.")}}, nil
	}
	var lines []string
	var result struct {
		Hunters []sheetResult `json:"hunters"`
	}
	c.Campaign.MeetEveryone()
	for _, hunter := range hunters {
		inUse, values := hunter.Owner == c.Me.Number && words.Fold(hunter.Name) == c.Me.Hunter, savedValues(hunter)
		lines = append(lines, hunter.Name+" ("+reply.Person(hunter.Owner)+prose.If(hunter.Away, ", away", "")+prose.If(inUse, ", used last", "")+")"+prose.If(values == "", "", ": ")+values)
		result.Hunters = append(result.Hunters, sheetResult{hunter.Name, hunter.Away, hunter.Sheet})
	}
	return reply.Reply{Outcome: prose.Count(len(hunters), "saved hunter"), Sections: []reply.Section{reply.List("", lines...)}, Result: reply.ResultOf(result)}, nil
}
