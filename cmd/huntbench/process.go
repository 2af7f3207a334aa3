package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"huntbot/bot/discordtest"
)

// The names of files.
const (
	database = "bench.db"
	huntbot  = "huntbot"
	bare     = "bare"
)

// A process is a bot, with a folder and a stand-in Discord of its own.
type process struct {
	binary, folder string
	profiled       bool
	// postgres is the database's URL, unless it is the folder's SQLite file.
	postgres string

	*discordtest.Discord
	command   *exec.Cmd
	turns     int64
	bystander int
	failure   atomic.Pointer[string]
}

func (p *process) name() string {
	if p.postgres != "" {
		return "on PostgreSQL"
	}
	return filepath.Base(p.binary)
}

func (p *process) start(part part) error {
	if part.noServing {
		return nil
	}
	script := `exec "$0" serve --cpu-profile="$1" 2>log`
	env := []string{"DISCORD_TOKEN=" + discordtest.Token, "DATABASE_URL=" + cmp.Or(p.postgres, database)}
	if part.capped {
		script = "ulimit -d 262144; " + script
		env = append(env, "STORAGE_QUOTA=256MiB")
	}
	if part.farAway {
		var certificate []byte
		p.Discord, certificate = discordtest.StartTLS()
		p.Interfere = answerSlowly
		env = append(env, "SSL_CERT_FILE=certificate.pem")
		if err := os.WriteFile(filepath.Join(p.folder, "certificate.pem"), certificate, 0o600); err != nil {
			return err
		}
	} else {
		p.Discord = discordtest.Start()
	}
	p.Forgetful = true
	p.command = exec.Command("sh", "-c", script, p.binary)
	if p.profiled {
		p.command.Args = append(p.command.Args, profilePath)
	}
	p.command.Dir = p.folder
	p.command.Env = append(env, "DISCORD_API_URL="+p.URL)
	if err := p.command.Start(); err != nil {
		return err
	}
	for deadline := time.Now().Add(10 * time.Second); len(p.Connections()) == 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.stop()
			log, _ := os.ReadFile(filepath.Join(p.folder, "log"))
			return fmt.Errorf("%s did not connect: %s", p.binary, log)
		}
	}
	return nil
}

func answerSlowly(http.ResponseWriter, *http.Request) (answered bool) {
	time.Sleep(100*time.Millisecond + rand.N(200*time.Millisecond))
	return false
}

func (p *process) stop() {
	if p.command != nil {
		_ = p.command.Process.Signal(syscall.SIGTERM)
		_ = p.command.Wait()
		p.Close()
	}
}

// fail ends a run in which anything went unanswered or was refused, as its figures would flatter.
func (p *process) fail(why string) { p.failure.CompareAndSwap(nil, &why) }

func (p *process) err() error {
	if why := p.failure.Load(); why != nil {
		return fmt.Errorf("%s failed: %.600s", p.name(), *why)
	}
	return nil
}

func (p *process) procFile(name string) string {
	if p.command == nil {
		return ""
	}
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.command.Process.Pid, name))
	return string(text)
}

func (p *process) peakMB() float64 {
	_, rest, _ := strings.Cut(p.procFile("status"), "VmHWM:")
	var kibibytes float64
	_, _ = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6
}

// cpuTime is what the bot has used so far, in user and system mode.
func (p *process) cpuTime() time.Duration {
	const userField = 13 // its place in proc_pid_stat(5), from 0; the system's follows
	const tick = 10 * time.Millisecond
	var user, system time.Duration
	if fields := strings.Fields(p.procFile("stat")); len(fields) > userField {
		_, _ = fmt.Sscan(strings.Join(fields[userField:], " "), &user, &system)
	}
	return (user + system) * tick
}
