package campaign

import (
	"cmp"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

const mostGMs = 50

var (
	user   = engine.NewText(engine.Option{Name: "user", Kind: engine.User, Help: "The person"})
	role   = engine.NewText(engine.Option{Name: "role", Kind: engine.Role, Help: "Everyone with this role"})
	remove = engine.NewFlag(engine.Option{Name: "remove", Help: "Stop them being a GM"})
	listed = engine.NewText(engine.Option{
		Name:    "listed",
		Help:    "With remove: one of the named GMs, even a role that has been deleted",
		Max:     engine.LongestLabel,
		Suggest: suggestListed,
	})

	gmCommand = &engine.Command{
		Name:              "campaign gm",
		Summary:           "Name or remove a GM of this campaign",
		Access:            engine.Manager,
		Options:           []engine.Declared{user, role, remove, listed},
		IgnoresHouseRules: true,
		Changes:           engine.OnCampaign(changeGMs),
	}
)

func describeGM(gm store.GM) string {
	return prose.If(gm.Role == "", reply.Person(gm.Person), "the role "+gm.Name)
}

func describeGMs(gms []store.GM) (names []string) {
	for _, gm := range gms {
		names = append(names, describeGM(gm))
	}
	return names
}

func listGMs(in engine.Input) reply.Section {
	everyone := "Anyone with Manage Server"
	if in.Asker.Host || in.Asker.Server == engine.DirectMessages(in.Asker.UserID) {
		everyone = "You"
	}
	return reply.List("GMs", prose.And(append([]string{everyone}, describeGMs(in.Saved.GMs())...)...))
}

func labelGM(in engine.Input, gm store.GM) string {
	return in.WithNames(describeGM(gm))
}

func suggestListed(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	for _, gm := range in.Saved.GMs() {
		if label := labelGM(in, gm); strings.Contains(words.Fold(label), words.Fold(typed)) {
			suggestions = append(suggestions, engine.Suggestion{Label: label, Value: gm.Key()})
		}
	}
	return suggestions
}

func findListed(in engine.Input) (store.GM, error) {
	typed := listed.Value(in.Typed)
	for _, gm := range in.Saved.GMs() {
		byID := typed == gm.Key() || typed == gm.Role
		byName := words.SameName(typed, gm.Name) || words.SameName(typed, labelGM(in, gm))
		if byID || byName {
			return gm, nil
		}
	}
	return store.GM{}, reply.Refuse("No GM here is listed as “%s”. Pick one from the suggestions for `listed`.", typed)
}

func typedGMs(in engine.Input) (gms []store.GM) {
	if id := user.Value(in.Typed); id != "" {
		gms = append(gms, store.GM{Person: in.Saved.PersonWithID(id).Number})
	}
	if id := role.Value(in.Typed); id != "" {
		gms = append(gms, store.GM{Role: id, Name: cmp.Or(in.Asker.NameOf(id), id)})
	}
	return gms
}

func changeGMs(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
	gms := typedGMs(in)
	if listed.In(in.Typed) {
		gm, err := findListed(in)
		if err != nil {
			return reply.Reply{}, err
		}
		gms = append(gms, gm)
	}
	switch {
	case len(gms) == 0 && remove.On(in.Typed):
		return reply.Reply{}, reply.Refuse("Say who, with `user` or `role`, or pick from `listed`, which has deleted roles too.")
	case len(gms) == 0:
		return reply.Reply{}, reply.Refuse("Say who, with `user` or `role`. `/campaign show` lists the GMs.")
	case remove.On(in.Typed):
		return removeGMs(campaign, gms)
	}
	for _, gm := range gms {
		store.GMs.Put(campaign, gm.Key(), gm)
	}
	if len(in.Saved.GMs()) > mostGMs {
		return reply.Reply{}, reply.Refuse("A campaign can name at most %d GMs. Name a `role` instead.", mostGMs)
	}
	return reply.Reply{Outcome: "Now GM: " + prose.And(describeGMs(gms)...)}, nil
}

func removeGMs(campaign *store.Campaign, gms []store.GM) (reply.Reply, error) {
	for i, gm := range gms {
		named, found := store.GMs.Get(campaign, gm.Key())
		if !found {
			return reply.Reply{}, reply.Refuse("That changes nothing: %s was not named as a GM here. "+
				"`/campaign show` lists those who were.", describeGM(gm))
		}
		gms[i] = named
		store.GMs.Delete(campaign, gm.Key())
	}
	return reply.Reply{Outcome: "No longer GM: " + prose.And(describeGMs(gms)...)}, nil
}
