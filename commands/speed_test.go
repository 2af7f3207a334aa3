package commands_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
)

// crowd fills a campaign with 200 hunters and so many entries. Half its kills have spoilt, and the
// rest still wait, as do its wounded animals.
func crowd(table table, entries int) {
	for i := range 200 {
		table.gm.say(fmt.Sprintf("hunter set name:Hunter_%d player:%d weapon:long-bow wis:14 proficiency:1 dex:12", i, 1000+i))
	}
	for half := range 2 {
		var all sync.WaitGroup
		for range 50 {
			all.Go(func() {
				for range (entries - 200) / 100 {
					table.ana.say("hunt")
				}
			})
		}
		all.Wait()
		if half == 0 {
			table.gm.say("larder eat days:5")
		}
	}
	table.gm.say("larder adjust fresh:100000")
}

func BenchmarkCommands(b *testing.B) {
	for _, entries := range []int{1000, 100_000} {
		table := newTable(b)
		crowd(table, entries)
		// After a slash comes an untimed command that puts things back, and after a question mark the option being typed.
		for _, line := range []string{
			"hunt", "hunt hunter:Hunter_7", "hunt hunter:Stranger", "hunt rank:3",
			"forage-hunt hunters:Hunter_1,Hunter_2;Hunter_3", "grounds / undo",
			"butcher / undo", "butcher kill:all / undo", "butcher kill:e / undo", "skin / undo", "track wounded / undo",
			"track trail", "odds",
			"hunter set name:Hunter_5 wis:9", "hunter show", "hunter remove name:Hunter_9 / undo", "larder show",
			"larder preserve amount:1", "larder eat days:9 / undo",
			"undo / hunt", "log show", "log show entry:500", "log dice", "log reveal / hunt secret:true", "campaign show",
			"campaign set season:autumn", "help",
			"hunt hunter:hnter_19 ? hunter", "forage-hunt hunters:Hunter_1,h ? hunters", "hunt game:de ? game", "butcher kill:zebra ? kill",
			"track wounded animal:zebra ? animal", "log show entry:zebra ? entry", "log confirm entry: ? entry",
		} {
			b.Run(fmt.Sprintf("%d/%s", entries, strings.Split(line, " / ")[0]), func(b *testing.B) {
				gm := table.gm
				gm.t = b
				timed, reset, _ := strings.Cut(line, " / ")
				typing, focused, _ := strings.Cut(line, " ? ")
				if strings.HasPrefix(reset, "hunt") {
					gm.say(reset)
				}
				for b.Loop() {
					if focused != "" {
						gm.suggest(typing, focused)
						continue
					}
					gm.say(timed)
					if reset != "" {
						b.StopTimer()
						gm.say(reset)
						b.StartTimer()
					}
				}
			})
		}
	}
}

func BenchmarkLargestOdds(b *testing.B) {
	gm := newTable(b).gm
	weapons := []string{"long-bow", "javelin", "spear"}
	for i := range 20 {
		gm.say(fmt.Sprintf("hunter set name:h%d weapon:%s wis:%d proficiency:%d dex:%d rank:%d", i, weapons[i%3], 3+i, 1+i%2, 10+i, 10+i))
	}
	for _, limits := range []string{
		"enough:10000", "missiles:1000", "missiles:10 enough:100", "missiles:30 enough:400", "missiles:60 enough:1000",
		"missiles:100 enough:10000",
		"missiles:80 enough:1200", "missiles:120 enough:1200", "missiles:150 enough:1200", "missiles:200 enough:1000",
		"missiles:400 enough:1000", "hunters:h0,h1,h2,h3,h4,h5 missiles:200 enough:300", "system:percentile enough:10000",
	} {
		b.Run(limits, func(b *testing.B) {
			gm.t = b
			for b.Loop() {
				gm.say("odds hunters:all attempts:24 modifier:50 " + limits)
			}
		})
	}
}

// BenchmarkQuestions asks something new each time.
func BenchmarkQuestions(b *testing.B) {
	terrains := []string{"forest", "hills", "plains", "mountains", "swamp"}
	for _, format := range []string{
		"hunt terrain:%s wis:%d proficiency:1",
		"odds terrain:%s wis:%d proficiency:1",
		"odds terrain:%s rank:%d",
		"odds terrain:%s wis:%d proficiency:1 size:5 attempts:3",
	} {
		b.Run(format, func(b *testing.B) {
			gm := newTable(b).gm
			for i := 0; b.Loop(); i++ {
				gm.say(fmt.Sprintf(format, terrains[i%len(terrains)], 3+i%16))
			}
		})
	}
}
