package store

import "slices"

// A Person is a user as one campaign knows them. Hunter is the key of the one they used last.
// Changes to Name and Hunter are saved with the campaign. One who was forgotten has no UserID.
type Person struct {
	Number int    `json:"number"`
	UserID string `json:"user_id,omitempty"`
	Name   string `json:"name,omitempty"`
	Hunter string `json:"hunter,omitempty"`

	// saved is nil until the person has a row.
	saved *details
}

// details is what can change about a person.
type details struct{ name, hunter string }

func (p *Person) details() details { return details{p.Name, p.Hunter} }

func (p *Person) markSaved() { p.saved = new(p.details()) }

func (p *Person) changed() bool { return p.saved == nil || *p.saved != p.details() }

// Meet finds or adds the person with a user id, and notes their present name if it is given.
func (c *Campaign) Meet(userID, name string) *Person {
	person := c.personWithID(userID)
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

// Find gives a copy of the person with a user id, or the zero person.
func (c *Campaign) Find(userID string) Person {
	if person := c.personWithID(userID); person != nil {
		return *person
	}
	return Person{}
}

// Person finds someone by number. A number that was never given out is a forgotten person.
func (c *Campaign) Person(number int) *Person {
	person := c.findPerson(func(p Person) bool { return p.Number == number }, "number", number)
	if person == nil {
		return &Person{Number: number}
	}
	return person
}

func (c *Campaign) personWithID(userID string) *Person {
	return c.findPerson(func(p Person) bool { return p.UserID == userID }, "user_id", userID)
}

// findPerson looks among those already read, then in the cache, then in the database. It gives nil if there is nobody.
func (c *Campaign) findPerson(matches func(Person) bool, column string, value any) *Person {
	for _, person := range c.known {
		if matches(*person) {
			return person
		}
	}
	person := new(Person)
	at := slices.IndexFunc(c.cached.people, func(p pair[string, Person]) bool { return matches(p.value) })
	if at >= 0 {
		*person = c.cached.people[at].value
	} else {
		found := c.tx.row(`SELECT `+personColumns+` FROM people WHERE campaign = $1 AND `+column+` = $2`, c.ID, value)
		if !person.scan(found) {
			return nil
		}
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

// People is how many people the campaign has met. They are numbered from 1, in that order.
func (c *Campaign) People() int { return c.people }

// ReadPeople reads the campaign's first few hundred people at once, ahead of naming many of them.
func (c *Campaign) ReadPeople() {
	alreadyMet := c.known
	for row := range c.tx.rows(`SELECT `+personColumns+` FROM people WHERE campaign = $1 ORDER BY number LIMIT 250`, c.ID) {
		person := new(Person)
		person.scan(row)
		if !slices.ContainsFunc(alreadyMet, func(p *Person) bool { return p.Number == person.Number }) {
			c.known = append(c.known, person)
		}
	}
}
