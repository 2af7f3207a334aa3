package tell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/water"
)

// A Stay is who lives on the stores, where, and what a day there takes.
type Stay struct {
	Company
	Scene rules.Scene
	Needs camp.Needs
	// OnTheRoad is the needs by which the stores are said to last.
	OnTheRoad camp.Needs
}

// restsOn notes the rules for what is needed.
func (s Stay) restsOn(v *prose.Voice, countsWater bool) {
	v.RestsOn("larder.eaten_per_day")
	for _, team := range s.Animals {
		v.RestsOn("pack_animals.kinds", team.Kind)
		v.RestsOn("pack_animals.graze_from")
		v.RestsOn("pack_animals.fodder_pounds")
		v.RestsOn("forage.chance", s.Scene.Climate, s.Scene.Terrain, s.Scene.Season)
	}
	if !countsWater {
		return
	}
	v.RestsOn("water.pints", s.Scene.Climate, s.Scene.Terrain, s.Scene.Season)
	keys := []string{"scarce_in", "none_in", "always_found_in", "pints_in_a_gallon", "usual_pints", "ship_drinks_as"}
	if !s.Needs.Source.Sure {
		keys = append(keys, "searches", "dig_in", "digs", "dig_chance", "thirsty_days")
		v.RestsOn("water.chance", s.Scene.Climate, s.Scene.Terrain, s.Scene.Season)
	}
	for _, key := range keys {
		v.RestsOn("water", key)
	}
}

// A ledger adds up what some days did to the stores.
type ledger struct {
	Stay
	camp.Passage
	days []*camp.Upkeep
	camp.Meals
	gained int
	// These are gallons.
	filled, waterConjured, drunk int
	// fodderEaten is pounds.
	fodderEaten int
}

func newLedger(stay Stay, passage camp.Passage, days []*camp.Upkeep, gained int) *ledger {
	l := &ledger{Stay: stay, Passage: passage, days: days, gained: gained}
	for _, day := range days {
		l.Add(day.Meals)
		l.waterConjured += day.Drinks.Conjured
		l.drunk += day.Drinks.Drunk
		l.fodderEaten += day.Fodder
		if day.Search.Found {
			l.filled += day.Drinks.After.Gallons - day.Drinks.Before.Gallons
		}
	}
	return l
}

type mealFigures struct {
	Eaten    int `json:"eaten"`
	Conjured int `json:"conjured"`
	Spoiled  int `json:"spoiled"`
	Short    int `json:"short"`
}

func (l *ledger) mealFigures() mealFigures {
	return mealFigures{Eaten: l.Eaten, Conjured: l.Conjured, Spoiled: l.Spoiled, Short: l.Short}
}

func (l *ledger) anyDay(was func(*camp.Upkeep) bool) bool { return slices.ContainsFunc(l.days, was) }

// addTo gives a card its lines of magic, water and fodder, the sum of its food, and how everyone has fared.
func (l *ledger) addTo(v *prose.Voice, card *reply.Reply) {
	l.restsOn(v, l.After.Skins.Counted())
	if lines := slices.Concat(l.magicLine(), l.waterLine(), l.fodderLine()); len(lines) > 0 {
		card.Sections = append(card.Sections, reply.Section{Lines: lines})
	}
	card.Totals = append([]reply.Total{{Kind: reply.FoodSum, Text: l.foodSum()}}, reply.Totals(l.wants(v)...)...)
	if l.FirstDry {
		lack := prose.If(l.Needs.Source.Supply == water.None, "There is no water here.", "Water is scarce here.")
		card.Next = append(card.Next, lack+reply.Text(" To count it, give the gallons that the party can carry: `/party waterskins:40`."))
	}
}

// sum writes "104 + 26 - 10 eaten = ", or nothing if the amount has not been touched.
func sum(before int, terms ...string) string {
	if changes := strings.Join(terms, ""); changes != "" {
		return strconv.Itoa(before) + changes + " = "
	}
	return ""
}

func (l *ledger) foodSum() string {
	changes := sum(l.Before.Larder.Total(),
		prose.Term(l.gained, ""),
		prose.Term(l.Conjured, prose.If(l.gained > 0, "conjured", "")),
		prose.Term(-l.Eaten, "eaten"),
		prose.Term(-l.Spoiled, "spoiled"))
	if changes == "" && l.After.Larder.Total() == 0 {
		return "Food: none"
	}
	return "Food: " + changes + strconv.Itoa(l.After.Larder.Total()) + foodLasts(l.After, l.OnTheRoad)
}

