package commands_test

import (
	"strings"
	"testing"
)

func TestHuntersMayBeListedWithOnlySpacesBetween(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, name := range []string{"Ana", "Bo", "Cy", "Dee_Reed"} {
		gm.say("hunter set name:" + name)
	}
	gm.say("forage-hunt hunters:Ana_Bo_Cy dice:99").says("Ana, Bo and Cy").hides("guest")
	gm.say("forage-hunt hunters:ana_dee_reed;_Bo_Cy dice:99,99").says("Ana and Dee Reed", "Bo and Cy").hides("guest")
	gm.say("forage-hunt hunters:Ana_Smith,_Bo dice:99").says("(guest: Ana Smith)")
	gm.try("forage-hunt hunters:Ana_Bo_Ana").refusedWith("Ana is in hunters twice")
	gm.say("hunter set name:Bo_Cy")
	gm.say("forage-hunt hunters:Ana_Bo_Cy dice:99").says("Ana and Bo Cy")
}

func TestQuotesRoundAValueAreLeftOut(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("hunter set name:Ana_Reed")
	for _, name := range []string{`"Ana_Reed"`, "“Ana_Reed”", "'Ana_Reed'", "‘Ana_Reed’", "„Ana_Reed“", "«_Ana_Reed_»", "「Ana_Reed」"} {
		gm.say("hunter set name:" + name).says("Ana Reed: no change")
	}
	gm.say(`hunter set name:'Bo_O'Neil' weapon:"long_bow" dex:"14"`).says("Bo O'Neil is saved", "Dexterity 14").hides(`'Bo`)
	gm.say(`forage-hunt hunters:"Ana_Reed",_“Bo” dice:"99" terrain:"hills"`).says("Ana Reed and Bo O'Neil", "hills").hides("guest")
	gm.say(`forage-hunt hunters:"Ana_Reed"_"Bo_O'Neil" dice:99`).says("Ana Reed and Bo O'Neil").hides("guest")
	gm.say(`forage-hunt hunters:Ana,_"Old_Tom" dice:99`).says("(guest: Old Tom)")
	gm.say(`butcher animal:"boar" dice:20`).has("food=6")
	gm.say(`hunter set name:Cy_"Red"`).says(`Cy "Red" is saved`)
	gm.say(`hunt secret:"true"`).private(true)
	if !gm.engine.MayBePrivate(gm.typing(`hunt secret:"true"`)) {
		t.Error("a secret in quotes could be deferred in public")
	}
}

func TestAHunterSavedWithQuotesStaysReachable(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.say("hunter set name:Ana_Reed")
	gm.say("hunter set name:Twin")
	gm.say(`hunter set name:Twin rename:'"Ana_Reed"'`) // as an earlier release saved it
	hunt := gm.say(`hunt hunter:"Ana_Reed" dice:99`).says(`"Ana Reed" finds no game`)
	gm.press(hunt, "Hunt again").says(`"Ana Reed"`).hides("guest")
	gm.say(`forage-hunt hunters:"Ana_Reed",_Ana_Reed dice:99`).says(`"Ana Reed" and Ana Reed`)
	gm.say(`hunter remove name:"ana_reed"`).says(`"Ana Reed" is removed`)
	gm.say(`hunt hunter:"Ana_Reed" dice:99`).says("Ana Reed finds no game").hides(`"Ana`)
}

func TestAWeaponIsKnownAsBooksListIt(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for typed, want := range map[string]string{
		"Crossbow,_heavy": "heavy-crossbow", "crossbow_(light)": "light-crossbow", "Bow,_composite,_long": "composite-long-bow",
		"Longbow,_composite": "composite-long-bow", "long_composite_bow": "composite-long-bow", "Sling,_stone": "sling-stone",
		"Sword,_two-handed": "melee", "Axe,_throwing": "hand-axe", "shuriken": "dart", "yari": "spear", "Tanto": "dagger",
	} {
		sheet := gm.say("hunter set name:Ana weapon:" + typed)
		if !strings.Contains(string(sheet.Result), `"`+want+`"`) {
			t.Errorf("%s is not %s:\n%s", typed, want, sheet.text)
		}
	}
	gm.say("butcher animal:Deer,_roe").says("a roe deer")
}

