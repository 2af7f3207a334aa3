package party

import (
	"regexp"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs/words"
	"huntbot/store"
)

// A Roster is hunters in party order, who can be found by what people type.
type Roster struct {
	Hunters []saved.Hunter

	campaign *store.Campaign
	// indexed is made when it is first needed, as most commands type no name.
	indexed *words.Names
}

// RosterOf reads the campaign's saved hunters.
func RosterOf(in call.Input) *Roster { return NewRoster(in.Campaign, saved.Roster(in.Campaign)) }

// NewRoster is a roster of any hunters.
func NewRoster(campaign *store.Campaign, hunters []saved.Hunter) *Roster {
	return &Roster{Hunters: hunters, campaign: campaign}
}

func (r *Roster) names() *words.Names {
	if r.indexed == nil {
		r.indexed = words.NewNames(namesOf(r.Hunters))
	}
	return r.indexed
}

func namesOf(hunters []saved.Hunter) []string {
	names := make([]string, len(hunters))
	for i, hunter := range hunters {
		names[i] = hunter.Name
	}
	return names
}

// Called finds the hunter that a name would be saved over.
func (r *Roster) Called(name string) (saved.Hunter, bool) {
	at := r.names().Find(name).At
	if at < 0 || !words.SameName(r.Hunters[at].Name, name) {
		return saved.Hunter{}, false
	}
	return r.Hunters[at], true
}

// Twice finds a name that two hunters share.
func (r *Roster) Twice() (name string, found bool) {
	seen := map[string]bool{}
	for _, hunter := range r.Hunters {
		key := words.NameKey(hunter.Name)
		if seen[key] {
			return hunter.Name, true
		}
		seen[key] = true
	}
	return "", false
}

var mention = regexp.MustCompile(`^<@!?(\d{1,20})>$`)

// IsMention reports whether what was typed is a mention of a player.
func IsMention(typed string) bool { return mention.MatchString(typed) }

// Find is how every option finds a hunter: by name, by its first word or start, or by a mention of
// the player. It refuses a name that fits several or looks like a slip. Any other is not found.
func (r *Roster) Find(typed string) (hunter saved.Hunter, found bool, err error) {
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
	return reply.Refuse("“%s” could be %s. Type more of the name.", typed, prose.Or(prose.AndMore(names, named, len(names))...))
}

// playedBy finds the hunter that a player used last, or else their first.
func (r *Roster) playedBy(userID string) (hunter saved.Hunter, found bool, err error) {
	player := r.campaign.Meet(userID, "")
	owned := OwnedBy(r.Hunters, player.Number)
	if len(owned) == 0 {
		return hunter, false, reply.Refuse("A player whom you mention has no hunter here. " +
			"Type a name, or save one for them with `/hunter set`.")
	}
	at := slices.IndexFunc(owned, func(h saved.Hunter) bool { return h.Key == player.Hunter })
	return owned[max(at, 0)], true, nil
}
