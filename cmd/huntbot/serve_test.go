//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/store/storetest"
)

var gm = discordtest.User{ID: "10", Name: "Gail", Server: "1", Manager: true}

const patience = 30 * time.Second

// A process is the real binary, serving a stand-in for Discord.
type process struct {
	*exec.Cmd
	logPath string
}

func startServe(t *testing.T, discord *discordtest.Discord, database string, env ...string) process {
	p := process{exec.Command("huntbot", "serve"), filepath.Join(t.TempDir(), "log")}
	log, err := os.Create(p.logPath)
	must(t, err)
	defer log.Close()
	p.Dir = t.TempDir()
	p.Stderr = log
	p.Env = append([]string{"DISCORD_TOKEN=" + discordtest.Token, "DISCORD_API_URL=" + discord.URL, "DATABASE_URL=" + database}, env...)
	must(t, p.Start())
	t.Cleanup(p.kill)
	return p
}

func (p process) kill() {
	_ = p.Process.Kill()
	_ = p.Wait()
}

func (p process) log() string {
	log, _ := os.ReadFile(p.logPath)
	return string(log)
}

func standIn(t *testing.T) *discordtest.Discord {
	t.Parallel()
	discord := discordtest.Start()
	t.Cleanup(discord.Close)
	return discord
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("still waiting for " + what)
		}
	}
}

func awaitConnections(t *testing.T, discord *discordtest.Discord, want int) {
	t.Helper()
	await(t, fmt.Sprint(want, " connections"), func() bool { return len(discord.Connections()) == want })
}

// result waits past the deferral that a busy machine can cause.
func result(e *discordtest.Exchange) discordtest.Sent {
	sent, _ := e.Next(patience)
	if sent.Message().Type == 5 {
		sent, _ = e.Next(patience)
	}
	return sent
}

func TestARejectedTokenEndsWithOneLine(t *testing.T) {
	p := startServe(t, standIn(t), storetest.Address(t), "DISCORD_TOKEN=a-wrong-token")
	oneLine := regexp.MustCompile(`^huntbot: the DISCORD_TOKEN was rejected: .*\n$`)
	if err := p.Wait(); err == nil || !oneLine.MatchString(p.log()) || strings.Contains(p.log(), "a-wrong-token") {
		t.Errorf("%v, with:\n%s", err, p.log())
	}
}

func TestAProfileIsWrittenOnlyToANewFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "cpu.pprof")
	serveWithNoToken := func() string {
		command := exec.Command("huntbot", "serve", "--cpu-profile", path)
		command.Dir = t.TempDir()
		command.Env = []string{"DATABASE_URL=huntbot.db"}
		said, _ := command.CombinedOutput()
		return string(said)
	}

	serveWithNoToken()
	profile, err := os.ReadFile(path)
	must(t, err)
	_, err = gzip.NewReader(bytes.NewReader(profile))
	must(t, err)

	if said := serveWithNoToken(); !strings.Contains(said, "give --cpu-profile a new file's name") {
		t.Errorf("a second run said %q", said)
	}
}

func TestNothingAnnouncedIsLostToSIGKILL(t *testing.T) {
	discord := standIn(t)
	database := storetest.Address(t)
	var mu sync.Mutex
	announced := map[string]string{}
	for range 20 {
		p := startServe(t, discord, database)
		awaitConnections(t, discord, 1)
		mu.Lock()
		killAt := len(announced) + 20 + rand.IntN(300)
		mu.Unlock()
		var load sync.WaitGroup
		for worker := range 32 {
			load.Go(func() {
				for len(discord.Connections()) > 0 {
					e := discord.Command(discordtest.User{ID: "1", Name: "Ana", Server: fmt.Sprint(1 + worker)}, "hunt")
					sent, came := e.Next(20 * time.Millisecond)
					for !came && len(discord.Connections()) > 0 {
						sent, came = e.Next(20 * time.Millisecond)
					}
					if len(sent.Message().Embeds) > 0 {
						mu.Lock()
						announced[e.ID] = strings.TrimPrefix(sent.Message().Content, "Ana")
						if len(announced) == killAt {
							_ = p.Process.Kill()
						}
						mu.Unlock()
					}
				}
			})
		}
		load.Wait()
		p.kill()
	}
	raw := storetest.Raw(t, database)
	total := len(announced)
	for id, outcome := range announced {
		var saved string
		err := raw.QueryRow("SELECT summary FROM entries WHERE interaction = $1", id).Scan(&saved)
		if err != nil || !strings.HasSuffix(saved, outcome) {
			t.Fatalf("announced %q, saved %q: %v", outcome, saved, err)
		}
	}
	kills := storetest.Count(t, raw, "SELECT COUNT(*) FROM entries WHERE summary LIKE '% kills %'")
	carcasses := storetest.Count(t, raw, "SELECT COUNT(*) FROM records WHERE kind = 'carcass'")
	if kills != carcasses || total < 400 {
		t.Errorf("%d kills left %d carcasses, in %d hunts", kills, carcasses, total)
	}
	t.Logf("%d answered hunts were all found after 20 kills", total)
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	discord := standIn(t)
	database := storetest.Address(t)
	p := startServe(t, discord, database, "LOG_LEVEL=trace")
	awaitConnections(t, discord, 1)
	release := storetest.Stall(t, database)
	hunt := discord.Command(gm, "hunt")
	if deferral, _ := hunt.Next(patience); deferral.Message().Type != 5 {
		t.Fatalf("not deferred: %s", deferral.JSON)
	}
	must(t, p.Process.Signal(syscall.SIGTERM))
	time.Sleep(2500 * time.Millisecond) // the store has now stalled for four seconds
	release()
	if sent := result(hunt); !strings.Contains(sent.Message().Text(), "#1") {
		t.Errorf("the result was %s", sent.JSON)
	}
	if err := p.Wait(); err != nil || strings.Contains(p.log(), discordtest.Token) || strings.Contains(p.log(), hunt.Token) {
		t.Errorf("%v, with:\n%s", err, p.log())
	}
}

