package tell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
)

// A spell is days in a row that have the same news.
type spell struct {
	days []camp.Day
	news string
	icon reply.Icon
}

func (s spell) String() string { return daysFrom(s.days[0].Number, len(s.days)) + ": " + s.news }

// spellsOf takes days so many at a time, and joins those with the same news.
func (j Journey) spellsOf(days []camp.Day, together int) (spells []spell) {
	for some := range slices.Chunk(days, together) {
		next := spell{days: some}
		next.news, next.icon = j.newsOf(some)
		isUneventful := next.icon == reply.Camp || next.icon == reply.Fail
		if last := len(spells) - 1; last >= 0 && isUneventful && j.repeats(spells[last], next) {
			next.days = slices.Concat(spells[last].days, some)
			next.news, _ = j.newsOf(next.days)
			spells = spells[:last]
		}
		spells = append(spells, next)
	}
	return spells
}

func (j Journey) repeats(earlier, next spell) bool {
	news, _ := j.newsOf(earlier.days[max(0, len(earlier.days)-len(next.days)):])
	return news == next.news
}

// diary has a line for each of several days.
func (j Journey) diary(days []camp.Day) (lines []string) {
	if len(days) == 1 {
		return nil
	}
	for _, s := range j.spellsOf(days, 1) {
		lines = append(lines, s.String())
	}
	return lines
}

// sumUpDays is the diary with each day's food, and with days sharing lines if there are too many for a card.
func (j Journey) sumUpDays(days []camp.Day) (lines []reply.Line) {
	const room = 10
	spells := j.spellsOf(days, 1)
	if len(spells) > room {
		spells = j.spellsOf(days, (len(days)+room-1)/room)
	}
	if len(spells) == 1 { // the outcome has said it
		spells = nil
	}
	for _, s := range spells {
		gained := gainedOn(s.days)
		lines = append(lines, reply.Line{Icon: s.icon, Text: s.String() + prose.If(gained > 0, fmt.Sprintf(" (+%d)", gained), "")})
	}
	return append(lines, injuriesIn(days, "")...)
}

func gainedOn(days []camp.Day) (gained int) {
	for i := range days {
		gained += days[i].Gained
	}
	return gained
}

// sumUpWorkers says what each brought in. The less room the card has, the less it says of how.
func (j Journey) sumUpWorkers(day camp.Day, news string, hasCharge bool) (lines []reply.Line) {
	add := func(icon reply.Icon, text string) {
		if text != "" {
			lines = append(lines, reply.Line{Icon: icon, Text: text})
		}
	}
	byJob := map[camp.Job][]haul{}
	var out []haul
	var idle []string
	fromEarlierKills := day.Gained
	for _, h := range haulsOf(day) {
		fromEarlierKills -= h.food
		if h.wentOut {
			out = append(out, h)
			byJob[h.job] = append(byJob[h.job], h)
		} else {
			idle = append(idle, h.worker.Name)
		}
	}
	switch {
	case hasCharge:
		add(reply.Food, listHauls(slices.DeleteFunc(out, func(h haul) bool { return h.food == 0 }), ", ", haul.inBrief))
	case len(byJob) > 1 && !slices.ContainsFunc(out, haul.isAnything):
		add(reply.Shot, "Nobody finds any food")
	default:
		inFull := func(h haul) string { return h.describe(h.news() == news) }
		hunters := listHauls(byJob[camp.Hunting], "; ", inFull)
		if utf8.RuneCountInString(hunters) > j.roomForHunters(len(byJob)) {
			hunters = listHauls(byJob[camp.Hunting], ", ", haul.inBrief)
		}
		add(reply.Shot, hunters)
		add(reply.Plants, listHauls(byJob[camp.Foraging], ", ", inFull))
		add(reply.Fish, listHauls(byJob[camp.Fishing], ", ", inFull))
	}
	add(reply.Knife, prose.If(fromEarlierKills > 0, strconv.Itoa(fromEarlierKills)+" from earlier kills", ""))
	add(reply.Camp, j.whoStayed(day, idle))
	return append(lines, injuriesIn([]camp.Day{day}, news)...)
}

// roomForHunters is how many characters they have, on a card that has so many jobs.
func (j Journey) roomForHunters(jobs int) int {
	const phoneLine = 32
	if jobs > 2 || j.Needs.Fodder > 0 || !j.Needs.Source.Sure {
		return 2 * phoneLine
	}
	return 3 * phoneLine
}

// listHauls describes each haul, and then names together those who have none.
func listHauls(hauls []haul, separator string, describe func(haul) string) string {
	var found, unlucky []string
	for _, h := range hauls {
		if h.isAnything() {
			found = append(found, describe(h))
		} else {
			unlucky = append(unlucky, h.worker.Name)
		}
	}
	if len(unlucky) == 0 {
		return strings.Join(found, separator)
	}
	return strings.Join(found, separator) + prose.If(len(found) > 0, "; ", "") + strings.Join(unlucky, ", ") + ": nothing"
}

func (h haul) isAnything() bool { return h.food+h.fish+len(h.killed)+len(h.wounded) > 0 }

func (h haul) inBrief() string {
	endsInAFigure := strings.TrimRight(h.worker.Name, "0123456789") != h.worker.Name
	return h.worker.Name + prose.If(endsInAFigure, " gets ", " ") + strconv.Itoa(h.food)
}

func (j Journey) whoStayed(day camp.Day, idle []string) string {
	switch place := j.Rules.PlaceOf(j.Scene); {
	case place == camp.Town:
		return "The town feeds and waters everyone"
	case place != camp.Country:
		return ""
	case len(day.Turns) == 0 && day.HadEnough:
		return "There is food enough, so nobody goes out"
	case len(day.Turns) == 0:
		return "Nobody goes out"
	case len(idle) > 0:
		return "In camp: " + strings.Join(idle, ", ")
	}
	return ""
}

// describe writes "Rae 8, from 6 pigeons".
func (h haul) describe(isTheNews bool) string {
	text := h.inBrief()
	switch {
	case isTheNews && len(h.killed) < 2:
	case h.job == camp.Fishing && h.fish > 0:
		text += fmt.Sprintf(", from %d fish", h.fish)
	case len(h.killed) > 0:
		text += ", from " + h.killed.String()
	case len(h.wounded) > 0:
		return h.worker.Name + " wounds " + h.wounded.String()
	}
	if len(h.wounded) > 0 {
		text += ", and wounds " + h.wounded.String()
	}
	return text
}

// injuriesIn has a line for each worker who was hurt, unless that is the news.
func injuriesIn(days []camp.Day, news string) (lines []reply.Line) {
	for _, worker := range days[0].Workers {
		harm := injuryOver(days, worker.Hunter)
		if text := worker.Name + " " + harm.taken(); harm.hurts() && text != news {
			lines = append(lines, reply.Line{Icon: reply.Hurt, Text: text})
		}
	}
	return lines
}

func injuryOver(days []camp.Day, worker *camp.Hunter) (total injury) {
	for _, day := range days {
		for _, turn := range day.Turns {
			if turn.Worker == worker && turn.Hunted != nil {
				total.add(turn.Hunted)
			}
		}
	}
	return total
}
