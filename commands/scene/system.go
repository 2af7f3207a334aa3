package scene

import (
	"cmp"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/rules/camp"
)

// System is the option that picks the rules.
var System = call.NewText(call.Option{
	Name:    "system",
	Help:    "The rules: Wilderness Survival Guide (wsg), Oriental Adventures (oa) or percentile",
	Choices: systemNames(),
	Says:    func(name string) string { return cmp.Or(systemTitles[name], name) + " rules" },
})

var systemTitles = map[string]string{camp.WSG.Name(): "Wilderness Survival Guide", camp.OA.Name(): "Oriental Adventures"}

func systemNames() (names []string) {
	for _, system := range camp.Systems {
		names = append(names, system.Name())
	}
	return names
}

// percentileFields are on no other system's sheet.
var percentileFields = []party.Field{party.Rank, party.Know, party.Per, party.Luck}

// Implied is the system that only a sheet or command with these values can mean, or "".
func Implied(values map[string]string) string {
	if slices.ContainsFunc(percentileFields, func(f party.Field) bool { return values[f.Name] != "" }) {
		return camp.Percentile.Name()
	}
	return ""
}

// AskedSystem is the system that was typed, or else implied by another option, or else "".
func AskedSystem(typed call.Typed) string {
	if System.In(typed) {
		return System.Value(typed)
	}
	return Implied(typed)
}

// SavedSystem is the campaign's system.
func SavedSystem(in call.Input) camp.System { return camp.SystemNamed(in.Settings.Scene[System.Name]) }

// ReadSystem settles the system for a command, and notes where it came from.
func ReadSystem(in call.Input) camp.System {
	s := call.Setting{
		Option:  System.Option,
		Typed:   AskedSystem(in.Typed),
		Saved:   in.Settings.Scene[System.Name],
		Assumed: camp.Systems[0].Name(),
	}
	in.Notes.Compare(s)
	return camp.SystemNamed(in.Notes.Consult(s))
}
