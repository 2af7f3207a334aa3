package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"huntbot/bot/discordtest"
)

const (
	rounds        = 5
	huntsInARound = 20_000
	loneHunts     = 2000
	// usualLog is how many entries the main comparison leaves.
	usualLog = (1+rounds)*huntsInARound + loneHunts
)

// besideBare makes a part of a comparison, which is given huntbot and the bare bot.
func besideBare(
	launch func(folder, bot string) (*process, error),
	measure func(folder string, ours, theirs *process) error,
) func(folder string) error {
	return func(folder string) error {
		ours, err := launch(folder, huntbot)
		if err != nil {
			return err
		}
		defer ours.stop()
		theirs, err := launch(folder, bare)
		if err != nil {
			return err
		}
		defer theirs.stop()
		err = measure(folder, ours, theirs)
		return errors.Join(err, ours.err(), theirs.err())
	}
}

func startNearby(folder, bot string) (*process, error) {
	return start(discordtest.Start(), folder, bot)
}

// timeHunt compares a bare /hunt with the bare bot.
func timeHunt(folder string, ours, theirs *process) error {
	compare(ours, theirs, usualCrowd, huntsInARound)

	alone := crowd{servers: usualCrowd.servers, inFlight: 1}
	fmt.Printf("%-32s %v\n", "one at a time, bare discordgo", theirs.load(alone, loneHunts, saying("hunt")))
	fmt.Printf("%-32s %v\n", "one at a time, huntbot", ours.load(alone, loneHunts, saying("hunt")))
	ours.stop()
	size, err := diskBytes(folder)
	fmt.Printf("disk for a hunt: %d bytes\n", size/usualLog)
	return err
}

func compare(ours, theirs *process, c crowd, turns int) {
	our, their := alternate(rounds,
		func() timing { return ours.load(c, turns, saying("hunt")) },
		func() timing { return theirs.load(c, turns, saying("hunt")) })
	fmt.Printf("/hunt, %d servers, %d in flight, median of %d rounds of %d\n", c.servers, c.inFlight, rounds, turns)
	fmt.Printf("%-32s %v %5.1f MB at peak\n", "bare discordgo", their, theirs.peakMB())
	fmt.Printf("%-32s %v %5.1f MB at peak\n", "huntbot", our, ours.peakMB())
	fmt.Printf("huntbot has %.0f%% of the rate, and %.2f times the p99\n", 100*our.rate/their.rate, our.p99/their.p99)
}

// timeNetwork makes the same comparison over TLS, with REST as slow as Discord's.
func timeNetwork(_ string, ours, theirs *process) error {
	fmt.Println("Over TLS, with REST answering in 100 to 300 ms")
	compare(ours, theirs, crowd{servers: usualCrowd.servers, inFlight: 500}, 5000)
	return nil
}

func startFarAway(folder, bot string) (*process, error) {
	discord, certificate := discordtest.StartTLS()
	discord.Interfere = func(http.ResponseWriter, *http.Request) bool {
		time.Sleep(100*time.Millisecond + rand.N(200*time.Millisecond))
		return false
	}
	path := filepath.Join(folder, "certificate.pem")
	err := os.WriteFile(path, certificate, 0o600)
	if err != nil {
		return nil, err
	}
	return start(discord, folder, bot, "SSL_CERT_FILE="+path)
}

// timeScale hunts in ten times the servers, up to ten times the log.
func timeScale(folder string) error {
	p, err := startNearby(folder, huntbot)
	if err != nil {
		return err
	}
	defer p.stop()
	many := crowd{servers: 10 * usualCrowd.servers, inFlight: usualCrowd.inFlight}
	fmt.Printf("/hunt, %d servers\n", many.servers)
	for tenth := 1; tenth <= 10; tenth++ {
		took := p.load(many, usualLog, saying("hunt"))
		fmt.Printf("%8d entries %v %5.1f MB now, %5.1f at peak\n", tenth*usualLog, took, p.nowMB(), p.peakMB())
	}
	return p.err()
}
