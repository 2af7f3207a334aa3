package main

import "fmt"

// timePresses gives both bots the same presses. What one costs the bare bot beyond a command is not huntbot's to save.
func timePresses(_ string, ours, theirs *process) error {
	butcher := button("Butcher", killAndWound, 0)
	fmt.Printf("A Butcher button beside /hunt, median of %d rounds of %d\n", rounds, turnsInARound)
	compareWithHunt := func(name string, p *process) {
		hunts, presses := alternate(rounds,
			func() timing { return p.load(usualCrowd, turnsInARound, saying("hunt")) },
			func() timing {
				ours.load(usualCrowd, turnsInARound, butcher.prepare)
				return p.load(usualCrowd, turnsInARound, butcher.play)
			})
		fmt.Printf("%-32s %v\n", name+", /hunt", hunts)
		fmt.Printf("%-32s %v %4.0f%% of /hunt\n", name+", press", presses, 100*presses.rate/hunts.rate)
	}
	compareWithHunt("bare discordgo", theirs)
	compareWithHunt("huntbot", ours)
	return nil
}
