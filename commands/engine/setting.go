package engine

import "cmp"

// A Setting is an option's value from each place that it can come from.
type Setting struct {
	*Option
	Typed, Saved, Assumed string
	// AssumedBy is the dotted path of the rule that gives Assumed, if one does.
	AssumedBy string
}

// Value is what was typed, else what is saved, else what is assumed.
func (s Setting) Value() string { return cmp.Or(s.Typed, s.Bare()) }

// Bare is the value that a command with nothing typed would use.
func (s Setting) Bare() string { return cmp.Or(s.Saved, s.Assumed) }
