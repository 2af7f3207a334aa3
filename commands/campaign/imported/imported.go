// Package imported checks that an export, which may be a stranger's, holds only what commands could have saved.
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
	"huntbot/rules/sheet"
	"huntbot/store"
)

// Into says how to read one export into a server. The caller adds the limit on its size.
func Into(server string) store.Import {
	return store.Import{
		Server:      server,
		Clean:       words.Clean,
		CheckRecord: checkRecord,
		CheckEntry:  checkEntry,
		Check:       func(c *store.Campaign) error { return checkCampaign(c, usualDaysAhead) },
	}
}

// ByHost is [Into] for the host's terminal, which also takes what earlier releases could save past today's limits.
func ByHost(server string) store.Import {
	how := Into(server)
	how.IgnoreQuota = true
	how.LargeLines = true
	how.Check = func(c *store.Campaign) error { return checkCampaign(c, hostDaysAhead) }
	return how
}

// These limit the different days to come on which something spoils, since finding the latest kill reads each.
// Nothing keeps for over a year, but earlier releases could undo days from under a wounded animal.
const (
	usualDaysAhead = 800
	hostDaysAhead  = 4 * usualDaysAhead
)

// checkCampaign refuses a campaign whose parts disagree, or that would make every later command slow.
func checkCampaign(campaign *store.Campaign, mostDaysAhead int) error {
	c := saved.Load(campaign)
	var problem error
	switch {
	case len(c.Roster.All()) > sheet.MostSheets:
		problem = fmt.Errorf("it has over %d hunters", sheet.MostSheets)
	case campaign.LastDaysFrom(c.Day()) > mostDaysAhead:
		problem = fmt.Errorf("%w, with food that spoils on over %d different days", store.ErrOversized, mostDaysAhead)
	case saved.Digest(saved.HouseRules(campaign)) != c.HouseRules:
		problem = errors.New("its house rules do not match their digest")
	default:
		return nil
	}
	return &store.Damaged{Problem: problem}
}

func checkEntry(entry *store.Entry) error {
	changed := 0
	for _, patch := range entry.Effects.Patches {
		if patch.Kind == saved.Sheets.Name() {
			changed++
		}
	}
	if changed > sheet.MostSheets {
		return errors.New("an entry changes more hunters than a campaign has")
	}
	return rewriteReply(entry)
}

// mostButtons is more than any reply has. Showing a reply looks each one up.
const mostButtons = 100

// rewriteReply checks an entry's reply, and drops its unknown fields.
func rewriteReply(entry *store.Entry) (err error) {
	var r reply.Reply
	if err := entry.ReadReply(&r); err != nil {
		return err
	}
	if len(r.Buttons) > mostButtons {
		return fmt.Errorf("a reply has over %d buttons", mostButtons)
	}
	for _, section := range slices.Concat(r.Sections, r.Account) {
		for _, line := range section.Lines {
			if slices.ContainsFunc(slices.Collect(line.Rolls), couldNotBeRolled) {
				return errors.New("a reply has dice that cannot be rolled")
			}
		}
	}
	if r.Played != nil && slices.ContainsFunc(r.Played.Spare, func(s reply.Spare) bool { return couldNotBeRolled(s.Roll) }) {
		return errors.New("a roll has spare dice that cannot be rolled")
	}
	entry.Reply, err = json.Marshal(r)
	return err
}

func couldNotBeRolled(roll reply.Roll) bool {
	impossible := func(face int) bool { return face < 1 || face > roll.Sides }
	return roll.Sides > dice.MaxSides || slices.ContainsFunc(roll.Faces, impossible)
}
