package upgrade

import "encoding/json"

// An Export turns the lines of one export of format 1 into those of format 2. Its zero value is ready to use.
type Export struct{ campaign campaign }

type exportLine struct {
	Person json.RawMessage `json:"person,omitempty"`
	Record *record         `json:"record,omitempty"`
	Count  *count          `json:"count,omitempty"`
	Entry  *entry          `json:"entry,omitempty"`
	End    int             `json:"end,omitempty"`
}

// Line rewrites the next line after the header.
func (e *Export) Line(text []byte) ([]byte, error) {
	var line exportLine
	err := json.Unmarshal(text, &line)
	switch {
	case err != nil:
		return nil, err
	case line.Record != nil && line.Record.Kind == settingsKind:
		err = json.Unmarshal(line.Record.Data, &e.campaign.now)
	case line.Record != nil:
		line.Record.Data, err = e.campaign.record(line.Record.Kind, line.Record.Data)
	case line.Count != nil:
		line.Count.Name = upgradeCount(line.Count.Name)
	case line.Entry != nil:
		err = e.campaign.entry(line.Entry)
	}
	if err != nil {
		return nil, err
	}
	return json.Marshal(line)
}

// ExtraLine is a count that only the whole log can give, and so follows the last entry. It is nil if there is none.
func (e *Export) ExtraLine() []byte {
	settled := e.campaign.settledCount()
	if settled.Amount == 0 {
		return nil
	}
	text, _ := json.Marshal(exportLine{Count: &settled}) // it is a string and a number
	return text
}
