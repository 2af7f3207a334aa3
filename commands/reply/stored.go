package reply

import (
	"encoding/json"
	"strings"
)

// UnmarshalJSON also reads a total that is only its text, as earlier releases stored them.
func (t *Total) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &t.Text)
	}
	return json.Unmarshal(data, (*storedTotal)(t))
}

type storedTotal Total

// Upgrade gives their kinds to the lines of a reply that an earlier release stored.
func (r *Reply) Upgrade() {
	if r.SecondTotalIsLarder && len(r.Totals) > 1 {
		r.Totals[1].Kind = LarderTotal
	}
	for _, section := range r.Sections {
		for i, line := range section.Lines {
			fromFirstRelease := line.Icon == "" && len(line.Faces) > 0
			if fromFirstRelease && strings.Contains(line.Text, ": ") {
				section.Lines[i].Kind = holdsItsAim
			}
		}
	}
}
