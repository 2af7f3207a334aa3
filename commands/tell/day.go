package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
)

// A Journey is what the telling of days needs to know of how they were asked for.
type Journey struct {
	Stay
	camp.Land
	Party camp.Group
	Halt  bool
	// Water is what the GM has said of it, and Days is how many were asked for.
	Water string
	Days  int
	// SpotIsKnown says that the fishing is as the GM has set it, and so goes without saying.
	SpotIsKnown bool
	// Grounds are as the asker may know them.
	Grounds camp.Grounds
}

// NewJourney gathers what there is to tell of so many days of a journey.
func NewJourney(r *camp.Rules, j *camp.Journey, days int, grounds camp.Grounds) Journey {
	stay := Stay{Company: Company{r, j.Diners}, Scene: j.Hunt.Scene}
	stay.Needs = r.NeedsOf(j.Diners, stay.Scene, j.Water, j.Halt)
	stay.OnTheRoad = r.NeedsOnTheRoad(j.Diners, stay.Scene, j.Water)
	return Journey{Stay: stay, Land: j.Land, Party: j.Party, Halt: j.Halt, Water: j.Water, Days: days, Grounds: grounds}
}

type dayResult struct {
	Days   int `json:"days"`
	Gained int `json:"gained"`
	mealFigures
	stockFigures
}

// Days tells a run of days. The caller adds the buttons that go on from it.
func Days(v *prose.Voice, j Journey, p camp.Travelled) reply.Reply {
	j.restsOn(v, p.Days[0].Rota)
	books := newLedger(j.Stay, p.Passage, upkeepsOf(p.Days), gainedOn(p.Days))
	news, icon := j.newsOf(p.Days)
	card := reply.Reply{
		Outcome: daysFrom(p.Days[0].Number, len(p.Days)) + ": " + news,
		Tone:    toneOf(p, books, icon),
		Caption: j.caption(),
		Account: j.account(v, p.Days),
		Diary:   j.diary(p.Days),
		ForGM:   HiddenGrounds(j.Grounds),
		Result: reply.ResultOf(dayResult{
			Days:         len(p.Days),
			Gained:       books.gained,
			mealFigures:  books.mealFigures(),
			stockFigures: figuresOfStock(p.After),
		}),
	}
	var lines []reply.Line
	if len(p.Days) == 1 {
		lines = j.sumUpWorkers(p.Days[0], news, len(p.Waiting) > 0)
	} else {
		lines = j.sumUpDays(p.Days)
	}
	if lines = append(lines, smokingIn(p.Days)...); len(lines) > 0 {
		card.Sections = []reply.Section{{Lines: lines}}
	}
	books.addTo(v, &card)
	j.explainJobs(&card, p.Days[0])
	if len(p.LetGo) > 0 {
		card.Next = append(card.Next, fmt.Sprintf("Wounded and let go, as large game fights back: %v.", bagOfWounded(p.LetGo)))
	}
	if p.Stop != camp.Arrived {
		toGo := prose.Count(j.Days-len(p.Days), "day")
		card.Next = append(card.Next, fmt.Sprintf("Stopped with %s to go%s.", toGo, whyStopped[p.Stop]))
	}
	woundedAnimals.offer(&card, p.Waiting...)
	return card
}

var whyStopped = map[camp.Stop]string{
	camp.WentShort:      ", after going short",
	camp.GrievouslyHurt: ": someone is grievously hurt",
	camp.OutOfDice:      ": that is as many dice as one command rolls",
}

func smokingIn(days []camp.Day) []reply.Line {
	smoked := 0
	for i := range days {
		smoked += days[i].Smoked
	}
	if smoked == 0 {
		return nil
	}
	return []reply.Line{{Icon: reply.Food, Text: fmt.Sprintf("%d smoked, so that it keeps", smoked)}}
}

func toneOf(p camp.Travelled, books *ledger, news reply.Icon) reply.Tone {
	switch {
	case books.anyDay((*camp.Upkeep).WentShort) || p.LastDay().Grievous:
		return reply.Danger
	case books.gained+books.Conjured < books.Eaten || len(p.After.People) > 0 || news == reply.Hurt:
		return reply.Mixed
	}
	return reply.Good
}

