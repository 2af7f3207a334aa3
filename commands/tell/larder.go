package tell

import (
	"cmp"
	"fmt"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/camp"
	"huntbot/rules/larder"
)

type stockFigures struct {
	Day          int `json:"day"`
	Fresh        int `json:"fresh"`
	Preserved    int `json:"preserved"`
	Gallons      int `json:"gallons"`
	Fodder       int `json:"fodder"`
	Hungry       int `json:"hungry"`
	Thirsty      int `json:"thirsty"`
	AnimalsShort int `json:"animals_short"`
}

func figuresOfStock(s camp.Stock) stockFigures {
	worst := s.People.Worst()
	return stockFigures{
		Day:          s.Day,
		Fresh:        s.Larder.Fresh(),
		Preserved:    s.Larder.Preserved,
		Gallons:      s.Skins.Gallons,
		Fodder:       s.Fodder,
		Hungry:       worst.Hunger.Days(),
		Thirsty:      worst.Thirst,
		AnimalsShort: s.AnimalsShort,
	}
}

// Figures is the --json result of every larder command.
type Figures struct {
	stockFigures
	Carcasses int `json:"carcasses"`
}

// FiguresOf sums up a stock, and the kills that wait beside it.
func FiguresOf(s camp.Stock, backlog camp.Backlog) Figures {
	return Figures{stockFigures: figuresOfStock(s), Carcasses: backlog.GoodOn(s.Day)}
}

// LarderNow is the total for any reply that changed the larder.
func LarderNow(food larder.Larder) reply.Total {
	return reply.Total{Kind: reply.LarderTotal, Text: "Larder now: " + describeFood(food)}
}

func describeFood(food larder.Larder) string {
	switch fresh := food.Fresh(); {
	case food.Total() == 0:
		return "empty"
	case food.Preserved == 0:
		return prose.Food(fresh) + " fresh"
	case fresh == 0:
		return prose.Food(food.Preserved) + " preserved"
	default:
		return fmt.Sprintf("%s (%d fresh, %d preserved)", prose.Food(food.Total()), fresh, food.Preserved)
	}
}

// Hides has a line for each animal, of hides that are sorted.
func Hides(hides []camp.Hides) (lines []string) {
	const shown = 15
	var kinds []string
	for i, held := range hides {
		kinds = append(kinds, fmt.Sprintf("%d %s", held.Count, held.Quality))
		if i == len(hides)-1 || hides[i+1].Animal != held.Animal {
			lines = append(lines, prose.Capital(cmp.Or(held.Animal, "other"))+": "+prose.And(kinds...))
			kinds = nil
		}
	}
	return prose.AndMore(lines, shown, len(lines))
}
