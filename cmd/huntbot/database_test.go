//go:build unix

package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"huntbot/bot/discordtest"
	"huntbot/store/storetest"
)

// silentPostgres accepts connections and says nothing.
func silentPostgres(t *testing.T) (listener net.Listener, address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener, fmt.Sprintf("postgres://ana:oakLeaf@%s/camp", listener.Addr())
}

func onDatabase(t *testing.T, database string, args ...string) *exec.Cmd {
	cmd := exec.Command("huntbot", args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"DATABASE_URL=" + database, "GORACE=atexit_sleep_ms=0"}
	return cmd
}

func TestASilentDatabaseIsOneLine(t *testing.T) {
	discord := standIn(t)
	listener, address := silentPostgres(t)
	p := startServe(t, discord, address+"?connect_timeout=1")
	err := p.Wait()
	want := fmt.Sprintf("postgres://ana@%s/camp: it did not answer in time", listener.Addr())
	if err == nil || !strings.Contains(p.log(), want) || strings.Count(p.log(), "\n") != 1 {
		t.Errorf("%v, with:\n%s", err, p.log())
	}
}

func TestSIGTERMEndsTheWaitForADatabase(t *testing.T) {
	discord := standIn(t)
	listener, address := silentPostgres(t)
	p := startServe(t, discord, address)
	connection, err := listener.Accept()
	must(t, err)
	defer connection.Close()
	must(t, p.Process.Signal(syscall.SIGTERM))
	err = p.Wait()
	if err != nil || p.log() != "" {
		t.Errorf("%v, with:\n%s", err, p.log())
	}
}

func TestAnInterruptedCopyLeavesNoBackup(t *testing.T) {
	t.Parallel()
	source := filepath.Join(t.TempDir(), "huntbot.db")
	must(t, onDatabase(t, source, "hunt").Run())
	// A view with no end holds the copy halfway.
	storetest.Exec(t, storetest.Raw(t, source), `ALTER TABLE counts RENAME TO few;
		CREATE VIEW counts AS WITH RECURSIVE days(day) AS (SELECT 1 UNION ALL SELECT day + 1 FROM days)
		SELECT 1 AS campaign, 'fresh' AS name, day, 1 AS amount FROM days`)
	for signal, leftovers := range map[syscall.Signal]int{syscall.SIGTERM: 0, syscall.SIGKILL: 1} {
		cmd := onDatabase(t, source, "copy", "backup.db")
		must(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Process.Kill() })
		await(t, "the copy to begin", func() bool {
			files, _ := os.ReadDir(cmd.Dir)
			return len(files) > 0
		})
		must(t, cmd.Process.Signal(signal))
		err := cmd.Wait()
		files, _ := os.ReadDir(cmd.Dir)
		if err == nil || len(files) != leftovers || leftovers > 0 && files[0].Name() == "backup.db" {
			t.Errorf("%v: %v, leaving %v", signal, err, files)
		}
	}
}

func TestPostgresMayDefaultToAnyIsolation(t *testing.T) {
	if !storetest.OnPostgres() {
		t.Skip("needs TEST_POSTGRES_URL")
	}
	t.Parallel()
	for _, level := range []string{"repeatable%20read", "serializable"} {
		database := storetest.Address(t)
		strict := database + "&default_transaction_isolation=" + level
		hunt := func() {
			output, err := onDatabase(t, strict, "hunt").CombinedOutput()
			if err != nil {
				t.Errorf("%s: %s", level, output)
			}
		}
		hunt()
		raw := storetest.Raw(t, database)
		release := storetest.Stall(t, database)
		var playing sync.WaitGroup
		playing.Go(hunt)
		playing.Go(hunt)
		await(t, "both hunts to be under way", func() bool {
			return storetest.Count(t, raw, `SELECT COUNT(*) FROM pg_stat_activity
				WHERE wait_event_type = 'Lock' AND application_name = current_setting('application_name')`) == 2
		})
		release()
		playing.Wait()
		entries := storetest.Count(t, raw, "SELECT MAX(number) FROM entries")
		if entries != 3 {
			t.Errorf("%s: three hunts made %d entries", level, entries)
		}
	}
}

func TestATokenInQuotesWorks(t *testing.T) {
	discord := standIn(t)
	startServe(t, discord, storetest.Address(t), `DISCORD_TOKEN="`+discordtest.Token+`"`)
	awaitConnections(t, discord, 1)
}
