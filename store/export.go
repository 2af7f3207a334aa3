package store

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"strings"

	"huntbot/rules/dice"
)

// An export is gzipped JSON, one line at a time. docs/data.md describes it.
const (
	exportFormat  = "huntbot-campaign"
	exportVersion = 3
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

// Export streams the whole campaign, except its GMs and channels. It returns its size before compression.
func (c *Campaign) Export(to io.Writer) (unpacked int64, err error) {
	c.requireUnchanged()
	packer, _ := gzip.NewWriterLevel(to, 4) // within a few percent of the default size, in half the time
	x := &exporter{campaign: c, to: packer}
	x.put(ExportLine{Format: exportFormat, Version: exportVersion, Tally: c.Tally()})
	x.putRows(personLine, `SELECT `+personColumns+` FROM people WHERE campaign = $1 ORDER BY number`)
	x.putRows(recordLine, `SELECT kind, key, data FROM records WHERE campaign = $1 AND kind <> '`+GMs.name+`' ORDER BY key, kind`)
	x.putRows(countLine, `SELECT name, day, amount FROM counts WHERE campaign = $1 ORDER BY name, day`)
	x.putRows(entryLine, `SELECT `+entryColumns+` FROM entries WHERE campaign = $1 AND number > 0 ORDER BY number`)
	x.put(ExportLine{End: x.lines + 1})
	if x.err != nil {
		return 0, x.err
	}
	return x.unpacked, packer.Close()
}

// An exporter writes lines until its first failure, or its transaction's.
type exporter struct {
	campaign *Campaign
	to       io.Writer
	lines    int
	unpacked int64
	err      error
}

func (x *exporter) put(line ExportLine) {
	x.err = cmp.Or(x.err, x.campaign.tx.err)
	if x.err != nil {
		return
	}
	text, err := json.Marshal(line)
	if err != nil {
		x.err = err
		return
	}
	text = append(text, '\n')
	x.lines++
	x.unpacked += int64(len(text))
	_, x.err = x.to.Write(text)
}

func (x *exporter) putRows(lineOf func(row) ExportLine, query string) {
	for row := range x.campaign.tx.rows(query, x.campaign.ID) {
		x.put(lineOf(row))
		if x.err != nil {
			return
		}
	}
}

func personLine(found row) ExportLine {
	person := new(Person)
	person.scan(found)
	return ExportLine{Person: person}
}

func recordLine(found row) ExportLine {
	record := new(ExportRecord)
	found.scan(&record.Kind, &record.Key, (*[]byte)(&record.Data))
	record.Data = canonical(record.Kind, record.Data)
	return ExportLine{Record: record}
}

func countLine(found row) ExportLine {
	count := new(Count)
	found.scan(&count.Name, &count.Day, &count.Amount)
	return ExportLine{Count: count}
}

func entryLine(found row) ExportLine {
	entry, _ := scanEntry(found)
	if GMs.In(entry.Effects) { // or undoing it would bring a GM along
		entry.Effects = Effects{}
		if entry.State == Applied {
			entry.State = Final
			entry.Released = Position{}
		}
	}
	entry.forgetPrompt()
	for i, p := range entry.Effects.Patches {
		entry.Effects.Patches[i].Before = canonical(p.Kind, p.Before)
	}
	return ExportLine{Entry: &entry}
}

// forgetPrompt drops the button that an entry spent, if that was a prompt's. Prompts are not exported, and their numbers start afresh.
func (e *Entry) forgetPrompt() {
	if strings.HasPrefix(e.Pressed, "-") {
		e.Pressed = ""
	}
}
