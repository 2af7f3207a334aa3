package store

import "encoding/json"

const (
	// maxCachedItems is for each kind of thing that is cached of a campaign.
	maxCachedItems       = 12
	maxCachedRecordBytes = 1 << 10
	maxCachedKindBytes   = 4 << 10
)

// A cachedServer is what has been read of a server at one version, so that most commands need no query.
type cachedServer struct {
	version int64
	// used is the server's stored bytes, or 0 if they have not been read.
	used int64
	// campaign is the one that was opened last.
	campaign *cachedCampaign
	// size is what the cache has counted for it.
	size int
}

// A cachedCampaign is one campaign's head and its latest small reads, including those that found nothing.
type cachedCampaign struct {
	id   int64
	name string
	head head

	places  smallMap[Place, bool]            // where it is played
	kinds   smallMap[string, []storedRecord] // every record of a kind
	records smallMap[recordID, json.RawMessage]
	counts  smallMap[countID, int]
	series  smallMap[string, series]
	people  smallMap[string, Person] // by user id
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

func (c *cachedCampaign) seriesFrom(name string, day int) (series, bool) {
	s, ok := c.series.get(name)
	return s, ok && s.first <= day
}

func (c *cachedCampaign) putSeries(name string, s series) {
	if len(s.counts) <= maxCachedItems {
		c.series.put(name, s)
	} else {
		c.series.remove(name)
	}
}

func (c *cachedCampaign) putAmount(id countID, amount int) {
	s, inSeries := c.seriesFrom(id.name, id.day)
	if !inSeries {
		c.counts.put(id, amount)
		return
	}
	c.counts.remove(id)
	s.counts = merge(s.counts, Count{Name: id.name, Day: id.day, Amount: amount - s.on(id.day)})
	c.putSeries(id.name, s)
}

func (c *cachedCampaign) putRecord(id recordID, data json.RawMessage) {
	if len(data) <= maxCachedRecordBytes {
		c.records.put(id, data)
	}
}

func (c *cachedCampaign) putKind(name string, all []storedRecord) {
	if bytesOf(all) <= maxCachedKindBytes {
		c.kinds.put(name, all)
	}
}

// recordOfKind finds a record among the cached records of its kind.
func (c *cachedCampaign) recordOfKind(id recordID) (data json.RawMessage, found bool) {
	all, _ := c.kinds.get(id.kind)
	for _, record := range all {
		if record.key == id.key {
			return record.data, true
		}
	}
	return nil, false
}

func bytesOf(records []storedRecord) (total int) {
	const perRecord = 50
	for _, record := range records {
		total += perRecord + len(record.key) + len(record.data)
	}
	return total
}

// addToCache caches a campaign that an update has just read.
func (tx *Tx) addToCache(c *Campaign) {
	if tx.cached == nil || c.server != tx.server {
		return
	}
	if tx.cached.campaign == nil || tx.cached.campaign.id != c.ID {
		tx.cached.campaign = &cachedCampaign{id: c.ID, name: c.Name, head: c.head.clone()}
	}
	c.cached = tx.cached.campaign
	for id, data := range c.read {
		c.cached.putRecord(id, data)
	}
	for _, person := range c.known {
		c.cached.people.put(person.UserID, *person)
	}
}

// openCached opens the cached campaign if it is the one wanted, and otherwise returns nil.
func (tx *Tx) openCached(server string, wanted func(*cachedCampaign) bool) *Campaign {
	if tx.cached == nil || server != tx.server || tx.cached.campaign == nil || !wanted(tx.cached.campaign) {
		return nil
	}
	cached := tx.cached.campaign
	return &Campaign{ID: cached.id, Name: cached.name, tx: tx, server: server, head: cached.head.clone(), cached: cached}
}

// writeThrough updates the cache after a commit that held nothing but one campaign's Save.
func (s *cachedServer) writeThrough(c *Campaign) {
	cached := c.cached
	if s.used > 0 {
		s.used += c.newHead.stored - cached.head.stored
	}
	s.campaign = cached
	cached.head = c.newHead
	for id, data := range c.newRecords {
		cached.kinds.remove(id.kind)
		// A record that was never read, such as a new carcass, would only evict those that are.
		wasRead := cached.records.remove(id)
		if wasRead {
			cached.putRecord(id, data)
		}
	}
	for id, amount := range c.newAmounts {
		cached.putAmount(id, amount)
	}
	for _, person := range c.newPeople {
		person.markSaved()
		cached.people.put(person.UserID, person)
	}
}

// estimateSize is roughly the bytes of memory that the entry takes.
func (s *cachedServer) estimateSize() int {
	const (
		perServer = 400
		perItem   = 100
	)
	c := s.campaign
	if c == nil {
		return perServer
	}
	items := len(c.places) + len(c.kinds) + len(c.records) + len(c.counts) + len(c.series) + len(c.people)
	total := perServer + len(c.head.tally) + perItem*items
	for _, record := range c.records {
		total += len(record.key.key) + len(record.value)
	}
	for _, kind := range c.kinds {
		total += bytesOf(kind.value)
	}
	for _, count := range c.counts {
		total += len(count.key.name)
	}
	for _, series := range c.series {
		total += perItem / 2 * len(series.value.counts)
	}
	for _, person := range c.people {
		total += len(person.value.Name) + len(person.value.Hunter)
	}
	return total
}