func TestTwoProcessesShareADatabase(t *testing.T) {
	discord := standIn(t)
	database := storetest.Address(t)
	both := []process{startServe(t, discord, database), startServe(t, discord, database)}
	awaitConnections(t, discord, 2)
	for i := range 20 {
		line := []string{"hunt dice:'1 5 1 6 6'", "butcher dice:1"}[i%2]
		if sent := result(discord.Command(gm, line)); !strings.Contains(sent.Message().Text(), fmt.Sprint("#", i+1)) {
			t.Fatalf("/%s gave %s", line, sent.JSON)
		}
	}
	for _, p := range both {
		await(t, "both to have had every interaction", func() bool { return strings.Count(p.log(), `"message":"interaction"`) == 20 })
	}
	if food := storetest.Count(t, storetest.Raw(t, database), "SELECT amount FROM counts WHERE name = 'fresh'"); food != 40 {
		t.Errorf("%d person-days from ten deer", food)
	}
}

func TestHealthMetricsAndTheLog(t *testing.T) {
	discord := standIn(t)
	database := storetest.Address(t)
	p := startServe(t, discord, database, "HTTP_ADDR=127.0.0.1:0")
	awaitConnections(t, discord, 1)
	address := regexp.MustCompile(`"address":"(.*?)"`).FindStringSubmatch(p.log())[1]
	shows := func(path string, status int, text string) {
		t.Helper()
		await(t, path+" to show "+text, func() bool {
			response, err := http.Get("http://" + address + path)
			must(t, err)
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			return response.StatusCode == status && strings.Contains(string(body), text)
		})
	}
	shows("/healthz", http.StatusOK, "gateway: ok\nstore: ok")
	discord.Command(gm, "hunt hunter:Brenna").Next(patience)
	shows("/metrics", http.StatusOK, `huntbot_interactions_total{command="hunt",kind="command",outcome="ok"} 1`)
	await(t, "the log line", func() bool { return strings.Contains(p.log(), `"command":"hunt","outcome":"ok"`) })
	if strings.Contains(p.log(), "Brenna") || strings.Contains(p.log(), gm.Name) {
		t.Errorf("a name is in the log:\n%s", p.log())
	}
	storetest.Exec(t, storetest.Raw(t, database), "DROP TABLE campaigns")
	shows("/healthz", http.StatusServiceUnavailable, "gateway: ok\nstore: failing")
	discord.Change(func() { discord.Handshake = func(*discordtest.Connection, discordtest.Hello) bool { return true } })
	discord.Connections()[0].Drop()
	shows("/healthz", http.StatusServiceUnavailable, "0 of 1 shards")
}

func TestOverTLSUntilAFatalCloseCode(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs SSL_CERT_FILE")
	}
	t.Parallel()
	discord, certificate := discordtest.StartTLS()
	t.Cleanup(discord.Close)
	trusted := filepath.Join(t.TempDir(), "stand-in.pem")
	must(t, os.WriteFile(trusted, certificate, 0o600))
	p := startServe(t, discord, storetest.Address(t), "SSL_CERT_FILE="+trusted)
	awaitConnections(t, discord, 1)
	if sent := result(discord.Command(gm, "hunt")); !strings.Contains(sent.Message().Text(), "#1") {
		t.Errorf("the reply was %s", sent.JSON)
	}
	discord.Connections()[0].CloseWith(4011)
	if err := p.Wait(); err == nil || !strings.HasSuffix(p.log(), "raise SHARD_COUNT, or leave it unset\n") {
		t.Errorf("%v, with:\n%s", err, p.log())
	}
}
