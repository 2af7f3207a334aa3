package configs_test

import (
	"slices"
	"strings"
	"testing"

	"huntbot/configs"
)

func TestAListIsReadWhateverPartsItsItems(t *testing.T) {
	want := []string{"human", "wood-elf", "dwarf"}
	for _, list := range []string{
		"human; wood elf; dwarf", "[human; wood elf, dwarf;]", "human, wood elf, dwarf", "human、wood elf；dwarf",
		"human, wood elf, and dwarf", "human/wood elf/dwarf", "human or wood elf & dwarf",
	} {
		if got := house(t, "trail.races: "+list).Trail.Races; !slices.Equal(got, want) {
			t.Errorf("in a file, %s is %q", list, got)
		}
		book, _, err := configs.Printed().Set(nil, "trail.races", list)
		if err != nil || !slices.Equal(book.Trail.Races, want) {
			t.Errorf("typed, %s is not three races: %v", list, err)
		}
	}
	if got := house(t, "wsg.proficiency.companions: 1; 2; 4").WSG.Proficiency.Companions; !slices.Equal(got, []int{1, 2, 4}) {
		t.Errorf("the numbers are %v", got)
	}
}

func TestATerrainWithAndInItsNameIsOneItem(t *testing.T) {
	book := house(t, "wsg.encounter_chance.arctic.rock and ice: {winter: 5, spring: 5, summer: 5, autumn: 5}\n"+
		"percentile.home_terrains: [rock and ice; hills]")
	if got := book.Percentile.HomeTerrains; !slices.Equal(got, []string{"rock-and-ice", "hills"}) {
		t.Errorf("the terrains are %q", got)
	}
}

func TestThousandsMayBeSetApart(t *testing.T) {
	for _, thousand := range []string{"1,000", "1 000", "１，０００"} {
		if got := house(t, "sizes.L.food: "+thousand).Sizes.L.Food; got != 1000 {
			t.Errorf("%s is %d", thousand, got)
		}
	}
	book, _, err := configs.Printed().Set(nil, "sizes.L", "hits: 5; food: 1,000")
	if err != nil || book.Sizes.L.Food != 1000 || book.Sizes.L.Hits != 5 {
		t.Errorf("a typed row is misread: %v", err)
	}
	_, err = configs.Printed().With(strings.NewReader("sizes.L: {food: 1,000}"))
	if err == nil || !strings.Contains(err.Error(), "write 1000, not 1,000") {
		t.Errorf("within braces: %v", err)
	}
}
