package store

import (
	"context"
	"slices"
)

// A Person is a user as one campaign knows them. Hunter is the key of the one they used last.
// Changes to Name and Hunter are saved with the campaign. One who was forgotten has no UserID.
type Person struct {
	Number int    `json:"number"`
	UserID string `json:"user_id,omitempty"`
	Name   string `json:"name,omitempty"`
	Hunter string `json:"hunter,omitempty"`

	saved *[2]string
}

func (p *Person) details() [2]string { return [2]string{p.Name, p.Hunter} }

func (p *Person) markSaved() { p.saved = new(p.details()) }

func (p *Person) changed() bool { return p.saved == nil || *p.saved != p.details() }

// Meet finds or adds the person with a user id, and notes their present name if it is given.
func (c *Campaign) Meet(userID, name string) *Person {
	person := c.person(func(p *Person) bool { return p.UserID == userID }, "user_id", userID)
	if person == nil {
		c.people++
		person = &Person{Number: c.people, UserID: userID}
		c.known = append(c.known, person)
	}
	if name != "" {
		person.Name = name
	}
	return person
}

// Person finds someone by number. A number that was never given out is a forgotten person.
func (c *Campaign) Person(number int) *Person {
	if person := c.person(func(p *Person) bool { return p.Number == number }, "number", number); person != nil {
		return person
	}
	return &Person{Number: number}
}

func (c *Campaign) person(matches func(*Person) bool, column string, value any) *Person {
	for _, person := range c.known {
		if matches(person) {
			return person
		}
	}
	person := new(Person)
	at := slices.IndexFunc(c.cached.people, func(f fact[string, Person]) bool { return matches(&f.value) })
	if at >= 0 {
		*person = c.cached.people[at].value
	} else if !person.scan(c.tx.row(`SELECT `+personColumns+` FROM people WHERE campaign = $1 AND `+column+` = $2`, c.ID, value)) {
		return nil
	}
	c.cached.people.put(person.UserID, *person)
	c.known = append(c.known, person)
	return person
}

const personColumns = `number, COALESCE(user_id, ''), name, hunter`

func (p *Person) scan(found row) bool {
	defer p.markSaved()
	return found.scan(&p.Number, &p.UserID, &p.Name, &p.Hunter)
}

func (c *Campaign) savePeople() {
	for _, p := range c.known {
		if !p.changed() {
			continue
		}
		c.newPeople = append(c.newPeople, *p)
		c.stored += personBytes(p.details())
		if p.saved != nil {
			c.stored -= personBytes(*p.saved)
		}
		c.tx.write(`INSERT INTO people VALUES ($1, $2, $3, $4, $5) ON CONFLICT (campaign, number)
			DO UPDATE SET name = excluded.name, hunter = excluded.hunter`, c.ID, p.Number, orNull(p.UserID), p.Name, p.Hunter)
	}
}

// Forget erases a user's id and name from every campaign, and deletes their direct-message ones.
// In each, tidy may first remove what they own; that is not logged and cannot be undone.
func (s *Store) Forget(ctx context.Context, userID string, tidy func(*Campaign, *Person)) (campaigns int, err error) {
	servers := map[int64]string{}
	err = s.View(ctx, func(tx *Tx) error {
		for row := range tx.rows(`SELECT c.id, c.server FROM people p JOIN campaigns c ON c.id = p.campaign WHERE p.user_id = $1`, userID) {
			var id int64
			var server string
			row.scan(&id, &server)
			servers[id] = server
		}
		return nil
	})
	for id, server := range servers {
		if err != nil {
			return 0, err
		}
		err = s.Update(ctx, server, func(tx *Tx) error {
			c := tx.campaign(server, id)
			person := c.person(func(p *Person) bool { return p.UserID == userID }, "user_id", userID)
			if person == nil {
				return nil // the campaign has been erased meanwhile
			}
			tidy(c, person)
			c.apply(c.effects)
			c.stored += personBytes([2]string{}) - personBytes(*person.saved)
			tx.write(`UPDATE people SET user_id = NULL, name = '', hunter = '' WHERE campaign = $1 AND user_id = $2`, id, userID)
			tx.write(`UPDATE campaigns SET stored = stored + $2 WHERE id = $1`, id, c.stored)
			return c.checkAmounts()
		})
	}
	if err != nil {
		return 0, err
	}
	own := DirectMessages(userID)
	err = s.Update(ctx, own, func(tx *Tx) error {
		tx.write(`DELETE FROM bindings WHERE server = $1`, own)
		tx.write(`UPDATE campaigns SET state = 'dead' WHERE server = $1`, own)
		tx.dropIfBare()
		return nil
	})
	if err != nil {
		return 0, err
	}
	defer s.scrub(ctx)
	return len(servers), s.Sweep(ctx, own)
}

// MeetEveryone reads the campaign's first few hundred people at once, ahead of naming many of them.
func (c *Campaign) MeetEveryone() {
	known := len(c.known)
	for row := range c.tx.rows(`SELECT `+personColumns+` FROM people WHERE campaign = $1 ORDER BY number LIMIT 250`, c.ID) {
		if person := new(Person); person.scan(row) && !slices.ContainsFunc(c.known[:known], func(p *Person) bool { return p.Number == person.Number }) {
			c.known = append(c.known, person)
		}
	}
}
