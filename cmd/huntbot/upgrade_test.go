//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"huntbot/store/storetest"
)

// oldDatabase has enough entries for its upgrade to be reported.
func oldDatabase(t *testing.T, fixture string) string {
	return storetest.Old(t, "../../commands/testdata/formats/"+fixture, 2000)
}

func TestAnUpgradeIsReportedOnStandardError(t *testing.T) {
	t.Parallel()
	cmd := onDatabase(t, oldDatabase(t, "v3.db"), "hunt", "--json")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil || !json.Valid(stdout) || !strings.HasPrefix(stderr.String(), "Upgrading the database") {
		t.Errorf("%v, with %s and:\n%s", err, stdout, &stderr)
	}
}

func TestHelpAndCompletionUpgradeNothing(t *testing.T) {
	t.Parallel()
	database := oldDatabase(t, "v1-played.db")
	for want, args := range map[string][]string{"outcome": {"help", "--json"}, "long-bow": {"__complete", "hunt", "--weapon", "lo"}} {
		said, err := onDatabase(t, database, args...).CombinedOutput()
		version := storetest.Version(t, database)
		if err != nil || !strings.Contains(string(said), want) || version != 1 {
			t.Errorf("%v left format %d, and gave %v with:\n%s", args, version, err, said)
		}
	}
}

func TestAnUpgradeIsReportedInTheLog(t *testing.T) {
	discord := standIn(t)
	p := startServe(t, discord, oldDatabase(t, "v3.db"))
	awaitConnections(t, discord, 1)
	if !strings.Contains(p.log(), `"message":"The upgrade is finished"`) {
		t.Errorf("the log has:\n%s", p.log())
	}
}

func TestAKilledUpgradeIsKeptWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	database := oldDatabase(t, "v1-played.db")
	versions := map[string]int{}
	for _, point := range []string{"Step 2", ": 10%", ": 100%", "Step 4", "Compacting"} {
		cmd := onDatabase(t, database, "hunt")
		stderr, err := cmd.StderrPipe()
		must(t, err)
		must(t, cmd.Start())
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			if strings.Contains(lines.Text(), point) {
				must(t, cmd.Process.Kill())
			}
		}
		_ = cmd.Wait() // on a busy machine it may finish first
		versions[point] = storetest.Version(t, database)
	}
	must(t, onDatabase(t, database, "hunt").Run())
	latest := storetest.Version(t, database)
	for point, version := range versions {
		if version != 1 && version != latest {
			t.Errorf("a kill at %q left format %d", point, version)
		}
	}
}

func TestAnUpgradeWithTooLittleRoomSaysSo(t *testing.T) {
	if storetest.OnPostgres() {
		t.Skip("it limits the size of this machine's files")
	}
	t.Parallel()
	database := oldDatabase(t, "v1-played.db")
	before := storetest.Size(t, database)
	cmd := exec.Command("sh", "-c", "ulimit -f 1000; exec huntbot hunt")
	cmd.Dir = t.TempDir()
	cmd.Env = append(cmd.Environ(), "DATABASE_URL="+database)
	said, err := cmd.CombinedOutput()
	if err == nil || !strings.Contains(string(said), "too little room on the disk to upgrade it, so it is as it was") {
		t.Errorf("%v, with:\n%s", err, said)
	}
	after := storetest.Size(t, database)
	if version := storetest.Version(t, database); version != 1 || after != before {
		t.Errorf("it was left at format %d, and %d bytes became %d", version, before, after)
	}
}
