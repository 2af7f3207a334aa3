package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"huntbot/cmd/huntbot/terminal"
	"huntbot/configs"
	"huntbot/store/storetest"
)

var update = flag.Bool("update", false, "rewrite expected output and generated docs")

func TestMain(m *testing.M) {
	// Several tests spend seconds waiting on a process, and would each leave a core idle.
	if err := flag.Set("test.parallel", "8"); err != nil {
		panic(err)
	}
	testscript.Main(m, map[string]func(){"huntbot": main})
}

func scriptParams(t *testing.T) testscript.Params {
	examples, _ := filepath.Abs("../../docs/examples")
	return testscript.Params{
		UpdateScripts: *update,
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"say": say, "result": checkResult},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "DATABASE_URL="+storetest.Address(t), "EXAMPLES="+examples)
			env.Vars = append(env.Vars, "GORACE=atexit_sleep_ms=0", "GOMAXPROCS=1") // each of hundreds of processes ends sooner
			return nil
		},
	}
}

func TestTranscripts(t *testing.T) {
	t.Parallel()
	params := scriptParams(t)
	params.Dir = "testdata/script"
	testscript.Run(t, params)
}

// say is "exec huntbot" without the cost of a process, for a line that needs no file and no setting but the database.
func say(ts *testscript.TestScript, negated bool, args []string) {
	settings := configs.Settings{DatabaseURL: ts.Getenv("DATABASE_URL")}
	open := func(ctx context.Context, ifMissing terminal.IfMissing) (*terminal.Host, error) {
		return openHostWith(ctx, settings, ifMissing)
	}
	err := run(args, open, ts.Stdout(), ts.Stderr())
	if (err != nil) != negated {
		ts.Fatalf("it ended with the error %v", err)
	}
}

// checkResult compares the last --json output with key=value pairs. The key "sides" lists the dice.
func checkResult(ts *testscript.TestScript, negated bool, pairs []string) {
	if negated || len(pairs) == 0 {
		ts.Fatalf("usage: result key=value...")
	}
	var output struct {
		Dice   []struct{ Sides int }
		Result map[string]json.RawMessage
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &output))
	var sides []string
	for _, die := range output.Dice {
		sides = append(sides, fmt.Sprint(die.Sides))
	}
	output.Result["sides"] = []byte(strings.Join(sides, ","))
	for _, pair := range pairs {
		key, want, _ := strings.Cut(pair, "=")
		value, found := output.Result[key]
		if !found {
			ts.Fatalf("the result has no %s", key)
		}
		got := strings.Trim(string(value), `"`)
		gotNumber, gotErr := strconv.ParseFloat(got, 64)
		wantNumber, wantErr := strconv.ParseFloat(want, 64)
		if got != want && (gotErr != nil || wantErr != nil || math.Abs(gotNumber-wantNumber) > 5e-7) {
			ts.Fatalf("%s is %s, want %s", key, got, want)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
