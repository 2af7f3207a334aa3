package roster

import (
	"context"
	"time"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

const forgetName = "hunter forget"

var forgetCommand = &engine.Command{
	Name:              forgetName,
	Summary:           "Erase your id, name and hunters from huntbot, in every server",
	Options:           []engine.Declared{engine.Confirm},
	MayBePrivate:      true,
	IgnoresHouseRules: true,
	AllowedOverQuota:  true,
	Lane:              engine.LongJobs,
	Runs:              forget,
}

var reallyForget = engine.Question{
	Text: "Erase yourself from huntbot?",
	Warning: "In every server, this erases your id and name, your saved hunters and any naming of you as GM. " +
		"It deletes your direct-message campaigns. Past rolls stay, under their hunters' names or as Someone's. It cannot be undone.",
	Label:   "Erase me",
	Command: forgetName,
}

func forget(ctx context.Context, job engine.Job) (reply.Reply, error) {
	if !engine.Confirm.On(job.Typed) {
		return job.Change(func(engine.Input, *store.Campaign) (reply.Reply, error) { return reallyForget.Reply(), nil })
	}
	campaigns, err := job.Store.Forget(ctx, job.UserID, erase)
	return reply.Reply{Outcome: "You are erased from " + prose.Count(campaigns, "campaign"), Private: true}, err
}

// erase gives an entry that is nobody's, so that the log says only that it happened.
func erase(campaign *store.Campaign, person *store.Person) store.Entry {
	const notice = "Someone erased themselves, and any hunters of theirs"
	store.GMs.Delete(campaign, store.GM{Person: person.Number}.Key())
	c := saved.Load(campaign)
	c.Erase(person.Number, campaign.People(), person.Hunter != "")
	c.Save()
	return store.Entry{
		Command: forgetName,
		State:   store.Final,
		Made:    time.Now().Unix(),
		Day:     c.Day(),
		Summary: notice,
		Reply:   reply.ResultOf(reply.Reply{Outcome: notice, Tone: reply.Quiet}),
	}
}
