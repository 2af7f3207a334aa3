package camp

// DayTables is every number of a day of travel.
type DayTables struct {
	// Hours is what each worker has on the march, and each player before they need the GM's leave.
	Hours int `yaml:"hours" range:"0 12"`
}

// Overruns reports whether attempts of so many minutes each would take someone past so many hours.
// One that takes a [WholeDay] fits only if it is all that they do.
func Overruns(hours, spent, attempts, minutes int) bool {
	if minutes >= WholeDay {
		return attempts > 1 || spent > 0 || hours == 0
	}
	return spent+attempts*minutes > hours*60
}
