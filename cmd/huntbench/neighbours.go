package main

import (
	"fmt"
	"time"

	"huntbot/bot/discordtest"
)

// timeNeighbours sends the worst input that each command takes, under a cap of 256 MiB, while other servers hunt.
func timeNeighbours(folder string) error {
	p, err := start(discordtest.Start(), folder, cappedHuntbot, "STORAGE_QUOTA=256MiB")
	if err != nil {
		return err
	}
	defer p.stop()
	fmt.Println("The worst inputs, and the longest that another server's /hunt waited")
	for _, worst := range worstInputs(p) {
		done := make(chan struct{})
		longest := make(chan time.Duration)
		go func() { longest <- p.huntUntil(done) }()
		began := time.Now()
		worst.send()
		took := time.Since(began)
		close(done)
		waited := <-longest
		if p.err() != nil {
			return fmt.Errorf("%s: %w", worst.name, p.err())
		}
		fmt.Printf("%-52s %6d ms; waited %3d ms; %5.1f MB at peak\n", worst.name, took.Milliseconds(), waited.Milliseconds(), p.peakMB())
	}
	return nil
}

func (p *process) huntUntil(done <-chan struct{}) (longest time.Duration) {
	for number := 0; ; number++ {
		began := time.Now()
		p.gm(1000 + number%100).say("hunt")
		longest = max(longest, time.Since(began))
		select {
		case <-done:
			return longest
		case <-time.After(10 * time.Millisecond):
		}
	}
}
