package ask

import (
	"regexp"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/rules/sheet"
)

// A Roster is hunters in party order, who can be found by what people type.
type Roster struct {
	Hunters []sheet.Sheet

	saved saved.Reader
	// indexed is made when it is first needed, as most commands type no name.
	indexed *words.Names
}

// RosterOf reads the campaign's saved hunters.
func RosterOf(in engine.Input) *Roster { return NewRoster(in, in.Camp.Roster.All()) }

// NewRoster is a roster of any hunters.
func NewRoster(in engine.Input, hunters []sheet.Sheet) *Roster {
	return &Roster{Hunters: hunters, saved: in.Saved}
}

func (r *Roster) names() *words.Names {
	if r.indexed == nil {
		r.indexed = words.NewNames(namesOf(r.Hunters))
	}
	return r.indexed
}

func namesOf(hunters []sheet.Sheet) []string {
	names := make([]string, len(hunters))
	for i, hunter := range hunters {
		names[i] = hunter.Name
	}
	return names
}

// Called finds the hunter that a name would be saved over.
func (r *Roster) Called(name string) (sheet.Sheet, bool) {
	at := r.names().Find(name).At
	if at < 0 || !words.SameName(r.Hunters[at].Name, name) {
		return sheet.Sheet{}, false
	}
	return r.Hunters[at], true
}

// Twin finds a name that two hunters share, or gives "".
func Twin(hunters []sheet.Sheet) string {
	seen := map[string]bool{}
	for _, hunter := range hunters {
		key := words.NameKey(hunter.Name)
		if seen[key] {
			return hunter.Name
		}
		seen[key] = true
	}
	return ""
}

var mention = regexp.MustCompile(`^<@!?(\d{1,20})>$`)

// IsMention reports whether what was typed is a mention of a player.
func IsMention(typed string) bool { return mention.MatchString(typed) }

// Find is how every option finds a hunter: by name, by its first word or start, or by a mention of
// the player. It refuses a name that fits several or looks like a slip. Any other is not found.
func (r *Roster) Find(typed string) (hunter sheet.Sheet, found bool, err error) {
	match := r.names().Find(typed)
	switch {
	case match.At >= 0:
		return r.Hunters[match.At], true, nil
	case len(match.Several) > 0:
		return hunter, false, r.refuseSeveral(typed, match.Several)
	case IsMention(typed):
		return r.playedBy(mention.FindStringSubmatch(typed)[1])
	case match.Near >= 0:
		return hunter, false, reply.Refuse("No hunter is called %s. Did you mean %s? If not, save the new one with `/hunter set`.",
			typed, r.Hunters[match.Near].Name)
	}
	return hunter, false, nil
}

func (r *Roster) refuseSeveral(typed string, several []int) error {
	const named = 6
	var names []string
	for _, at := range several {
		names = append(names, r.Hunters[at].Name)
	}
	return reply.Refuse("“%s” could be %s. Type more of the name.", typed, prose.Or(prose.FirstFew(named, names)...))
}

// playedBy finds the hunter that a player used last, or else their first.
func (r *Roster) playedBy(userID string) (hunter sheet.Sheet, found bool, err error) {
	player := r.saved.PersonWithID(userID)
	owned := slices.DeleteFunc(slices.Clone(r.Hunters), func(h sheet.Sheet) bool { return h.Owner != player.Number })
	if player.Number == 0 || len(owned) == 0 {
		return hunter, false, reply.Refuse("A player whom you mention has no hunter here. " +
			"Type a name, or save one for them with `/hunter set`.")
	}
	at := slices.IndexFunc(owned, func(h sheet.Sheet) bool { return h.Key == player.Hunter })
	return owned[max(at, 0)], true, nil
}

var (
	everybody = []string{"all", "everyone", "everybody", "@everyone", "*"}
	nobody    = []string{"none", "nobody", "no-one"}
)

// MeansAGroup reports whether a word stands for all of the hunters or for none, and so is no name for one.
func MeansAGroup(word string) bool {
	word = words.Fold(word)
	return slices.Contains(everybody, word) || slices.Contains(nobody, word)
}

// FindAll finds the saved hunters in a typed list, which may also be all or none.
func (r *Roster) FindAll(list string) (hunters []sheet.Sheet, err error) {
	_, isAName := r.Called(list)
	switch {
	case meansEveryone(r, list):
		return r.Hunters, nil
	case !isAName && slices.Contains(nobody, words.Fold(list)):
		return nil, nil
	}
	names := slices.Concat(r.names().Split(list)...)
	if len(names) == 0 || len(names) > sheet.MostSheets {
		return nil, reply.Refuse("List from 1 to %d hunters, like Ana, Bo, Cy; or all.", sheet.MostSheets)
	}
	for _, name := range names {
		hunter, found, err := r.Find(words.Cut(name, words.LongestName))
		if err != nil {
			return nil, err
		}
		if !found {
			return nil, reply.Refuse("No hunter is called %s. Save them with `/hunter set`, or count them in `followers`.",
				words.Cut(name, words.LongestName))
		}
		hunters = append(hunters, hunter)
	}
	return hunters, nil
}
