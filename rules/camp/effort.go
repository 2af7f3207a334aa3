package camp

// An Effort is what a hunter or a player has done in a game day.
type Effort struct{ Attempts, Minutes int }

// CountsAgainst lists the ids that the hunter's time and tries count against.
func (h *Hunter) CountsAgainst() []string {
	if h.Player == "" || h.Player == h.ID {
		return []string{h.ID}
	}
	return []string{h.ID, h.Player}
}

// Used is the most that the hunter or their player has done today.
func (c *Camp) Used(h *Hunter) (most Effort) {
	for _, who := range h.CountsAgainst() {
		effort := c.Spent.Of(who)
		most.Attempts = max(most.Attempts, effort.Attempts)
		most.Minutes = max(most.Minutes, effort.Minutes)
	}
	return most
}

// spend counts one attempt.
func (c *Camp) spend(h *Hunter, minutes int) {
	for _, who := range h.CountsAgainst() {
		effort := c.Spent.Of(who)
		effort.Attempts++
		effort.Minutes += minutes
	}
}

// muster readies a party for a day's work. What a player has done under no sheet that is here counts against
// their first hunter, so that a new sheet brings no new hours.
func (c *Camp) muster(party Group) {
	charged := map[int]bool{}
	for i, hunter := range party {
		if charged[hunter.Owner] {
			continue
		}
		charged[hunter.Owner] = true
		unsheeted := *c.Spent.Of(PlayerID(hunter.Owner))
		for _, other := range party[i:] {
			if other.Owner == hunter.Owner {
				unsheeted.Minutes -= c.Spent.Of(other.ID).Minutes
				unsheeted.Attempts -= c.Spent.Of(other.ID).Attempts
			}
		}
		effort := c.Spent.Of(hunter.ID)
		effort.Attempts += max(0, unsheeted.Attempts)
		effort.Minutes += max(0, unsheeted.Minutes)
	}
}
