package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"huntbot/bot/discordtest"
)

// A machine is the hosting page's layout under a scratch folder. The service's user is nobody when the
// tests run as root, and else whoever runs them.
type machine struct {
	t      *testing.T
	page   string
	state  string
	asUser string
	local  *strings.Replacer
}

func newMachine(t *testing.T) *machine {
	page, err := os.ReadFile("../../docs/hosting.md")
	must(t, err)
	root := t.TempDir()
	must(t, os.Chmod(filepath.Dir(root), 0o755))
	must(t, os.Chmod(root, 0o755))
	binary, err := exec.LookPath("huntbot")
	must(t, err)
	installed := filepath.Join(root, "huntbot")
	m := &machine{t: t, page: string(page), state: filepath.Join(root, "state")}
	setUp := "cp " + binary + " " + installed + "; chmod 755 " + installed + "; mkdir -m 700 " + m.state
	if os.Getuid() == 0 {
		m.asUser = "/usr/sbin/runuser -u nobody --"
		setUp += "; chown nobody: " + m.state
	}
	m.local = strings.NewReplacer(
		"runuser -u "+m.unit("User")+" --", m.asUser, "/var/lib/"+m.unit("StateDirectory"), m.state, "/usr/local/bin/huntbot", installed,
		"systemctl stop huntbot", "", "systemctl start huntbot", "", // the test does these itself
	)
	m.run(setUp)
	return m
}

func (m *machine) unit(key string) string {
	unit, err := os.ReadFile("../../docs/huntbot.service")
	must(m.t, err)
	return regexp.MustCompile("(?m)^" + key + "=(.*)$").FindStringSubmatch(string(unit))[1]
}

// block returns the page's shell block that has these words.
func (m *machine) block(words string) string {
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(m.page, -1) {
		if strings.Contains(block[1], words) {
			return block[1]
		}
	}
	m.t.Fatalf("the page has no block with %q", words)
	return ""
}

func (m *machine) shell(script string) *exec.Cmd {
	cmd := exec.Command("sh", "-ec", m.local.Replace(script))
	cmd.Dir = "/"
	cmd.Env = []string{"PATH=/usr/bin:/bin", "GORACE=atexit_sleep_ms=0"}
	return cmd
}

func (m *machine) run(script string) string {
	m.t.Helper()
	output, err := m.shell(script).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s\n%v: %s", script, err, output)
	}
	return string(output)
}

// serve starts the unit's command with the unit's settings, and returns how to crash it.
func (m *machine) serve(discord *discordtest.Discord) (crash func()) {
	pidFile := filepath.Join(m.state, "pid")
	settings := m.unit("Environment") + " DISCORD_TOKEN=" + discordtest.Token + " DISCORD_API_URL=" + discord.URL
	service := m.shell(m.asUser + " sh -c 'echo $$ >" + pidFile + "; exec env " + settings + " " + m.unit("ExecStart") + "'")
	must(m.t, service.Start())
	crash = func() {
		if service.ProcessState == nil {
			_ = m.shell("kill -9 $(cat " + pidFile + ")").Run()
			_ = service.Wait()
		}
	}
	m.t.Cleanup(crash)
	awaitConnections(m.t, discord, 1)
	return crash
}

func TestBackupAndRestoreAsThePageSays(t *testing.T) {
	t.Parallel()
	for name, adapt := range map[string]*strings.Replacer{
		"as its user": strings.NewReplacer(),
		// What the page says for DynamicUser.
		"as root": strings.NewReplacer("runuser -u huntbot --", "", "systemctl start huntbot", "chown --reference=. huntbot.db"),
	} {
		t.Run(name, func(t *testing.T) {
			discord := standIn(t)
			m := newMachine(t)
			player := discordtest.User{ID: "10", Name: "Gail", Server: "123456789012345678", Manager: true}
			hunt := func(entry string) {
				t.Helper()
				sent := result(discord.Command(player, "hunt"))
				if !strings.Contains(sent.Message().Text(), entry) {
					t.Fatalf("want %s in %s", entry, sent.JSON)
				}
			}
			crash := m.serve(discord)
			hunt("#1")
			report := m.run(adapt.Replace(m.block("copy backups/")))
			if !strings.HasPrefix(report, "Copied 1 campaign and 1 log entry\nfrom "+m.state+"/huntbot.db\n") {
				t.Errorf("the backup said %q", report)
			}
			m.run(adapt.Replace(m.block("campaign export")))
			hunt("#2")
			crash() // leaves a -wal file, which must not reach the restored database
			awaitConnections(t, discord, 0)
			m.run(adapt.Replace(m.block("systemctl stop")))
			m.serve(discord)
			hunt("#2")
		})
	}
}

func TestWhatTheUserCannotWriteIsNamed(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	hunt := m.asUser + " env " + m.unit("Environment") + " /usr/local/bin/huntbot hunt"
	m.run(hunt)
	for _, c := range []struct{ spoil, want string }{
		{"chmod 500 .", "cannot write to the folder " + m.state + " (permission denied)"},
		{"chmod 400 huntbot.db", "cannot write to huntbot.db (permission denied)"},
		{"touch huntbot.db-shm; chmod 400 huntbot.db-shm", "cannot write to huntbot.db-shm (permission denied)"},
	} {
		output := m.run("cd " + m.state + "; " + c.spoil + "; " + hunt + " || chmod u+w . *")
		if !strings.Contains(output, m.state+"/huntbot.db: this user "+c.want) {
			t.Errorf("after %s: %s", c.spoil, output)
		}
	}
}
