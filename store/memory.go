package store

import "encoding/json"

// A memory holds so many facts of each sort, and no record over largestRemembered bytes.
const (
	mostRemembered    = 12
	largestRemembered = 1 << 10
)

// A memory is what is known of a server at one version, so that most commands need read nothing.
type memory struct {
	version int64
	// used is the server's stored bytes, or 0 if they have not been read.
	used int64
	// campaign is the one that was opened last.
	campaign *remembered
	// counted is its size as the cache last reckoned it.
	counted int
}

// remembered is one campaign's head, and its latest small reads, those that found nothing included.
type remembered struct {
	id   int64
	name string
	head head

	places  recent[Place, bool] // lead to this campaign
	empty   recent[string, bool]
	records recent[recordID, json.RawMessage]
	counts  recent[countID, int]
	series  recent[string, series]
	people  recent[string, Person] // by user id
}

// A series is every count under one name, from a first day on.
type series struct {
	first  int
	counts []Count
}

func (s series) on(day int) int {
	for _, count := range s.counts {
		if count.Day == day {
			return count.Amount
		}
	}
	return 0
}

func (r *remembered) seriesFrom(name string, day int) (series, bool) {
	s, known := r.series.get(name)
	return s, known && s.first <= day
}

func (r *remembered) putSeries(name string, s series) {
	if len(s.counts) <= mostRemembered {
		r.series.put(name, s)
	} else {
		r.series.forget(name)
	}
}

func (r *remembered) setAmount(id countID, amount int) {
	s, inSeries := r.seriesFrom(id.name, id.day)
	if !inSeries {
		r.counts.put(id, amount)
		return
	}
	r.counts.forget(id)
	s.counts = merge(s.counts, Count{Name: id.name, Day: id.day, Amount: amount - s.on(id.day)})
	r.putSeries(id.name, s)
}

// remember ties a campaign that was just read to the update's memory.
func (tx *Tx) remember(c *Campaign) {
	if tx.memory == nil || c.server != tx.server {
		return
	}
	if tx.memory.campaign == nil || tx.memory.campaign.id != c.ID {
		tx.memory.campaign = &remembered{id: c.ID, name: c.Name, head: c.head.clone()}
	}
	c.cached = tx.memory.campaign
	for id, data := range c.read {
		c.cached.putRecord(id, data)
	}
	for _, person := range c.known {
		c.cached.people.put(person.UserID, *person)
	}
}

// recall opens the remembered campaign if it is the one wanted, and otherwise returns nil.
func (tx *Tx) recall(server string, wanted func(*remembered) bool) *Campaign {
	if tx.memory == nil || server != tx.server || tx.memory.campaign == nil || !wanted(tx.memory.campaign) {
		return nil
	}
	cached := tx.memory.campaign
	return &Campaign{ID: cached.id, Name: cached.name, tx: tx, server: server, head: cached.head.clone(), cached: cached}
}

// learn brings the memory up to date with a campaign whose saving was the whole of a commit.
func (m *memory) learn(c *Campaign) {
	cached := c.cached
	if m.used > 0 {
		m.used += c.newHead.stored - cached.head.stored
	}
	m.campaign = cached
	cached.head = c.newHead
	for id, data := range c.newRecords {
		cached.empty.forget(id.kind)
		// A record that was never read, such as a new carcass, would only push out those that are.
		wasRead := cached.records.forget(id)
		if wasRead {
			cached.putRecord(id, data)
		}
	}
	for id, amount := range c.newAmounts {
		cached.setAmount(id, amount)
	}
	for _, person := range c.newPeople {
		person.markSaved()
		cached.people.put(person.UserID, person)
	}
}

func (r *remembered) putRecord(id recordID, data json.RawMessage) {
	if len(data) <= largestRemembered {
		r.records.put(id, data)
	}
}

// bytes is roughly what the memory takes up.
func (m *memory) bytes() int {
	const (
		perMemory = 400
		perFact   = 100
	)
	r := m.campaign
	if r == nil {
		return perMemory
	}
	facts := len(r.places) + len(r.empty) + len(r.records) + len(r.counts) + len(r.series) + len(r.people)
	total := perMemory + len(r.head.tally) + perFact*facts
	for _, record := range r.records {
		total += len(record.key.key) + len(record.value)
	}
	for _, count := range r.counts {
		total += len(count.key.name)
	}
	for _, s := range r.series {
		total += perFact / 2 * len(s.value.counts)
	}
	for _, person := range r.people {
		total += len(person.value.Name) + len(person.value.Hunter)
	}
	return total
}
