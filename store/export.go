package store

import (
	"compress/gzip"
	"encoding/json"
	"io"

	"huntbot/rules/dice"
)

// An export is gzipped JSON, one line at a time. docs/data.md describes it.
const (
	exportFormat  = "huntbot-campaign"
	exportVersion = 1
)

type exportLine struct {
	Format  string     `json:"format,omitempty"`
	Version int        `json:"version,omitempty"`
	Tally   dice.Tally `json:"tally,omitempty"`

	Person *Person       `json:"person,omitempty"`
	Record *exportRecord `json:"record,omitempty"`
	Count  *Count        `json:"count,omitempty"`
	Entry  *Entry        `json:"entry,omitempty"`

	// End is the number of the line that holds it, which is the last.
	End int `json:"end,omitempty"`
}

type exportRecord struct {
	Kind string          `json:"kind"`
	Key  string          `json:"key"`
	Data json.RawMessage `json:"data"`
}

// Export streams the whole campaign, but for its GMs and channels. It returns the bytes unpacked.
func (c *Campaign) Export(to io.Writer) (unpacked int64, err error) {
	packer, _ := gzip.NewWriterLevel(to, 4) // as small as the default within a few percent, in half the time
	lines := 0
	put := func(line exportLine) bool {
		var text []byte
		if lines++; err == nil {
			text, err = json.Marshal(line)
		}
		if err == nil {
			unpacked += int64(len(text)) + 1
			_, err = packer.Write(append(text, '\n'))
		}
		return err == nil
	}
	put(exportLine{Format: exportFormat, Version: exportVersion, Tally: c.Tally()})
	for row := range c.tx.rows(`SELECT `+personColumns+` FROM people WHERE campaign = $1 ORDER BY number`, c.ID) {
		if person := new(Person); !person.scan(row) || !put(exportLine{Person: person}) {
			break
		}
	}
	for row := range c.tx.rows(`SELECT kind, key, data FROM records WHERE campaign = $1 AND kind <> $2 ORDER BY kind, key`, c.ID, GMs.name) {
		if r := new(exportRecord); !row.scan(&r.Kind, &r.Key, (*[]byte)(&r.Data)) || !put(exportLine{Record: r}) {
			break
		}
	}
	for row := range c.tx.rows(`SELECT name, day, amount FROM counts WHERE campaign = $1 ORDER BY name, day`, c.ID) {
		if n := new(Count); !row.scan(&n.Name, &n.Day, &n.Amount) || !put(exportLine{Count: n}) {
			break
		}
	}
	for row := range c.tx.rows(`SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND number > 0 ORDER BY number`, c.ID) {
		entry, ok := scanEntry(row)
		if GMs.In(entry.Effects) { // or undoing it would bring a GM along
			if entry.Effects = (Effects{}); entry.State == Applied {
				entry.State = Final
			}
		}
		if !ok || !put(exportLine{Entry: &entry}) {
			break
		}
	}
	if !put(exportLine{End: lines + 1}) {
		return 0, err
	}
	return unpacked, packer.Close()
}
