package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"huntbot/bot/discordtest"
)

const database = "bench.db"

// The ways to start a bot, as shell commands in a part's folder.
const (
	huntbot       = `exec ../huntbot serve --cpu-profile="$PROFILE"`
	bare          = "exec ../bare"
	cappedHuntbot = "ulimit -d 262144; " + huntbot
)

// A process is a bot with a stand-in Discord of its own.
type process struct {
	*discordtest.Discord
	command  *exec.Cmd
	failures atomic.Int64
	example  atomic.Pointer[string]
}

func start(discord *discordtest.Discord, folder, shellCommand string, settings ...string) (*process, error) {
	discord.Forgetful = true
	logFile, err := os.CreateTemp(folder, "*.log")
	if err != nil {
		return nil, err
	}
	defer logFile.Close()
	p := &process{Discord: discord, command: exec.Command("sh", "-c", shellCommand)}
	p.command.Dir = folder
	p.command.Stderr = logFile
	p.command.Env = append(settings, "DISCORD_TOKEN="+discordtest.Token, "DISCORD_API_URL="+p.URL, "DATABASE_URL="+database)
	p.command.Env = append(p.command.Env, "PROFILE="+*profilePath)
	err = p.command.Start()
	if err != nil {
		return nil, err
	}
	deadline := time.Now().Add(10 * time.Second)
	for len(p.Connections()) == 0 {
		if time.Now().After(deadline) {
			p.stop()
			return nil, errors.New("it did not connect: " + shellCommand)
		}
		time.Sleep(10 * time.Millisecond)
	}
	return p, nil
}

func (p *process) stop() {
	_ = p.command.Process.Signal(syscall.SIGTERM)
	_ = p.command.Wait()
	p.Close()
}

func (p *process) fail(example string) {
	p.failures.Add(1)
	p.example.Store(&example)
}

// err fails a run in which anything went unanswered or was refused, as its figures would flatter.
func (p *process) err() error {
	if p.failures.Load() == 0 {
		return nil
	}
	return fmt.Errorf("%d interactions failed, such as: %.600s", p.failures.Load(), *p.example.Load())
}

func (p *process) peakMB() float64 { return p.megabytes("VmHWM") }

func (p *process) nowMB() float64 { return p.megabytes("VmRSS") }

func (p *process) megabytes(field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), field+":")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}

// cpuTime is what the bot has used so far, in user and system mode.
func (p *process) cpuTime() (used time.Duration) {
	const userTicks, systemTicks = 13, 14 // places in proc_pid_stat(5), from 0
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.command.Process.Pid))
	for place, field := range strings.Fields(string(stat)) {
		if place == userTicks || place == systemTicks {
			ticks, _ := strconv.Atoi(field)
			used += time.Duration(ticks) * tick
		}
	}
	return used
}

// diskBytes is the size of the database, which has all of its log once the bot has stopped.
func diskBytes(folder string) (int64, error) {
	file, err := os.Stat(filepath.Join(folder, database))
	if err != nil {
		return 0, err
	}
	return file.Size(), nil
}
