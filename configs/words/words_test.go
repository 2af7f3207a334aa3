package words_test

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"huntbot/configs"
	"huntbot/configs/words"
)

func TestStoredKeysFoldAsEver(t *testing.T) {
	for typed, want := range map[string]string{
		" Tamsin  Oakheart ": "tamsin-oakheart", "Dũng": "dung", "Strauß": "strauß", "D’Arcy_—x": "d'arcy-x",
		"--": "--", "Ｒａｅ": "rae", "\ufdfa": "صلى-الله-عليه-وسلم", "a \u0301 b": "a-b",
	} {
		if got := words.Fold(typed); got != want {
			t.Errorf("%q folds to %q, want %q", typed, got, want)
		}
	}
}

func TestChoose(t *testing.T) {
	for typed, want := range map[string]string{
		"long": "long-bow []", "Long Bows": "long-bow []", "jav": "javelin []", "stone": "sling-stone []",
		"mace": "melee []", "long sword": "melee []", "staff": "melee []", "Flails": "melee []",
		"crossbow": " [hand-crossbow heavy-crossbow light-crossbow]", "hand": " [hand-axe hand-crossbow]",
		"javlin": " [javelin]", "spaer": " [spear]", "lung": " []", "banana": " []", "": " []", "-": " []",
	} {
		choice, among := words.Choose(typed, configs.Printed().WeaponNames)
		if got := fmt.Sprint(choice, " ", among); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestSameName(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"Strauß", "STRAUSS"}: true, {"Mary-Ann", "mary  ann"}: true, {"MaryAnn", "Mary Ann"}: true, {"D’Arcy", "d'arcy"}: true,
		{"Dũng", "Du\u0303ng"}: true, {"Dũng", "Dung"}: false, {"Guard 1", "Guard 2"}: false, {"-", "--"}: false,
	} {
		if words.SameName(pair[0], pair[1]) != want {
			t.Errorf("%q: want %v", pair, want)
		}
	}
}

var saved = []string{
	"Tamsin Oakheart", "Rae", "Strauß", "Dũng", "Dung", "Guard 12", "Salt and Pepper", "Hal", "Halvard",
	"Zoë", "Zoé", "Bjørn", "Henry II", "Smith, John", "Ann Lee", "Annabel",
}

func TestFind(t *testing.T) {
	names := words.NewNames(saved)
	for typed, want := range map[string]string{
		"Tamsin": "Tamsin Oakheart", "tam": "Tamsin Oakheart", "STRAUSS": "Strauß", "dung": "Dung", "DŨNG": "Dũng", "hal": "Hal",
		"bjorn": "Bjørn", "Guard": "Guard 12", "ann": "Ann Lee", "zoe": "Zoë or Zoé", "Ha": "Hal or Halvard",
		"Rea": "near Rae", "Tamsn": "near Tamsin Oakheart", "Gaurd 12": "near Guard 12",
		"Guard 1": "guest", "Guard 13": "guest", "Rae 2": "guest", "Henry I": "guest", "Henry III": "guest", "Bob": "guest", "": "guest",
	} {
		found := names.Find(typed)
		var got []string
		for i, name := range saved {
			if i == found.At || slices.Contains(found.Several, i) {
				got = append(got, name)
			}
			if i == found.Near {
				got = append(got, "near "+name)
			}
		}
		if cmp.Or(strings.Join(got, " or "), "guest") != want {
			t.Errorf("%q: got %q, want %s", typed, got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	names := words.NewNames(saved)
	for list, want := range map[string][][]string{
		"Rae and Hal":                      {{"Rae", "Hal"}},
		"Rae, Hal, AND Sandy; ;Ann&Bo + C": {{"Rae", "Hal", "Sandy"}, {"Ann", "Bo", "C"}},
		"Rae and salt and pepper and Hal":  {{"Rae", "salt and pepper", "Hal"}},
		"Salt and Vinegar":                 {{"Salt", "Vinegar"}},
		"Smith, John, Hit-and-Run, Åand":   {{"Smith, John", "Hit-and-Run", "Åand"}},
		"<@1><@!2> <@3> Rae; Hal <@4>":     {{"<@1>", "<@!2>", "<@3>", "Rae"}, {"Hal", "<@4>"}},
		" , ; ":                            nil,
	} {
		if got := names.Split(list); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %q, want %q", list, got, want)
		}
	}
}

func BenchmarkNamesThatExpand(b *testing.B) {
	var all []string
	for i := range 220 {
		all = append(all, fmt.Sprint(strings.Repeat("\ufdfa", 60), i))
	}
	hunters := all[:200]
	guests := all[200:]
	for name, run := range map[string]func(){
		"fold all": func() {
			for _, name := range all {
				words.Fold(name)
			}
		},
		"find every guest": func() {
			names := words.NewNames(hunters)
			for _, guest := range names.Split(strings.Join(guests, ","))[0] {
				names.Find(guest)
			}
		},
		"match":   func() { words.Match(guests[0], hunters) },
		"nearest": func() { words.Nearest(guests[0], hunters) },
		"rank":    func() { words.Rank(guests[0], hunters) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
