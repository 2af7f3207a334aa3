package tell

import (
	"fmt"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// A Journey is what the telling of days needs to know of how they were asked for.
type Journey struct {
	*camp.Journey
	// Days is how many were asked for.
	Days int
	// Grounds are as the asker may know them.
	Grounds camp.Grounds
}

type dayResult struct {
	Days      int `json:"days"`
	Gained    int `json:"gained"`
	Eaten     int `json:"eaten"`
	Spoiled   int `json:"spoiled"`
	Short     int `json:"short"`
	Day       int `json:"day"`
	Hungry    int `json:"hungry"`
	Fresh     int `json:"fresh"`
	Preserved int `json:"preserved"`
}

func dayResultOf(p camp.Travelled) dayResult {
	total := dayResult{
		Days:      len(p.Days),
		Day:       p.After.Day,
		Hungry:    p.After.Hunger.Days(),
		Fresh:     p.After.Larder.Fresh(),
		Preserved: p.After.Larder.Preserved,
	}
	for _, day := range p.Days {
		total.Gained += day.Gained
		total.Eaten += day.Eaten
		total.Spoiled += day.Spoiled
		total.Short += day.Short
	}
	return total
}

// Days tells a run of days. The caller adds the buttons that go on from it.
func Days(v *prose.Voice, j Journey, p camp.Travelled) reply.Reply {
	j.restsOn(v, p.Days[0].Rota)
	total := dayResultOf(p)
	card := reply.Reply{
		Outcome:  daysOf(p.Days) + ": " + fed(j.Diners, total.Short),
		Tone:     toneOf(p, total),
		Caption:  j.caption(),
		Sections: []reply.Section{{Lines: j.summary(p)}},
		Account:  j.account(v, p.Days),
		Totals:   []reply.Total{{Text: sumOfDays(p, total)}, lasts(p.After, v.Rules.Need(j.Diners))},
		ForGM:    HiddenGrounds(j.Grounds),
		Result:   reply.ResultOf(total),
	}
	hunger := hungerByDay{p.Before.Hunger}
	for _, day := range p.Days {
		hunger = append(hunger, day.Hunger)
	}
	card.Totals = append(card.Totals, reply.Totals(hunger.lines(v, j.Diners)...)...)
	if len(p.LetGo) > 0 {
		card.Next = append(card.Next, fmt.Sprintf("Wounded and let go, as large game fights back: %v.", bagOfWounded(p.LetGo)))
	}
	if p.Stop != camp.Arrived {
		toGo := prose.Count(j.Days-len(p.Days), "day")
		card.Next = append(card.Next, fmt.Sprintf("Stopped with %s to go: %s.", toGo, whyStopped[p.Stop]))
	}
	woundedAnimals.offer(&card, p.Waiting...)
	return card
}

var whyStopped = map[camp.Stop]string{
	camp.WentShort:      "the party went short",
	camp.GrievouslyHurt: "someone is grievously hurt",
	camp.OutOfDice:      "that is as many dice as one command rolls",
}

func daysOf(days []camp.Day) string {
	if len(days) == 1 {
		return "Day " + strconv.Itoa(days[0].Number)
	}
	return fmt.Sprintf("Days %d to %d", days[0].Number, days[len(days)-1].Number)
}

func toneOf(p camp.Travelled, total dayResult) reply.Tone {
	switch {
	case total.Short > 0 || p.LastDay().Grievous:
		return reply.Danger
	case total.Gained < total.Eaten || total.Hungry > 0:
		return reply.Mixed
	}
	return reply.Good
}

func sumOfDays(p camp.Travelled, total dayResult) string {
	sum := fmt.Sprintf("+%d found, %d eaten", total.Gained, total.Eaten)
	smoked := 0
	for _, day := range p.Days {
		smoked += day.Smoked
	}
	if smoked > 0 {
		sum += fmt.Sprintf(", %d smoked", smoked)
	}
	if total.Spoiled > 0 {
		sum += fmt.Sprintf(", %d spoiled", total.Spoiled)
	}
	return sum
}

// restsOn notes the rules that any day depends on, the choice of jobs included.
func (j Journey) restsOn(v *prose.Voice, rota camp.Rota) {
	v.RestsOn("day.twilight_hours")
	v.RestsOn("day.enough_days")
	v.RestsOn("day.percentile_skins_from")
	v.RestsOn("larder.eaten_per_day")
	v.RestsOn("butchering.required")
	v.RestsOn("sizes")
	RestsOnKeeping(v, j.Hunt.Scene)
	restsOnJobs(v, &j.Hunt, j.Water, rota.Workers)
	outlastsTwilight := j.Hours > v.Rules.Day.TwilightHours && !j.Hunt.Scene.Dark()
	if outlastsTwilight && j.Hunt.System == camp.WSG {
		v.RestsOn("wsg.time", rules.Daytime)
	}
}

// caption says where and how the party travels.
func (j Journey) caption() []string {
	where := j.Hunt.Scene
	if !where.Dark() {
		where.Time = ""
	}
	caption := []string{prose.Scene(where), prose.If(j.Halt, "a halt, ", "") + prose.Count(j.Hours, "hour")}
	if j.Water != "" {
		caption = append(caption, j.Water+" fishing")
	}
	if j.Diners.Half {
		caption = append(caption, "half rations")
	}
	return caption
}
