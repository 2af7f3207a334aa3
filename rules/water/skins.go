package water

// Skins are the gallons that the party's skins and barrels hold, and the gallons in them.
type Skins struct{ Hold, Gallons int }

// Counted reports whether the party keeps track of its water.
func (s Skins) Counted() bool { return s.Hold > 0 }

// Add pours in as much as there is room for, or with a minus pours out.
func (s Skins) Add(gallons int) Skins {
	s.Gallons = min(max(0, s.Gallons+gallons), s.Hold)
	return s
}

// Holding gives skins of another size. New ones come full.
func (s Skins) Holding(hold int) Skins {
	return Skins{Hold: hold, Gallons: s.Gallons}.Add(max(0, hold-s.Hold))
}

// A Need is the gallons that a day takes, and those that are conjured.
type Need struct {
	People, Animals int
	Conjured        int
	// PeopleFirst gives the animals nothing from the skins.
	PeopleFirst bool
}

// Drinks are what a day did with the water. Conjured leaves out what was neither drunk nor kept.
type Drinks struct {
	Before, After             Skins
	Conjured, Drunk           int
	PeopleShort, AnimalsShort bool
}

// Drink is one day's drinking. A find is enough for everyone, and fills every skin.
func (s Skins) Drink(need Need, found bool) Drinks {
	d := Drinks{Before: s, After: s}
	if found {
		d.After.Gallons = s.Hold
		return d
	}
	have := s.Gallons + need.Conjured
	d.Drunk = min(have, need.People)
	d.PeopleShort = d.Drunk < need.People
	if !need.PeopleFirst && have-d.Drunk >= need.Animals {
		d.Drunk += need.Animals
	} else {
		d.AnimalsShort = need.Animals > 0
	}
	d.After = s.Add(need.Conjured - d.Drunk)
	d.Conjured = d.After.Gallons + d.Drunk - s.Gallons
	return d
}
