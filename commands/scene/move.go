package scene

import (
	"cmp"
	"maps"

	"huntbot/commands/call"
	"huntbot/commands/saved"
	"huntbot/rules/camp"
)

// Move saves those of the options that were typed into the settings. In a new terrain or climate,
// what was known of the old place is left behind.
func Move(in call.Input, s saved.Settings, options ...call.Declared) saved.Settings {
	from := s.Scene
	s.Scene = map[string]string{}
	maps.Copy(s.Scene, from)
	for _, declared := range options {
		if o := declared.Declaration(); o.In(in.Typed) {
			s.Scene[o.Name] = o.Value(in.Typed)
		}
	}
	changes := func(o call.Text, assumed string) bool {
		return cmp.Or(s.Scene[o.Name], assumed) != cmp.Or(from[o.Name], assumed)
	}
	assumed := in.Book.Assumed.Scene
	if changes(Terrain, assumed.Terrain) || changes(Climate, assumed.Climate) {
		s.Moved = in.Campaign.Next()
		s.Fishing = ""
		s.Grounds = ""
		s.GroundsSet = in.Campaign.Next()
	}
	return s
}

// Cleared says what a move has left behind.
func Cleared(before, after saved.Settings) (lines []string) {
	if camp.WaterOf(before.Fishing) != "" && after.Fishing == "" {
		lines = append(lines, "The old fishing spot is left behind.")
	}
	if before.Grounds != "" && after.Grounds == "" {
		lines = append(lines, "The old hunting grounds are left behind.")
	}
	return lines
}
