// Package sheet is a hunter as a campaign saves them.
package sheet

// A Sheet is a saved hunter. Its JSON is part of the stored format.
type Sheet struct {
	// Key stays the same whatever the hunter is called.
	Key  string `json:"-"`
	Name string `json:"name"`
	// Owner is a person's number, and Since is the entry that made the hunter.
	Owner int  `json:"owner"`
	Since int  `json:"since"`
	Away  bool `json:"away,omitempty"`
	// Formerly is the latest of the hunter's earlier names, which older buttons still use.
	Formerly []string `json:"formerly,omitempty"`
	// Fields has no entry for one that is blank.
	Fields map[Field]string `json:"sheet,omitempty"`
	// Hunger is blank on a sheet that has not come or gone since the party had only one count of hungry days.
	Hunger HungerFrom `json:"hunger,omitempty"`
}

// HungerFrom says whether a hunter takes over the one count that a party had in earlier releases.
type HungerFrom string

// The two answers.
const (
	FromTheParty HungerFrom = "party"
	FromNothing  HungerFrom = "own"
)

// StartingHunger is the sheet's answer. Without one, only those who are present take the count.
func (s Sheet) StartingHunger() HungerFrom {
	switch {
	case s.Hunger != "":
		return s.Hunger
	case s.Away:
		return FromNothing
	}
	return FromTheParty
}

// SetAway has the hunter leave the party, or come back.
func (s *Sheet) SetAway(away bool) {
	if away != s.Away {
		s.Hunger = s.StartingHunger()
		s.Away = away
	}
}

// ID is the sheet's key.
func (s Sheet) ID() string { return s.Key }

// The limits on a campaign's sheets.
const (
	MostSheets      = 200
	MostFormerNames = 10
)

// A Field is one thing on a sheet, under the name that players type.
type Field string

// The fields.
const (
	Weapon      Field = "weapon"
	Job         Field = "job"
	Proficiency Field = "proficiency"
	Wis         Field = "wis"
	Dex         Field = "dex"
	Forager     Field = "forager"
	Fisher      Field = "fisher"
	Net         Field = "net"
	Str         Field = "str"
	Con         Field = "con"
	Rank        Field = "rank"
	AC5         Field = "ac5"
	NightVision Field = "night-vision"
	Per         Field = "per"
	Know        Field = "know"
	Luck        Field = "luck"
	Race        Field = "race"
	Skill       Field = "skill"

	ConjuresFood  Field = "conjures-food"
	ConjuresWater Field = "conjures-water"
)
