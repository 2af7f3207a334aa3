package ask

import (
	"cmp"
	"maps"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/pack"
)

// Train is the option that lists the party's mounts and pack animals.
var Train = engine.NewText(engine.Option{
	Name:    "animals",
	Help:    "GM: all the party's animals, such as 6 horses, 2 mules; or none",
	Max:     300,
	ForGM:   true,
	Suggest: suggestTrain,
})

const (
	trainExample = "6 horses, 2 mules"
	noAnimals    = "none"
)

// kindsOf gives each name for a kind of animal, with the kind that it means.
func kindsOf(book *configs.Book) (names []string, kinds map[string]string) {
	kinds = map[string]string{}
	for kind := range book.Pack.Kinds {
		kinds[prose.Plural(words.Spaced(kind))] = kind
	}
	for kind := range book.Pack.Kinds {
		kinds[words.Spaced(kind)] = kind
	}
	return slices.Sorted(maps.Keys(kinds)), kinds
}

// ReadTrain reads "6 horses, 2 mules", with each number before or after its animal.
func ReadTrain(book *configs.Book, text string) (train pack.Train, err error) {
	phrases := phrasesIn(text, "and", "&", "+", "plus", "with")
	if len(phrases) == 1 && slices.Contains([]string{noAnimals, "no", "no animals", "0"}, phrases[0].String()) {
		return nil, nil
	}
	isFiller := func(word string) bool { return word == "x" || word == "the" || word == "riding" }
	for i, p := range phrases {
		phrases[i] = slices.DeleteFunc(p, isFiller)
	}
	if len(slices.Concat(phrases...)) == 0 {
		return nil, reply.Refuse("`animals` names none. Write it like `animals:%s`, or `animals:none`.", trainExample)
	}
	names, kinds := kindsOf(book)
	choices := words.NewChoices(names)
	for _, p := range phrases {
		teams, err := readTeams(p, choices)
		if err != nil {
			return nil, err
		}
		for _, team := range teams {
			train = train.With(kinds[team.Kind], team.Count)
		}
	}
	tooMany := func(team pack.Team) bool { return team.Count > pack.MostOfAKind }
	if len(train) > pack.MostKinds || slices.ContainsFunc(train, tooMany) {
		return nil, reply.Refuse("`animals` can have at most %d kinds, and %d of each. List fewer.", pack.MostKinds, pack.MostOfAKind)
	}
	return train, nil
}

// readTeams reads a phrase that may hold several teams, as in "6 horses 2 mules". Its first word sets the order for them all.
func readTeams(whole phrase, names *words.Choices) (teams []pack.Team, err error) {
	var counts []int
	numbersLead := false
	for p := whole; len(p) > 0; {
		count, isANumber := p.count()
		if p[0] == "a" || p[0] == "an" {
			count, isANumber = 1, true
		}
		name, rest := p.name(names)
		switch {
		case name != "":
			teams = append(teams, pack.Team{Kind: name, Count: 1})
			p = rest
			continue
		case !isANumber:
			return nil, refuseAnimal(p[0], names)
		case count < 0 || count > pack.MostOfAKind:
			return nil, reply.Refuse("In `animals`, “%s” is not a whole number from 0 to %d. Write it like `animals:%s`.",
				words.Cut(p[0], 20), pack.MostOfAKind, trainExample)
		}
		numbersLead = numbersLead || len(teams) == 0
		owner := len(teams) - 1
		if numbersLead {
			owner++
		}
		if len(counts) > owner {
			return nil, refuseSpareNumber(whole)
		}
		counts = append(append(counts, slices.Repeat([]int{1}, owner-len(counts))...), count)
		p = p[1:]
	}
	if len(counts) > len(teams) {
		return nil, refuseSpareNumber(whole)
	}
	if !numbersLead && len(counts) > 0 && len(counts) < len(teams) {
		return nil, reply.Refuse("In `animals`, “%s” can be read two ways. Put a comma between the kinds, as in `animals:%s`.",
			words.Cut(whole.String(), 40), trainExample)
	}
	for i, count := range counts {
		teams[i].Count = count
	}
	return teams, nil
}

func refuseSpareNumber(p phrase) error {
	return reply.Refuse("In `animals`, “%s” has a number with no animal. Write it like `animals:%s`.",
		words.Cut(p.String(), 40), trainExample)
}

func refuseAnimal(word string, names *words.Choices) error {
	if _, isADog := words.Match(word, []string{"dog", "hound", "wardog"}); isADog {
		return reply.Refuse("In `animals`, “%s” will not do: a dog eats with the party, so count it in `followers`.", word)
	}
	refusal := refuseWord("animals", word, names.All, trainExample)
	refusal.Reason += reply.Text(" Another kind can be added with `/campaign rule key:pack_animals.kinds`.")
	return refusal
}

func suggestTrain(in engine.Input, typed string) []engine.Suggestion {
	if typed == "" {
		now := cmp.Or(prose.Train(*in.Camp.Train.Get()), trainExample)
		tooLong := func(list string) bool { return len(list) > engine.LongestLabel }
		return engine.SuggestFrom("", slices.DeleteFunc([]string{now, noAnimals}, tooLong))
	}
	kinds := slices.Sorted(maps.Keys(in.Book.Pack.Kinds))
	return suggestReadings(typed, append(kinds, noAnimals), func(text string) (string, error) {
		train, err := ReadTrain(in.Book, text)
		return cmp.Or(prose.Train(train), noAnimals), err
	})
}

// CheckTrain refuses animals of a kind that house rules have since taken away, as their needs are unknown.
func CheckTrain(in engine.Input) error {
	for _, team := range *in.Camp.Train.Get() {
		if _, known := in.Book.Pack.Kinds[team.Kind]; !known {
			return reply.Refuse("The party has %s, which the rules no longer list. "+
				"A GM can list its animals again with `/party animals:%s`.",
				prose.Train(pack.Train{team}), trainExample)
		}
	}
	return nil
}
