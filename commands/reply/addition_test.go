package reply

import (
	"slices"
	"strings"
	"testing"
)

func TestTheHeadlineTellsHowTheTurnStands(t *testing.T) {
	said := func(sentence string) Reply {
		subject, outcome, _ := strings.Cut(sentence, "|")
		return Reply{Subject: subject, Outcome: outcome, Entry: 1}
	}
	for _, c := range []struct {
		first, round string
		want         string
	}{
		{"Brenna|wounds a deer", "Brenna|finishes the deer", "Brenna wounds a deer, then finishes the deer"},
		{"The party|wounds a deer", "The party|lets the deer go", "The party wounds a deer, then lets the deer go"},
		{"The party|wounds a boar", "|The ibis gets away", "The party wounds a boar. The ibis gets away"},
		{"Sir Al|wounds a deer", "Sir Bors|finishes the deer", "Sir Al wounds a deer. Sir Bors finishes the deer"},
		{"|The boar fights on", "Brenna|finishes the boar", "The boar fights on. Brenna finishes the boar"},
	} {
		earlier := Addition{Reply: said("|It fights on"), Pursues: true}
		earlier.Passing = true
		latest := Addition{Reply: said(c.round), Pursues: true}
		if got := said(c.first).With([]Addition{earlier, latest}).Headline(); got != c.want {
			t.Errorf("%q, not %q", got, c.want)
		}
	}
}

func TestACardIsFullByItsLinesOrItsButtons(t *testing.T) {
	card := func(lines, length, buttons int) *Reply {
		texts := slices.Repeat([]string{strings.Repeat("é", length)}, lines)
		return &Reply{Outcome: "A hunt", Sections: []Section{List("", texts...)}, Buttons: make([]Button, buttons)}
	}
	if !card(20, 30, 5).FitsIn(PhoneScreen) {
		t.Error("twenty short lines do not fit")
	}
	if card(20, 60, 5).FitsIn(PhoneScreen) || card(40, 5, 0).FitsIn(PhoneScreen) {
		t.Error("forty lines fit")
	}
	if card(1, 5000, 0).FitsIn(100*PhoneScreen) || card(1, 5, 13).FitsIn(100*PhoneScreen) {
		t.Error("a card past Discord's limits fits")
	}
}
