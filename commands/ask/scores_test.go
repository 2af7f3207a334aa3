package ask

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"huntbot/commands/reply"
)

const statBlock = `Scout
Medium humanoid (any race), any alignment
Armor Class 13 (leather armor)
Hit Points 16 (3d8 + 3)
Speed 30 ft.
STR	DEX	CON	INT	WIS	CHA
11 (+0)	14 (+2)	12 (+1)	11 (+0)	13 (+1)	9 (−1)
Saving Throws Dex +4, Wis +3
Skills Nature +4, Perception +5, Stealth +6, Survival +5
Senses passive Perception 15
Challenge 1/2 (100 XP)
Snares, 3 per day
Longbow. Ranged Weapon Attack: +4 to hit, range 150/600 ft., one target. Hit: 6 (1d8 + 2) piercing damage.`

var readable = map[string]string{
	"":                               "",
	"STR 18/76, Dex: 16 (+2) wis 14": "STR 18, DEX 16, WIS 14",
	"str 18/00 dex 9":                "STR 18, DEX 9",
	"Str 18(51); Con=12.":            "STR 18, CON 12",
	"attack +3":                      "attack +3",
	"Attack bonus: -1":               "attack -1",
	"attack + 3":                     "attack +3",
	"attack 0":                       "attack +0",
	"+5 to hit":                      "attack +5",
	"attack +19":                     "attack +14",
	"THAC0 17":                       "attack +3",
	"thaco:17, attack +3":            "attack +3",
	"THAC017":                        "attack +3",
	"ac5 12":                         "attack +3",
	"AC 5, AC5, wis14":               "WIS 14",
	"STRENGTH 9\r\nwisdom\n12 (+1)":  "STR 9, WIS 12",
	"ＳＴＲ１８、ｗｉｓ　１４":                   "STR 18, WIS 14",
	"Dex-16 Wis – 14":                "DEX 16, WIS 14",
	"DEX +2 (14)":                    "DEX 14",
	"16 Dex 14 Wis, 9 Str":           "STR 9, DEX 16, WIS 14",
	"INT 12 WIS 9 CHA 17":            "WIS 9",
	"Str/Dex 15 / 12":                "STR 15, DEX 12",
	"Rank 0 Perception 11 Knowledge 9 luck 12":       "rank 0, PER 11, KNOW 9, LUCK 12",
	"passive Wisdom (Perception) 12, hunting rank 7": "rank 7",
	statBlock: "STR 11, DEX 14, CON 12, WIS 13, attack +4",
}

var unreadable = map[string]string{
	"wsi 14":                    "“wsi” is not one that huntbot knows",
	"str 12, wis":               "WIS has no number",
	"wis +2":                    "WIS +2 is a modifier",
	"wis 14.5":                  "more than one number",
	"15 14 13":                  "does not say what 15 is",
	"wis 0":                     "from 1 to 50",
	"wis 51":                    "from 1 to 50",
	"wis 99999999999999999999":  "from 1 to 50",
	"rank -1":                   "from 0 to 30",
	"attack +99":                "ATTACK must be from",
	"wis 14 Wisdom 15":          "WIS twice",
	"attack +3, THAC0 20":       "attack twice",
	"strong, but not very wise": "no score in it",
}

func TestScoresAreReadAsPeopleCopyThem(t *testing.T) {
	for text, want := range readable {
		if got, err := ReadScores(text); err != nil || WriteScores(got.Values) != want {
			t.Errorf("%q gives %q, %v; want %q", text, WriteScores(got.Values), err, want)
		}
	}
	for text, want := range unreadable {
		if _, err := ReadScores(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func FuzzScores(f *testing.F) {
	for _, cases := range []map[string]string{readable, unreadable} {
		for text := range cases {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := ReadScores(text)
		if _, refused := errors.AsType[*reply.Refusal](err); refused {
			return
		}
		for key, value := range read.Values {
			if parsed, err := FieldCalled(key).Parse(value); parsed != value {
				t.Fatalf("%s is %q, which its option does not take: %v", key, value, err)
			}
		}
		again, errAgain := ReadScores(WriteScores(read.Values))
		if err != nil || errAgain != nil || !maps.Equal(again.Values, read.Values) {
			t.Fatalf("%v, %v is read back as %v, %v", read.Values, err, again.Values, errAgain)
		}
	})
}
