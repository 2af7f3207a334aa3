package upgrade

import "encoding/json"

// These are stored data as the first format has it, with the fields that the rewriting adds. They never change.

const (
	settingsKind = "settings"
	applied      = "applied"
)

type settings struct {
	DaysPassed int `json:"days_passed"`
	Scene      struct {
		Season string `json:"season"`
	} `json:"scene"`
}

type record struct {
	Kind string          `json:"kind"`
	Key  string          `json:"key"`
	Data json.RawMessage `json:"data,omitempty"`
}

type count struct {
	Name   string `json:"name"`
	Day    int    `json:"day,omitempty"`
	Amount int    `json:"amount"`
}

type entry struct {
	Number  int             `json:"number"`
	Pressed string          `json:"pressed,omitempty"`
	Person  int             `json:"person"`
	Command string          `json:"command"`
	State   string          `json:"state"`
	Secret  bool            `json:"secret,omitempty"`
	Made    int64           `json:"made"`
	Day     int             `json:"day,omitempty"`
	Summary string          `json:"summary"`
	Reply   json.RawMessage `json:"reply"`
	Effects effects         `json:"effects"`
}

type effects struct {
	Patches []patch `json:"patches,omitempty"`
	Counts  []count `json:"counts,omitempty"`
}

type patch struct {
	Kind    string          `json:"kind"`
	Key     string          `json:"key"`
	Before  json.RawMessage `json:"before,omitempty"`
	After   json.RawMessage `json:"after,omitempty"`
	LastDay int             `json:"last_day,omitempty"`
	New     bool            `json:"new,omitempty"`
}

// An object is JSON of which only some fields matter here.
type object map[string]json.RawMessage

func field[T any](o object, name string) (value T) {
	_ = json.Unmarshal(o[name], &value) // one that is missing or mistyped is left to the import's checks
	return value
}

func setField[T any](o object, name string, value T) {
	o[name], _ = json.Marshal(value) // these are strings, numbers and JSON that has been read
}
