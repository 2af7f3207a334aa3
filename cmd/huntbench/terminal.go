package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/configs"
	"huntbot/store"
)

const terminalLaps = 3

// terminalLines run in order, and each leaves what a later one needs.
var terminalLines = []string{
	"help",
	"hunt",
	"hunt --dice 18,5,3,8,6,7,2",
	"butcher",
	"skin",
	"track wounded",
	"hunt --system oa --dice 1",
	"track stalked --outcome bagged",
	"track trail",
	"forage",
	"fish --fishing good",
	"forage-hunt",
	"grounds",
	"undo",
	"odds",
	"day",
	"plan --days 12",
	"hunter set --name Gwen --wis 14",
	"hunter show",
	"hunter remove --name Gwen",
	"larder adjust --fresh 9",
	"larder preserve",
	"larder show",
	"larder eat",
	"hunt --secret",
	"log reveal",
	"log show",
	"log show --since 1",
	"log dice",
	"campaign show",
	"campaign set --terrain hills",
	"campaign gm --role 7",
	"campaign use --name Main",
	"campaign rule --key larder.keeps_days --value 9",
	"campaign rules",
	"campaign export --output export.gz",
	"campaign delete --confirm",
	"campaign import --file export.gz --confirm",
	"hunter forget --confirm",
}

// timeTerminal times each command in a short campaign and a long one.
func timeTerminal(folder string) error {
	lengths := []int{100, 100_000}
	waits := map[string][]float64{}
	for _, entries := range lengths {
		server := strconv.Itoa(entries)
		err := playCampaign(folder, server, entries)
		if err != nil {
			return err
		}
		for range terminalLaps {
			for _, line := range terminalLines {
				took, err := runInTerminal(folder, server, line)
				if err != nil {
					return err
				}
				waits[server+line] = append(waits[server+line], took.Seconds()*1000)
			}
			os.Remove(filepath.Join(folder, "export.gz"))
		}
	}
	fmt.Printf("The terminal, with %d and %d entries; median of %d\n", lengths[0], lengths[1], terminalLaps)
	for _, line := range terminalLines {
		fmt.Printf("%-50s", line)
		for _, entries := range lengths {
			fmt.Printf(" %7.0f ms", middle(waits[strconv.Itoa(entries)+line]))
		}
		fmt.Println()
	}
	return nil
}

// playCampaign goes straight to the commands, as the bot would not take so many from one server.
// Six hunters hunt, and a day passes in every thousand entries.
func playCampaign(folder, server string, entries int) error {
	ctx := context.Background()
	db, err := store.Open(ctx, filepath.Join(folder, database))
	if err != nil {
		return err
	}
	defer db.Close()
	engine := commands.New(db, configs.Printed(), rand.NewPCG(1, 2))
	for number := range entries {
		request := call.Request{Command: "hunt", Caller: call.Caller{ID: "1", Name: "Gail", Manager: true}}
		request.Server = server
		switch {
		case number < len(six):
			request.Command = "hunter set"
			request.Options = map[string]string{"name": six[number]}
		case number%1000 == 0:
			request.Command = "day"
		}
		_, err = engine.Run(ctx, request)
		if err != nil {
			return err
		}
	}
	return nil
}

func runInTerminal(folder, server, line string) (time.Duration, error) {
	command := exec.Command("../huntbot", append(strings.Fields(line), "--server", server)...)
	command.Dir = folder
	command.Env = []string{"DATABASE_URL=" + database}
	began := time.Now()
	output, err := command.CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("%s: %s", line, output)
	}
	return time.Since(began), nil
}