func TestWhateverWorksWhenSentIsSuggested(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		gm.say("hunter set name:" + name)
	}
	for _, c := range []struct{ command, option, typed, want string }{
		{"hunt", "terrain", "marsh", "swamp"},
		{"hunt", "terrain", "Jungles", "forest"},
		{"hunt", "terrain", "gra", "plains"},
		{"hunt", "terrain", `"hil`, "hills"},
		{"hunt", "weapon", "yari", "spear"},
		{"hunt", "weapon", "bow", "short-bow"},
		{"hunt", "weapon", "crossbow,_heavy", "heavy-crossbow"},
		{"hunt", "game", "geese", "goose"},
		{"hunt", "hunter", "“Bo”", "Bo"},
		{"track trail", "race", "elven", "elf"},
		{"forage-hunt", "hunters", "Ana_B", "Ana Bo"},
		{"forage-hunt", "hunters", "Ana_Bo_Cy", "Ana Bo Cy"},
		{"forage-hunt", "hunters", "Ana_and_c", "Ana and Cy"},
		{"forage-hunt", "hunters", "all", "all"},
		{"campaign rule key:assumed.scene.season", "value", "fall", "autumn"},
		{"campaign rule key:larder.spoils", "value", "no", "false"},
		{"campaign rule key:sizes.L.food", "value", "1,000", "1000"},
	} {
		first, _, _ := strings.Cut(gm.suggest(c.command+" "+c.option+":"+c.typed, c.option), "\n")
		if first != c.want {
			t.Errorf("%s:%s suggests %q, not %s", c.option, c.typed, first, c.want)
		}
	}
}

func TestFiguresAreReadFromAnyKeyboard(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	for _, faces := range []string{"１８，５，３，８，６，７，２", "１８、５、３、８、６、７、２", "18;5;3;8;6;7;2", "١٨،٥،٣،٨،٦،٧،٢"} {
		gm.say("hunt dice:" + faces).has("killed=1 wounded=1")
	}
	gm.say("butcher kill:１ dice:２０").has("food=3")
	gm.say("hunt modifier:ー１０ dice:99").has("chance=40")
	gm.say("butcher food:1,000 dice:20").has("food=1000")
	gm.try("butcher food:1,5").refusedWith("must be a whole number")
	gm.try("hunt dice:１８，ｘ").refusedWith("die 2")
}

func TestARuleIsReadAsPeopleWriteIt(t *testing.T) {
	t.Parallel()
	table := newTable(t)
	gm := table.gm
	gm.say("campaign rule key:trail.races value:human;_elf;_dwarf")
	table.ana.say("track trail race:dwarf")
	gm.say("campaign rule key:sizes.L.food value:1,000")
	gm.say("butcher animal:boar dice:20").has("food=1000")
	gm.say("campaign rule key:wsg.game.1.number value:2-8").says("2d4")
}

func TestButcheringAnUnlistedAnimalAsksWhatItIsWorth(t *testing.T) {
	t.Parallel()
	gm := newTable(t).gm
	gm.try("butcher animal:mammoth").refusedWith("Add food").says("small animal is 1", "medium one 3", "large one 6")
	gm.try("butcher animal:mammoth system:percentile").refusedWith("Add food").says("squirrel is 1", "big buck 40")
	gm.try("butcher animal:baor").refusedWith("Did you mean boar?")
	gm.say("log show").says("Nothing is in the log")
	gm.say("butcher animal:mammoth food:200 dice:20").has("food=200")
	gm.say("skin animal:mammoth dice:1").says("an intact hide")
}
