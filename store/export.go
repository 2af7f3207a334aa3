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
	exportVersion = 2
)

// An ExportLine is one line of an export: the header, the end, or one of the four things between.
type ExportLine struct {
	Format  string     `json:"format,omitempty"`
	Version int        `json:"version,omitempty"`
	Tally   dice.Tally `json:"tally,omitempty"`

	Person *Person       `json:"person,omitempty"`
	Record *ExportRecord `json:"record,omitempty"`
	Count  *Count        `json:"count,omitempty"`
	Entry  *Entry        `json:"entry,omitempty"`

	// End is the number of the line that holds it, which is the last.
	End int `json:"end,omitempty"`
}

// An ExportRecord is a record of any kind.
type ExportRecord struct {
	Kind string          `json:"kind"`
	Key  string          `json:"key"`
	Data json.RawMessage `json:"data"`
}

// Export streams the whole campaign, but for its GMs and channels. It returns the bytes unpacked.
func (c *Campaign) Export(to io.Writer) (unpacked int64, err error) {
	packer, _ := gzip.NewWriterLevel(to, 4) // as small as the default within a few percent, in half the time
	lines := 0
	put := func(line ExportLine) bool {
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
	put(ExportLine{Format: exportFormat, Version: exportVersion, Tally: c.Tally()})
	for row := range c.tx.rows(`SELECT `+personColumns+` FROM people WHERE campaign = $1 ORDER BY number`, c.ID) {
		if person := new(Person); !person.scan(row) || !put(ExportLine{Person: person}) {
			break
		}
	}
	for row := range c.tx.rows(`SELECT kind, key, data FROM records WHERE campaign = $1 AND kind <> $2 ORDER BY kind, key`, c.ID, GMs.name) {
		r := new(ExportRecord)
		row.scan(&r.Kind, &r.Key, (*[]byte)(&r.Data))
		r.Data = canonical(r.Kind, r.Data)
		if !put(ExportLine{Record: r}) {
			break
		}
	}
	for row := range c.tx.rows(`SELECT name, day, amount FROM counts WHERE campaign = $1 ORDER BY name, day`, c.ID) {
		if n := new(Count); !row.scan(&n.Name, &n.Day, &n.Amount) || !put(ExportLine{Count: n}) {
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
		for i, p := range entry.Effects.Patches {
			entry.Effects.Patches[i].Before = canonical(p.Kind, p.Before)
		}
		if !ok || !put(ExportLine{Entry: &entry}) {
			break
		}
	}
	if !put(ExportLine{End: lines + 1}) {
		return 0, err
	}
	return unpacked, packer.Close()
}

// canonical writes a record as an import would, since an undo may have left its fields in another order.
func canonical(kind string, data json.RawMessage) json.RawMessage {
	record, err := retypeAs(kind, data)
	if err != nil {
		return data // an export must never fail for what it holds
	}
	return record.data
}
