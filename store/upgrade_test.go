package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestOnlyAnOlderExportIsUpgradedAndBeforeItIsChecked(t *testing.T) {
	read := func(version int) (names []string, err error) {
		file := fmt.Sprintf(`{"format":"huntbot-campaign","version":%d}
			{"count":{"name":"dropped","amount":1}}
			{"count":{"name":"old","amount":-1}}
			{"end":4}`, version)
		im := importer{latest: 2, Import: Import{Clean: strings.TrimSpace, Upgrade: func(version int, line *ExportLine) error {
			if line.Count.Name == "dropped" {
				*line = ExportLine{}
			} else {
				line.Count = &Count{Name: fmt.Sprint("from ", version), Amount: 1}
			}
			return nil
		}}}
		for line, err := range im.read(strings.NewReader(file)) {
			if err != nil {
				return nil, err
			}
			if line.Count != nil {
				names = append(names, line.Count.Name)
			}
		}
		return names, nil
	}
	if names, err := read(1); err != nil || !slices.Equal(names, []string{"from 1"}) {
		t.Errorf("the older: %v, %v", names, err)
	}
	if _, err := read(2); err == nil || !strings.Contains(err.Error(), "line 3: an amount is -1") {
		t.Errorf("the latest: %v", err)
	}
}
