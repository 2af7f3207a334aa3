package roster

import (
	"huntbot/commands/call"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/store"
)

func forget(c *call.Call) (reply.Reply, error) {
	if !call.Confirm.On(c) {
		return c.Update(func(c *call.Call) (reply.Reply, error) {
			return c.AskFirst("Erase yourself from huntbot?",
				"In every server, this erases your id and name, your saved hunters and any naming of you as GM. It deletes your direct-message campaigns. Past rolls stay, under their hunters' names or as Someone's. It cannot be undone.",
				"Erase me", nil), nil
		})
	}
	if err := c.Vet(); err != nil {
		return reply.Reply{}, err
	}
	campaigns, err := c.Store().Forget(c.Context, c.Caller.ID, func(campaign *store.Campaign, person *store.Person) {
		store.GMs.Delete(campaign, store.GM{Person: person.Number}.Key())
		for _, hunter := range party.Hunters.All(campaign) {
			if hunter.Value.Owner == person.Number {
				party.Hunters.Delete(campaign, hunter.Key)
			}
		}
	})
	return reply.Reply{Outcome: "You are erased from " + prose.Count(campaigns, "campaign"), Private: true}, err
}
