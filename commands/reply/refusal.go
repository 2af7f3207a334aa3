package reply

// A Refusal is bad input, explained with its cure. It is shown in private, and nothing is changed.
type Refusal struct {
	Reason  string
	Details []string
	// Buttons offer the cure.
	Buttons []Button
	// Card is as in [Reply].
	Card *CardUpdate
}

func (r *Refusal) Error() string { return Draw(r.Reason, Verbatim, Verbatim) }

// Refuse makes a refusal from a format for [Text].
func Refuse(format string, args ...any) *Refusal {
	return &Refusal{Reason: Text(format, args...)}
}
