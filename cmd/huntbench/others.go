package main

import (
	"fmt"
)

type scenario struct {
	name  string
	turns int
	play  func(turn)
}

func often(line string) scenario { return scenario{line, turnsInARound, saying(line)} }

func once(line string) scenario { return scenario{line, usualCrowd.servers, saying(line)} }

// numbered puts the lap in the line.
func numbered(format string) scenario {
	return scenario{format, turnsInARound, func(t turn) { t.sayf(format, t.lap) }}
}

// others run in order, and some use up what the ones before left.
func others() []scenario {
	exports := make([]string, usualCrowd.servers)
	return []scenario{
		often("hunt"),
		often(killAndWound),
		often("hunt system:oa"),
		often("hunt rank:7"),
		often("forage-hunt"),
		often("forage-hunt size:5 split:pairs attempts:4"),
		often("skin"),
		often("track wounded size:L"),
		often("track trail"),
		numbered("grounds hunter:scout%d"),
		numbered("hunter set name:Hunter%d wis:14"),
		often("hunter show"),
		{"plan days:12", usualCrowd.servers / 10, saying("plan days:12")},
		numbered("hunter remove name:Hunter%d"),
		often("larder adjust fresh:9"),
		often("larder preserve amount:1"),
		often("larder eat"),
		often("undo"),
		often("hunt secret:true"),
		often("log reveal"),
		often("log show"),
		often("log show since:1"),
		often("log show entry:1"),
		often("log dice"),
		often("campaign set terrain:hills"),
		often("campaign show"),
		often("campaign gm role:7"),
		often("campaign use name:Main"),
		often("help"),
		once("campaign rule key:larder.keeps_days value:9"),
		once("campaign rules"),
		{"campaign export", usualCrowd.servers, func(t turn) { exports[t.server] = t.Upload(t.export()) }},
		{"campaign delete", usualCrowd.servers / 5, func(t turn) { t.press(t.say("campaign delete").Message(), "Delete") }},
		{"campaign import", usualCrowd.servers / 5, func(t turn) { t.say("campaign import file:" + exports[t.server]) }},
	}
}

func timeOthers(folder string) error {
	p, err := startNearby(folder, huntbot)
	if err != nil {
		return err
	}
	defer p.stop()
	fmt.Println("Every other command")
	for _, s := range others() {
		if !matches(*rowPattern, s.name) {
			continue
		}
		took := p.load(usualCrowd, s.turns, s.play)
		if p.err() != nil {
			return fmt.Errorf("%s: %w", s.name, p.err())
		}
		fmt.Printf("%-44s %v\n", s.name, took)
	}
	fmt.Printf("%.1f MB at peak\n", p.peakMB())
	return nil
}
