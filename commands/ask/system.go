package ask

import (
	"fmt"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// System is the option that picks the rules.
var System = engine.NewText(engine.Option{
	Name:    "system",
	Help:    "The rules: Wilderness Survival Guide (wsg), Oriental Adventures (oa) or percentile",
	Choices: systemNames(),
	Says:    func(name string) string { return camp.SystemNamed(name).Traits().Title + " rules" },
})

func systemNames() (names []string) {
	for _, system := range camp.Systems {
		names = append(names, system.Name())
	}
	return names
}

// percentileFields are on no other system's sheet.
var percentileFields = []sheet.Field{sheet.Rank, sheet.Know, sheet.Per, sheet.Luck}

// ImpliedSystem is the system that only a sheet or command with these values can mean, or "".
func ImpliedSystem[Name ~string](values map[Name]string) string {
	if slices.ContainsFunc(percentileFields, func(f sheet.Field) bool { return values[Name(f)] != "" }) {
		return camp.Percentile.Name()
	}
	return ""
}

// AskedSystem is the system that was typed, or else implied by another option, or else "".
func AskedSystem(typed engine.Typed) string {
	if System.In(typed) {
		return System.Value(typed)
	}
	return ImpliedSystem(typed)
}

// SavedSystem is the campaign's system.
func SavedSystem(in engine.Input) camp.System { return camp.SystemNamed(in.Camp.Scene.System) }

// RuleSystem settles the system for a command, and notes where it came from.
func RuleSystem(in engine.Input) camp.System {
	s := engine.Setting{
		Option:  System.Option,
		Typed:   AskedSystem(in.Typed),
		Saved:   in.Camp.Scene.System,
		Assumed: camp.Systems[0].Name(),
	}
	in.Notes.Compare(s)
	return camp.SystemNamed(in.Notes.Consult(s))
}

// Hindered says why a group whose first hunter this is cannot hunt, and how to put that right.
func Hindered(book *configs.Book, first *Member, hindrance camp.Hindrance) (why, cure string) {
	switch hindrance {
	case camp.NoWeapon:
		return "no weapon", reply.Text("Set `weapon` to a bow, or to spell or melee with the GM's leave.")
	case camp.NoProficiency:
		return "no hunting proficiency", reply.Text("Set `proficiency:1`, or use the usual rules (`system:wsg`), where anyone can try.")
	case camp.NoMissileWeapon:
		return "no missile weapon", reply.Text("Set `weapon` to a bow, sling or the like.")
	case camp.TooLight:
		damage := first.Weapon.Damage
		why = fmt.Sprintf("%s does %v to large game, which averages %g, and hunting needs %d",
			prose.A(words.Spaced(first.WeaponName)), damage, damage.Mean(), book.WSG.LeastDamage)
		return why, suggestWeapon(book)
	}
	return "no missile weapon", suggestWeapon(book)
}

func suggestWeapon(book *configs.Book) string {
	var fit []string
	for _, name := range book.WeaponNames {
		if book.WSG.CanShoot(book.Weapons[name]) {
			fit = append(fit, name)
		}
	}
	if len(fit) == 0 {
		return "Under these house rules no weapon will do."
	}
	slices.SortStableFunc(fit, func(a, b string) int { return len(a) - len(b) }) // the plainest names first
	const named = 5
	examples := prose.Or(fit[:min(len(fit), named)]...)
	return reply.Text("Set `weapon` to one that will do, such as %s, or `/forage` instead.", examples)
}
