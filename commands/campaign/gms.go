package campaign

import (
	"cmp"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

const mostGMs = 50

var (
	user   = call.NewText(call.Option{Name: "user", Kind: call.User, Help: "The person"})
	role   = call.NewText(call.Option{Name: "role", Kind: call.Role, Help: "Everyone with this role"})
	remove = call.NewFlag(call.Option{Name: "remove", Help: "Stop them being a GM"})
	listed = call.NewText(call.Option{
		Name:    "listed",
		Help:    "With remove: one of the named GMs, even a role that has been deleted",
		Max:     call.LongestLabel,
		Suggest: suggestListed,
	})

	gmCommand = &call.Command{
		Name:     "campaign gm",
		Summary:  "Name or remove a GM of this campaign",
		Access:   call.Manager,
		Options:  []call.Declared{user, role, remove, listed},
		Ruleless: true,
		Changes:  changeGMs,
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

func namedGMs(campaign *store.Campaign) (gms []store.GM) {
	for _, record := range store.GMs.All(campaign) {
		gms = append(gms, record.Value)
	}
	return gms
}

func listGMs(in call.Input) reply.Section {
	everyone := "Anyone with Manage Server"
	if in.Asker.Host || in.Asker.Server == call.DirectMessages(in.Asker.UserID) {
		everyone = "You"
	}
	return reply.List("GMs", prose.And(append([]string{everyone}, describeGMs(namedGMs(in.Campaign))...)...))
}

func labelGM(campaign *store.Campaign, gm store.GM) string {
	return call.WithNames(campaign, describeGM(gm))
}

func suggestListed(in call.Input, typed string) (suggestions []call.Suggestion) {
	for _, gm := range namedGMs(in.Campaign) {
		if label := labelGM(in.Campaign, gm); strings.Contains(words.Fold(label), words.Fold(typed)) {
			suggestions = append(suggestions, call.Suggestion{Label: label, Value: gm.Key()})
		}
	}
	return suggestions
}

func findListed(in call.Input) (store.GM, error) {
	typed := listed.Value(in.Typed)
	for _, gm := range namedGMs(in.Campaign) {
		byID := typed == gm.Key() || typed == gm.Role
		byName := words.SameName(typed, gm.Name) || words.SameName(typed, labelGM(in.Campaign, gm))
		if byID || byName {
			return gm, nil
		}
	}
	return store.GM{}, reply.Refuse("No GM here is listed as “%s”. Pick one from the suggestions for `listed`.", typed)
}

func typedGMs(in call.Input) (gms []store.GM) {
	if id := user.Value(in.Typed); id != "" {
		gms = append(gms, store.GM{Person: call.Meet(in, id).Number})
	}
	if id := role.Value(in.Typed); id != "" {
		gms = append(gms, store.GM{Role: id, Name: cmp.Or(in.Asker.NameOf(id), id)})
	}
	return gms
}

func changeGMs(in call.Input) (reply.Reply, error) {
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
		return removeGMs(in.Campaign, gms)
	}
	for _, gm := range gms {
		store.GMs.Put(in.Campaign, gm.Key(), gm)
	}
	if len(namedGMs(in.Campaign)) > mostGMs {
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
