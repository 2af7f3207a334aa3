package store

func (c *Campaign) insert(e Entry, ifRepeated error) {
	bulk := body{effects: c.tx.encode(e.Effects), reply: e.Reply}
	size := entrySize(e.Summary, bulk)
	opensDay := !e.IsPrompt() && e.Day != c.day
	c.tx.writeOr(ifRepeated, `INSERT INTO entries
		(campaign, number, interaction, pressed, person, command, state, secret, dated, made, summary, day, opens_day, size, body, released)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16) ON CONFLICT DO NOTHING`,
		c.ID, e.Number, orNull(e.Interaction), orNull(e.Pressed), e.Person, e.Command, string(e.State), e.Secret,
		e.Effects.Dated(), e.Made, e.Summary, e.Day, opensDay, size, bulk, e.Released.nullable())
	if e.State == Applied || e.State == Amended {
		c.noteTouches(e)
	}
	if opensDay {
		c.day = e.Day
	}
	c.released = c.released.later(e.Released)
	c.entries = max(c.entries, e.Number)
	c.prompts = max(c.prompts, -e.Number)
	c.stored += rowBytes(size)
}

// keptPrompts is how many of a campaign's latest prompts have buttons that work.
const keptPrompts = 300

// dropPrompt erases an old prompt, unless it spent a button in the log, which would then work again.
func (c *Campaign) dropPrompt(number int) {
	if number >= 0 {
		return
	}
	const query = `SELECT size FROM entries WHERE campaign = $1 AND number = $2 AND (pressed IS NULL OR pressed LIKE '-%')`
	var size int
	if !c.tx.row(query, c.ID, number).scan(&size) {
		return
	}
	c.tx.write(`DELETE FROM entries WHERE campaign = $1 AND number = $2`, c.ID, number)
	c.stored -= rowBytes(size)
}
