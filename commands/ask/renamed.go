package ask

import (
	"cmp"
	"strings"

	"huntbot/commands/engine"
	"huntbot/configs/words"
	"huntbot/rules/sheet"
)

// followRenames brings the names in the option of a button, or of a roll that is being amended, up to date.
// It changes what was typed, so that the reply's buttons have the new names too. An old name that someone types is left alone.
func (m Muster) followRenames(roster *Roster, o engine.Text) {
	stored := o.Value(m.in.Typed)
	storedIn := cmp.Or(m.in.PressedOn, m.in.Amends)
	if storedIn == 0 || stored == "" {
		return
	}
	renames := roster.renamesAfter(storedIn)
	if renames == nil {
		return
	}
	if o == Hunters {
		m.in.Typed[o.Name] = renames.presentList(stored)
	} else {
		m.in.Typed[o.Name] = renames.presentName(stored)
	}
}

// renames leads from the names that hunters had to those that they have.
type renames struct {
	// names has the former names, and after them the roster's, which may fit better.
	names *words.Names
	// now is the present name for each of the former ones.
	now []string
}

// renamesAfter gives nil if nobody has been renamed since an entry. A name that is in use again means its new bearer.
func (r *Roster) renamesAfter(entry int) *renames {
	var renamed []sheet.Sheet
	for _, hunter := range r.Hunters {
		if r.saved.RenamedAfter(hunter, entry) {
			renamed = append(renamed, hunter)
		}
	}
	if len(renamed) == 0 {
		return nil
	}
	inUse := map[string]bool{}
	for _, hunter := range r.Hunters {
		inUse[words.NameKey(hunter.Name)] = true
	}
	var former, now []string
	for _, hunter := range renamed {
		for _, name := range hunter.Formerly {
			if !inUse[words.NameKey(name)] {
				former = append(former, name)
				now = append(now, hunter.Name)
			}
		}
	}
	return &renames{names: words.NewNames(append(former, namesOf(r.Hunters)...)), now: now}
}

func (r *renames) presentName(name string) string {
	match := r.names.Find(name)
	at := match.At
	if len(match.Several) > 0 {
		at = match.Several[0] // it fitted only one when the button was made
	}
	if at < 0 || at >= len(r.now) {
		return name
	}
	return r.now[at]
}

func (r *renames) presentList(list string) string {
	var groups []string
	for _, group := range r.names.Split(list) {
		for i, name := range group {
			group[i] = r.presentName(name)
		}
		groups = append(groups, strings.Join(group, ", "))
	}
	return strings.Join(groups, "; ")
}
