// Package imported holds a stranger's export to what play could have made.
package imported

import (
	"encoding/json"
	"errors"
	"fmt"

	"huntbot/commands/party"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/dice"
	"huntbot/store"
)

// Into says how to read one export into a server. The caller adds the limits on its size, and a Check that calls [CheckCampaign].
func Into(server string) store.Import {
	return store.Import{Server: server, Clean: words.Clean, CheckRecord: checkRecord, CheckEntry: new(log).check}
}

// mostDaysAhead is more different last days than food can have at once.
const mostDaysAhead = 800

// CheckCampaign refuses a campaign that would make every later command slow. today is its game day.
func CheckCampaign(campaign *store.Campaign, today int) error {
	switch {
	case party.Hunters.Count(campaign) > party.MostHunters:
		return &store.Damaged{Problem: errTooManyHunters}
	case campaign.LastDaysFrom(today) > mostDaysAhead:
		return &store.Damaged{Problem: fmt.Errorf("its food spoils on over %d different days", mostDaysAhead)}
	}
	return nil
}

var errTooManyHunters = fmt.Errorf("it has over %d hunters", party.MostHunters)

const (
	hunterKind    = "hunter"
	largestRecord = 32 << 10
)

// largestOfKind is lower for what one command reads by the hundred or every command reads, and higher for a file.
var largestOfKind = map[string]int{hunterKind: 4 << 10, "carcass": 1 << 10, "pelt": 1 << 10, "settings": 4 << 10, "rules": 2 << 20}

func checkRecord(record store.ExportRecord) error {
	largest, listed := largestOfKind[record.Kind]
	if !listed {
		largest = largestRecord
	}
	if len(record.Data) > largest {
		return fmt.Errorf("a record of the kind %s is too large", record.Kind)
	}
	if record.Kind != hunterKind {
		return nil
	}
	var hunter party.Hunter
	if err := json.Unmarshal(record.Data, &hunter); err != nil {
		return err
	}
	if record.Key != words.Fold(hunter.Name) {
		return errors.New("a hunter is saved under another's name")
	}
	return nil
}

// A log checks the entries of one file.
type log struct {
	// waitingHunters would be saved if every waiting entry were confirmed.
	waitingHunters int
}

func (l *log) check(entry *store.Entry) error {
	added, removed := 0, 0
	for _, patch := range entry.Effects.Patches {
		if patch.Kind == hunterKind && patch.Before == nil {
			added++
		} else if patch.Kind == hunterKind && patch.After == nil {
			removed++
		}
	}
	if entry.State == store.Waiting {
		l.waitingHunters += added
	}
	switch {
	case added > 1 || removed > 1:
		return errors.New("an entry saves or removes several hunters at once")
	case l.waitingHunters > party.MostHunters:
		return errTooManyHunters
	}
	return rewriteReply(entry)
}

// More than any reply has.
const (
	mostButtons = 100
	mostFaces   = 100
)

func rewriteReply(entry *store.Entry) (err error) {
	var r reply.Reply
	if err := json.Unmarshal(entry.Reply, &r); err != nil {
		return err
	}
	if len(r.Buttons) > mostButtons {
		return fmt.Errorf("a reply has over %d buttons", mostButtons)
	}
	for _, section := range r.Sections {
		for _, line := range section.Lines {
			if !couldBeRolled(line) {
				return errors.New("a reply has dice that cannot be rolled")
			}
		}
	}
	entry.Reply, err = json.Marshal(r)
	return err
}

func couldBeRolled(line reply.Line) bool {
	for _, face := range line.Faces {
		if face < 1 || face > line.Sides {
			return false
		}
	}
	return line.Sides <= dice.MaxSides && len(line.Faces) <= mostFaces
}
