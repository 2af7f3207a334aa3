package tell

import (
	"fmt"

	"huntbot/commands/prose"
	"huntbot/rules/camp"
)

// An injury is the harm that some attempts have done to their hunters.
type injury struct {
	Damage   int  `json:"damage"`
	Grievous bool `json:"grievous"`
}

// add counts in an attempt.
func (i *injury) add(attempt *camp.Attempt) {
	if attempt.Foray != nil {
		i.Damage += attempt.Foray.Damage.Total
		i.Grievous = i.Grievous || attempt.Foray.Grievous()
	}
}

// hurts reports whether there is any.
func (i injury) hurts() bool { return i != injury{} }

// taken writes "takes 7 damage and a grievous wound".
func (i injury) taken() string {
	return fmt.Sprintf("takes %d damage%s", i.Damage, prose.If(i.Grievous, " and a grievous wound", ""))
}
