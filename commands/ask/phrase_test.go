package ask

import (
	"slices"
	"strings"
	"testing"

	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/rules/pack"
)

var routes = map[string]string{
	"3 days of hills, 6 desert, town, 4 forest river":            "3 hills, 6 desert, 1 town, 4 forest river = 14 days",
	"Hills 3; DESERT for six days THEN a town":                   "3 hills, 6 desert, 1 town = 10 days",
	"３ hill、６ deserts，2 woods。":                                  "3 hills, 6 desert, 2 forest = 11 days",
	"٣ hills، ۶ marsh":                                           "3 hills, 6 swamp = 9 days",
	"3d hills → 2-day halt in the grasslands -> sea":             "3 hills, 2 plains halt, 1 seacoast = 6 days",
	"2 weeks on a ship, and then a week of Sub-Tropical jungle.": "14 ship, 7 subtropical forest = 21 days",
	"4 mountain fall, half rations dry 2, fishing (2 days)":      "4 mountains autumn, 2 dry half, 2 fishing = 8 days",
	"3 hills = 3 days, hills: 2,, village x2, 2 dungeons":        "3 hills, 2 hills, 2 town, 2 dungeon = 9 days",
	"60 forest woods": "60 forest = 60 days",

	"a week and 3 days":            "10 = 10 days",
	"1 week 3 days of hills":       "10 hills = 10 days",
	"desert for two weeks & a day": "15 desert = 15 days",
	"hills for 2 weeks, 1 day":     "14 hills, 1 = 15 days",

	"3 hills 6 desert":          "says both 3 and 6",
	"hills desert":              "says both hills and desert",
	"3 river dry":               "says both river and dry",
	"winter summer":             "says both winter and summer",
	"3 dessert":                 "“dessert” is not understood. Did you mean desert?",
	"3 hills quickly":           "“quickly” is not understood",
	"3 hills 🐴":                 "“🐴” is not understood",
	"0 hills":                   "“0” is not a whole number of days",
	"-3 hills":                  "“-3” is not a whole number of days",
	"1.5 hills":                 "“1.5” is not a whole number of days",
	"3–4 hills":                 "“3-4” is not a whole number of days",
	"½ day hills":               "is not a whole number of days",
	"half a day of hills":       "is not a whole number of days",
	"2 and a half days":         "is not a whole number of days",
	"a day and a half of hills": "is not a whole number of days",
	"3 half days":               "is not a whole number of days",
	"half a week and 3 days":    "is not a whole number of days",
	"a week and 3 half days":    "is not a whole number of days",
	"a week and 1.5 days":       "is not a whole number of days",
	"0 weeks 3 days":            "is not a whole number of days",
	"8 weeks and 5 days":        "“61” is not a whole number of days",
	"1 week 1 day a week":       "is not a whole number of days",
	"3 days a week":             "is not a whole number of days",
	"a week of hills 3 days":    "is not a whole number of days",
	"2 hills 1 week 3 days":     "says both 2 and 10",
	"3 hi":                      "“hi” is not understood",
	"99999999999999999999 town": "is not a whole number of days",
	"30 hills, 31 desert":       "takes 61 days",
	" , ; then":                 "has no legs",

	strings.Repeat("hills,", 21):       "at most 20 legs",
	"2635249153387078803 weeks 3 days": "is not a whole number of days", // this many would overflow to 8 days

	strings.Repeat("hills, and then ", 19) + "town": strings.Repeat("1 hills, ", 19) + "1 town = 20 days",
}

func TestRoutesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range routes {
		legs, err := ReadRoute(configs.Printed(), typed)
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && WriteRoute(legs) != want {
			t.Errorf("%q is read as %q, %v", typed, WriteRoute(legs), err)
		}
	}
}

var trains = map[string]string{
	"6 horses, 2 mules":                    "6 horses and 2 mules",
	"Horses 6; MULE x2":                    "6 horses and 2 mules",
	"6 horses 2 mules":                     "6 horses and 2 mules",
	"horse: 6 mules: 2":                    "6 horses and 2 mules",
	"６horses、２ mules":                      "6 horses and 2 mules",
	"two ponies and a donkey":              "2 ponies and 1 donkey",
	"3x packhorse + 2 Pack-Ponies & camel": "3 pack horses, 2 pack ponies and 1 camel",
	"mule 2 riding horses":                 "can be read two ways",
	"a mule 2 horses, 0 camels, 1 horse":   "1 mule and 3 horses",
	"1000 mules":                           "1000 mules",
	"None":                                 "",
	"no animals":                           "",

	"2 dogs":                "count it in followers",
	"2 hroses":              "Did you mean horse",
	"6":                     "has a number with no animal",
	"6 2 mules":             "has a number with no animal",
	"2 mules 3":             "has a number with no animal",
	"-2 mules":              "“-2” is not a whole number",
	"1,000 mules":           "has a number with no animal",
	"1001 mules":            "from 0 to 1000",
	"900 mules, 900 mules":  "1000 of each",
	",":                     "names none",
	"riding":                "names none",
	"2 mules, none of them": "“none” is not understood",
}

func TestAnimalsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range trains {
		train, err := ReadTrain(configs.Printed(), typed)
		if err != nil && (want == "" || !strings.Contains(err.Error(), want)) || err == nil && prose.Train(train) != want {
			t.Errorf("%q is read as %q, %v", typed, prose.Train(train), err)
		}
	}
}

func FuzzReadRoute(f *testing.F) {
	for typed := range routes {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		legs, err := ReadRoute(configs.Printed(), typed)
		if err != nil {
			return
		}
		again, err := ReadRoute(configs.Printed(), WriteRoute(legs))
		hasNoDays := func(leg Leg) bool { return leg.Days < 1 }
		isImpossible := daysOf(legs) > LongestRoute || len(legs) > MostLegs || slices.ContainsFunc(legs, hasNoDays)
		if err != nil || !slices.Equal(again, legs) || isImpossible {
			t.Errorf("%q is read as %v, and that as %v: %v", typed, legs, again, err)
		}
	})
}

func FuzzReadTrain(f *testing.F) {
	for typed := range trains {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		train, err := ReadTrain(configs.Printed(), typed)
		if err != nil || len(train) == 0 {
			return
		}
		again, err := ReadTrain(configs.Printed(), prose.Train(train))
		impossible := func(team pack.Team) bool { return team.Count < 1 || team.Count > pack.MostOfAKind }
		if err != nil || !slices.Equal(again, train) || slices.ContainsFunc(train, impossible) {
			t.Errorf("%q is read as %v, and that as %v: %v", typed, train, again, err)
		}
	})
}
