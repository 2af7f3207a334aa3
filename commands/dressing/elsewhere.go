package dressing

import (
	"cmp"
	"fmt"
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/percentile"
)

// describeKill makes up a lot for a kill that the bot did not roll.
func (o *order) describeKill(in engine.Input) error {
	system := ask.RuleSystem(in)
	killed := rules.Animal{Name: "carcass"}
	if animal.In(in.Typed) {
		killed = ask.AnimalCalled(in, animal.Value(in.Typed))
	}
	if killed.Size == "" && o.Task == camp.Butchering && !food.In(in.Typed) {
		return refuseUnlisted(in.Book, system, killed.Name)
	}
	killed.Size = cmp.Or(killed.Size, in.Book.OA.UnknownSize) // a lot has one, though nothing here depends on it
	if o.Task == camp.Skinning && !killed.Species().HasHide() {
		return reply.Refuse("Birds have no hide. `/butcher` the %s instead.", killed.Name)
	}
	if !food.In(in.Typed) {
		in.Notes.RestsOn("sizes", string(killed.Size), "food")
		if system == camp.Percentile {
			in.Notes.RestsOn("percentile.game_table")
		}
	}
	listed := food.Or(in.Typed, system.Worth(&in.Camp.Rules, killed))
	claim := prose.A(killed.Name) + " killed elsewhere"
	if o.Task == camp.Butchering {
		claim += ", worth " + prose.Food(listed)
	}
	in.Notes.Explain(animal, claim)
	in.Notes.Explain(food, claim)
	o.elsewhere = new(ask.SavedScene(in))
	o.lots = []camp.Lot{in.Camp.NewLot(system, *o.elsewhere, killed.Species(), 1, listed)}
	return nil
}

// refuseUnlisted asks what an animal is worth, as its name says nothing of its size.
func refuseUnlisted(book *configs.Book, system camp.System, name string) error {
	guess := ""
	if choice, among := words.Choose(name, ask.SpeciesNames(book)); choice != "" || len(among) > 0 {
		guess = " Did you mean " + cmp.Or(choice, prose.Or(among...)) + "?"
	}
	return reply.Refuse("The rules list no “%s”.%s Add `food`: how many people it would feed for a day. %s.",
		name, guess, usualFood(book, system))
}

func usualFood(book *configs.Book, system camp.System) string {
	if system != camp.Percentile {
		sizes := book.Sizes
		return fmt.Sprintf("A small animal is %d, a medium one %d and a large one %d", sizes.S.Food, sizes.M.Food, sizes.L.Food)
	}
	each := func(game percentile.Game) int { return max(1, game.Food/game.Count) }
	byWorth := func(a, b percentile.Game) int { return each(a) - each(b) }
	least := slices.MinFunc(book.Percentile.GameTable, byWorth)
	most := slices.MaxFunc(book.Percentile.GameTable, byWorth)
	return fmt.Sprintf("%s is %d, and %s %d", prose.Capital(prose.A(least.Animal)), each(least), prose.A(most.Animal), each(most))
}
