// Package imported holds a stranger's export to what play could have made.
package imported

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/dice"
	"huntbot/store"
)

// Into says how to read one export into a server. The caller adds the limits on its size.
func Into(server string) store.Import {
	return store.Import{
		Server:      server,
		Clean:       words.Clean,
		CheckRecord: checkRecord,
		CheckEntry:  checkEntry,
		Check:       checkCampaign,
	}
}

// mostDaysAhead is more different last days than food can have at once.
const mostDaysAhead = 800

// checkCampaign refuses a campaign that does not hang together, or that would make every later command slow.
func checkCampaign(campaign *store.Campaign) error {
	settings := saved.SettingsOf(campaign)
	var problem error
	switch {
	case len(saved.Roster(campaign)) > saved.MostHunters:
		problem = fmt.Errorf("it has over %d hunters", saved.MostHunters)
	case campaign.LastDaysFrom(settings.Day()) > mostDaysAhead:
		problem = fmt.Errorf("its food spoils on over %d different days", mostDaysAhead)
	case saved.Digest(saved.HouseRules(campaign)) != settings.Rules:
		problem = errors.New("its house rules do not match their digest")
	default:
		return nil
	}
	return &store.Damaged{Problem: problem}
}

func checkEntry(entry *store.Entry) error {
	changed := 0
	for _, patch := range entry.Effects.Patches {
		if patch.Kind == saved.Hunters.Name() {
			changed++
		}
	}
	if changed > 1 {
		return errors.New("an entry changes several hunters at once")
	}
	return rewriteReply(entry)
}

// More than any reply has.
const (
	mostButtons = 100
	mostFaces   = 1000
)

func rewriteReply(entry *store.Entry) (err error) {
	var r reply.Reply
	if err := json.Unmarshal(entry.Reply, &r); err != nil {
		return err
	}
	if len(r.Buttons) > mostButtons {
		return fmt.Errorf("a reply has over %d buttons", mostButtons)
	}
	for _, section := range slices.Concat(r.Sections, r.Account) {
		for _, line := range section.Lines {
			if slices.ContainsFunc(line.Rolls(), couldNotBeRolled) {
				return errors.New("a reply has dice that cannot be rolled")
			}
		}
	}
	entry.Reply, err = json.Marshal(r)
	return err
}

func couldNotBeRolled(roll reply.Roll) bool {
	impossible := func(face int) bool { return face < 1 || face > roll.Sides }
	return roll.Sides > dice.MaxSides || len(roll.Faces) > mostFaces || slices.ContainsFunc(roll.Faces, impossible)
}