// restsOn notes the rules that any day's work depends on, the choice of jobs included.
func (j Journey) restsOn(v *prose.Voice, rota camp.Rota) {
	v.RestsOn("day.twilight_hours")
	v.RestsOn("day.enough_days")
	v.RestsOn("day.percentile_skins_from")
	v.RestsOn("butchering.required")
	v.RestsOn("sizes")
	RestsOnKeeping(v, j.Scene)
	if j.Rules.PlaceOf(j.Scene) != camp.Country {
		rota.Workers = nil // nobody's weapon or scores matter
	}
	restsOnJobs(v, &j.Hunt, j.Fishing, rota.Workers)
	outlastsTwilight := j.Hours > v.Rules.Day.TwilightHours && !j.Scene.Dark()
	if outlastsTwilight && j.Hunt.System == camp.WSG {
		v.RestsOn("wsg.time", rules.Daytime)
	}
}

// caption says where the party travels, and whatever is unusual in how.
func (j Journey) caption() []string {
	where := j.Scene
	if !where.Dark() {
		where.Time = ""
	}
	return append([]string{prose.Scene(where)}, j.manner()...)
}

func (j Journey) manner() (unusual []string) {
	note := func(is bool, what string) {
		if is {
			unusual = append(unusual, what)
		}
	}
	usualHours := j.Rules.Day.Hours
	if j.Halt {
		usualHours = j.Rules.Day.HaltHours
	}
	if j.Rules.PlaceOf(j.Scene) != camp.Town {
		note(j.Halt, "a halt")
		note(j.Hours != usualHours, prose.Count(j.Hours, "hour"))
		note(j.Fishing != "" && !j.SpotIsKnown, j.Fishing+" fishing")
		note(j.Water != "" && j.Water != j.Rules.WaterIn(j.Scene, ""), prose.Water(j.Water))
		note(j.Half, "half rations")
		note(j.PeopleFirst, "people drink first")
	}
	return unusual
}

// explainJobs says why anyone does not do what they would be expected to.
func (j Journey) explainJobs(card *reply.Reply, day camp.Day) {
	inTheCountry := j.Rules.PlaceOf(j.Scene) == camp.Country
	system := j.Hunt.System
	var reasons []string
	names := map[string][]string{}
	for i, w := range day.Workers {
		hindrance := system.Hindrance(j.Rules, camp.Group{w.Hunter})
		why := ""
		switch {
		case len(day.Turns) == 0 && day.HadEnough, j.Hours == 0, day.Jobs[i] == w.Job:
		case w.Job == camp.Fishing && j.Fishing == "":
			why = "fish: there is no spot"
		case w.Job == camp.Fishing:
			why = "fish: the spot is " + prose.If(w.Fishing > 0, "taken", "fished out")
		case !inTheCountry:
		case w.Job == camp.Foraging:
			why = "forage: nothing grows here"
		case system.Traits().LeavesTheShot && hindrance == camp.Unhindered:
			card.Scene = []string{"Nobody hunts on the march, as these rules leave each shot to the table. Press Hunt to stalk."}
		case w.Job == camp.Hunting:
			why = "hunt: " + j.whyNotHunt(w.Hunter, hindrance)
		}
		if why != "" && names[why] == nil {
			reasons = append(reasons, why)
		}
		names[why] = append(names[why], w.Name)
	}
	const named = 3
	for _, why := range reasons {
		card.Notes = append(card.Notes, prose.UpTo(named, names[why])+" cannot "+why)
	}
}

func (j Journey) whyNotHunt(hunter *camp.Hunter, hindrance camp.Hindrance) string {
	switch {
	case hindrance == camp.NoProficiency:
		return "no proficiency"
	case hindrance != camp.Unhindered:
		return "no weapon for it"
	case j.Hunt.System.Minutes(j.Rules) >= camp.WholeDay:
		return "it takes a whole day"
	case !hunter.CanSee(j.Scene):
		return "no night vision"
	}
	return "there is no game here"
}
