package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"huntbot/bot/discordtest"
)

// A process is a bot with a stand-in Discord of its own.
type process struct {
	*discordtest.Discord
	cmd      *exec.Cmd
	turns    atomic.Int64
	failures atomic.Int64
	example  atomic.Pointer[string]
}

func start(folder, name string, args ...string) (*process, error) {
	p := &process{Discord: discordtest.Start(), cmd: exec.Command(filepath.Join(folder, name), args...)}
	p.Forgetful = true
	logFile, err := os.Create(filepath.Join(folder, name+".log"))
	if err != nil {
		return nil, err
	}
	defer logFile.Close()
	p.cmd.Dir, p.cmd.Stderr = folder, logFile
	p.cmd.Env = []string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + p.URL, "DATABASE_URL=bench.db"}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	for deadline := time.Now().Add(10 * time.Second); len(p.Connections()) == 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.stop()
			return nil, errors.New(name + " did not connect")
		}
	}
	return p, nil
}

func (p *process) stop() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	p.Close()
}

// err fails a run in which anything went unanswered or was refused, as its figures would flatter.
func (p *process) err() error {
	if failures := p.failures.Load(); failures > 0 {
		return fmt.Errorf("%d interactions failed, such as: %s", failures, *p.example.Load())
	}
	return nil
}

func (p *process) megabytes(field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}

// A turn is one interaction, in one of the servers. Lap counts that server's turns within a load.
type turn struct {
	*process
	user        discordtest.User
	server, lap int
}

func say(line string) func(turn) {
	return func(t turn) { t.await(t.Command(t.user, line)) }
}

// await waits for an interaction's answer, past any deferral or trimming.
func (t turn) await(e *discordtest.Exchange) discordtest.Sent {
	defer e.Expire()
	sent, came := e.Next(30 * time.Second)
	if bytes.HasPrefix(sent.JSON, []byte(`{"type":5`)) || bytes.HasPrefix(sent.JSON, []byte(`{"type":6`)) {
		sent, came = e.Next(30 * time.Second)
	}
	if came && !bytes.Contains(sent.JSON, []byte(`"content"`)) && bytes.Contains(sent.JSON, []byte(`"components"`)) {
		sent, came = e.Next(30 * time.Second) // the card only lost its used buttons
	}
	if !came || !bytes.Contains(sent.JSON, []byte(`"embeds"`)) && !bytes.Contains(sent.JSON, []byte(`"choices"`)) {
		t.failures.Add(1)
		t.example.Store(new(string(sent.JSON)))
	}
	return sent
}

func (p *process) turn(n int) turn {
	id := strconv.Itoa(100_000_000_000_000_000 + n%servers)
	return turn{p, discordtest.User{ID: id, Name: "Brenna", Server: id, Channel: id, Manager: true}, n % servers, n / servers}
}

// load plays so many turns, going round the servers, with a fixed number in flight.
func (p *process) load(count, inFlight int, play func(turn)) timing {
	waits := make([]time.Duration, count)
	var workers sync.WaitGroup
	p.turns.Store(0)
	began := time.Now()
	for range inFlight {
		workers.Go(func() {
			for n := int(p.turns.Add(1)) - 1; n < count && p.failures.Load() == 0; n = int(p.turns.Add(1)) - 1 {
				started := time.Now()
				play(p.turn(n))
				waits[n] = time.Since(started)
			}
		})
	}
	workers.Wait()
	return timingOf(waits, time.Since(began))
}

type timing struct {
	rate     float64
	p50, p99 time.Duration
}

func timingOf(waits []time.Duration, total time.Duration) timing {
	slices.Sort(waits)
	return timing{float64(len(waits)) / total.Seconds(), waits[len(waits)/2], waits[len(waits)*99/100]}
}

func (t timing) String() string {
	return fmt.Sprintf("%6.0f/s  p50 %6.2f ms  p99 %6.2f ms", t.rate, t.p50.Seconds()*1000, t.p99.Seconds()*1000)
}