func (l *ledger) magicLine() []reply.Line {
	var names, made []string
	for _, hunter := range l.Hunters {
		if (l.Conjured > 0 && hunter.ConjuresFood > 0) || (l.waterConjured > 0 && hunter.ConjuresWater > 0) {
			names = append(names, hunter.Name)
		}
	}
	if l.Conjured > 0 {
		made = append(made, strconv.Itoa(l.Conjured)+prose.If(l.waterConjured > 0, " food", ""))
	}
	if l.waterConjured > 0 {
		made = append(made, prose.Gallons(l.waterConjured))
	}
	if len(made) == 0 {
		return nil
	}
	const named = 3
	text := prose.UpTo(named, names) + prose.If(len(names) == 1, " conjures ", " conjure ") + prose.And(made...)
	return []reply.Line{{Icon: reply.Magic, Text: text}}
}

// waterLine is left out on a day that neither looks for water nor changes what is in the skins.
func (l *ledger) waterLine() []reply.Line {
	searched := l.anyDay(func(day *camp.Upkeep) bool { return day.Search.Rolled() })
	wentShort := l.anyDay(func(day *camp.Upkeep) bool { return day.Drinks.PeopleShort || day.Drinks.AnimalsShort })
	found := l.anyDay(func(day *camp.Upkeep) bool { return day.Search.Found })
	if !searched && !wentShort && l.filled == 0 && l.After.Skins == l.Before.Skins {
		return nil
	}
	left := prose.Gallons(l.After.Skins.Gallons) + waterLasts(l.After.Skins, l.Needs)
	lead := prose.If(searched && !found, "None found. ", "")
	changes := sum(l.Before.Skins.Gallons, prose.Term(l.filled, "found"), prose.Term(l.waterConjured, ""), prose.Term(-l.drunk, "drunk"))
	text := lead + changes + left
	switch {
	case found && l.drunk == 0:
		text = prose.If(searched, "Water found. ", "") + "Skins filled: " + left
	case l.After.Skins.Gallons+l.drunk == 0:
		text = lead + "The skins are empty"
	case len(l.days) == 1 && l.days[0].Drinks.PeopleShort:
		text = lead + fmt.Sprintf("Only %d to drink, of the %s needed", l.drunk, prose.Gallons(l.Needs.Water.People))
	}
	if l.ShouldDig(l.After.Skins) {
		text += ". A halt can dig"
	}
	return []reply.Line{{Icon: reply.Water, Text: text}}
}

func (l *ledger) fodderLine() []reply.Line {
	if l.Needs.Fodder == 0 {
		return nil
	}
	text := "Fodder: " + prose.If(l.After.Fodder == 0, "none left", prose.Pounds(l.After.Fodder)) + fodderLasts(l.After.Fodder, l.Needs)
	if lacking := len(l.days)*l.Needs.Fodder - l.fodderEaten; lacking > 0 {
		text = reply.Text("%s short. To add some: `/larder adjust fodder:%d`", prose.Pounds(lacking), l.Needs.Fodder)
	}
	return []reply.Line{{Icon: reply.Animals, Text: text}}
}

// wants says how everyone now is, or else who was past a limit on an earlier one of the days.
func (l *ledger) wants(v *prose.Voice) []string {
	now := l.After.Condition
	if now.AnimalsShort == 1 { // the outcome or a line has said so
		now.AnimalsShort = 0
	}
	lines := l.describe(now)
	wasHungry := l.Before.People.Worst().Hunger > 0 || l.anyDay(func(day *camp.Upkeep) bool { return day.People.Worst().Hunger > 0 })
	if wasHungry {
		v.RestsOn("hunger")
	}
	if wasHungry && now.People.Worst().Hunger == 0 {
		lines = append(lines, "Nobody is hungry any more")
	}
	return append(lines, l.pastLimits(l.passedEarlier(), "went", "went")...)
}

// passedEarlier gives the worst that each has been on any of the days, of whatever they are not past the limit for now.
func (l *ledger) passedEarlier() (worst camp.Wants) {
	at := map[int]int{}
	for _, day := range l.days[:len(l.days)-1] {
		for _, w := range day.People {
			if _, seen := at[w.Since]; !seen {
				at[w.Since] = len(worst)
				worst = append(worst, w)
			}
			worst[at[w.Since]].Want = camp.Wants{worst[at[w.Since]], w}.Worst()
		}
	}
	for i, w := range worst {
		now := camp.Wants{{Since: w.Since, Want: l.After.People.Of(w.Since)}}
		if len(l.starving(now)) > 0 {
			worst[i].Hunger = 0
		}
		if len(l.parched(now)) > 0 {
			worst[i].Thirst = 0
		}
	}
	return worst
}
