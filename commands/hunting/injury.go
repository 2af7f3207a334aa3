package hunting

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// An Injury is the harm that some attempts have done to their hunters.
type Injury struct {
	Damage   int  `json:"damage"`
	Grievous bool `json:"grievous"`
}

// Add counts in an attempt.
func (i *Injury) Add(attempt *camp.Attempt) {
	if attempt.Foray != nil {
		i.Damage += attempt.Foray.Damage.Total
		i.Grievous = i.Grievous || attempt.Foray.Grievous()
	}
}

// Hurts reports whether there is any.
func (i Injury) Hurts() bool { return i != Injury{} }

// Taken writes "takes 7 damage and a grievous wound".
func (i Injury) Taken() string {
	return fmt.Sprintf("takes %d damage%s", i.Damage, prose.If(i.Grievous, " and a grievous wound", ""))
}
