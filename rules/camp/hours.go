package camp

// DayTables is every number of a day of travel.
type DayTables struct {
	// Hours is what each worker has on the march, and each player before they need the GM's leave.
	Hours     int `yaml:"hours" range:"0 12"`
	HaltHours int `yaml:"halt_hours" range:"0 12"`
	// TwilightHours is dawn and dusk together. What is begun after them is by day.
	TwilightHours int `yaml:"twilight_hours" range:"0 12"`
	// EnoughDays is the days' need of fresh food at which the party stops work.
	EnoughDays int `yaml:"enough_days" range:"1 365"`
	// SkinsFrom is the listed food at which a percentile kill is worth skinning.
	SkinsFrom int `yaml:"percentile_skins_from" range:"1 1000"`
}

// Overruns reports whether attempts of so many minutes each would take someone past so many hours.
// One that takes a [WholeDay] fits only if it is all that they do.
func Overruns(hours, spent, attempts, minutes int) bool {
	if minutes >= WholeDay {
		return attempts > 1 || spent > 0 || hours == 0
	}
	return spent+attempts*minutes > hours*60
}
