package store

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"time"

	"huntbot/rules/dice"
)

// A Place is where a command was given: a channel or thread, a thread's parent, and their server.
type Place struct {
	Server, Channel, Parent string
}

// DirectMessages is the server that holds a user's own campaign.
func DirectMessages(userID string) string { return "dm:" + userID }

// FirstName is what a server's own campaign is called.
const FirstName = "Main"

// A Campaign is one campaign within a transaction. Nothing is written until [Campaign.Save].
type Campaign struct {
	ID   int64
	Name string

	head
	tx           *Tx
	server       string
	unsaved      bool
	ignoresQuota bool
	// cached is shared with the store's cache if an update opened the campaign, and is otherwise private.
	cached *cachedCampaign

	// known and read are the people and records that this command has read.
	known   []*Person
	read    map[recordID]json.RawMessage
	effects Effects
	queued  []func()
	draft   draft

	// These are what the database will hold after the commit.
	newHead    head
	newPeople  []Person
	newRecords map[recordID]json.RawMessage
	newAmounts map[countID]int
}

// A head is the part of a campaign's own row that changes. It has the last numbers given out, the latest
// entry's day, and the position of the latest release.
type head struct {
	entries, prompts, people int
	day                      int
	released                 Position
	stored                   int64
	tally                    []byte
}

const headColumns = `c.entries, c.prompts, c.people, c.day, c.released, c.stored, c.tally`

func (h *head) cells() []any {
	return []any{&h.entries, &h.prompts, &h.people, &h.day, &h.released, &h.stored, &h.tally}
}

func (h head) clone() head {
	h.tally = bytes.Clone(h.tally)
	return h
}

// campaign makes a Campaign without reading anything.
func (tx *Tx) campaign(server string, id int64) *Campaign {
	return &Campaign{ID: id, tx: tx, server: server, cached: new(cachedCampaign)}
}

// SettingsKind names the one record that is read along with the campaign, as every command needs it.
const SettingsKind = "settings"

var settingsID = recordID{SettingsKind, ""}

// selectCampaign reads a campaign with its settings and the person whose user id is $1.
const selectCampaign = `SELECT ` + headColumns + `, c.id, c.name,
		COALESCE(s.data, '{}'), COALESCE(p.number, 0), COALESCE(p.name, ''), COALESCE(p.hunter, '')
	FROM campaigns c
	LEFT JOIN records s ON s.campaign = c.id AND s.kind = 'settings' AND s.key = ''
	LEFT JOIN people p ON p.campaign = c.id AND p.user_id = $1 `

// Open finds the campaign of a thread, else of its parent, else of the server. A server that has
// none gets an empty one. userID is only a hint, to fetch that person in the same query.
func (tx *Tx) Open(place Place, userID string) *Campaign {
	tx.requireNoWrites()
	c := tx.openCached(place.Server, func(cached *cachedCampaign) bool {
		_, playedHere := cached.places.get(place)
		return playedHere
	})
	if c != nil {
		return c
	}
	found := tx.row(selectCampaign+`
		WHERE c.id = COALESCE(
			(SELECT campaign FROM bindings WHERE server = $2 AND channel = $3),
			(SELECT campaign FROM bindings WHERE $4 <> '' AND server = $2 AND channel = $4),
			(SELECT campaign FROM bindings WHERE server = $2 AND channel = ''))`,
		userID, place.Server, place.Channel, place.Parent)
	c = tx.scanCampaign(place.Server, userID, found)
	if c == nil {
		c = tx.Create(place.Server, FirstName)
		c.Bind("", c.ID)
	}
	c.cached.places.put(place, true)
	return c
}

// OpenByID returns nil unless the campaign is in use in that server.
func (tx *Tx) OpenByID(server string, id int64, userID string) *Campaign {
	tx.requireNoWrites()
	c := tx.openCached(server, func(cached *cachedCampaign) bool { return cached.id == id })
	if c != nil {
		return c
	}
	found := tx.row(selectCampaign+`WHERE c.id = $2 AND c.server = $3 AND c.state = 'live'`, userID, id, server)
	return tx.scanCampaign(server, userID, found)
}

func (tx *Tx) scanCampaign(server, userID string, found row) *Campaign {
	c := tx.campaign(server, 0)
	person := &Person{UserID: userID}
	var settings []byte
	cells := append(c.cells(), &c.ID, &c.Name, &settings, &person.Number, &person.Name, &person.Hunter)
	if !found.scan(cells...) {
		return nil
	}
	c.noteRead(settingsID, settings)
	if person.Number > 0 {
		person.markSaved()
		c.known = append(c.known, person)
	}
	tx.addToCache(c)
	return c
}

// Create returns an empty campaign, which exists once it is saved.
func (tx *Tx) Create(server, name string) *Campaign {
	c := tx.campaign(server, newID())
	c.Name = name
	c.unsaved = true
	c.noteRead(settingsID, json.RawMessage("{}"))
	return c
}

// newID is random, so that no button of one database fits a campaign of another.
func newID() int64 { return 1 + rand.Int64N(1<<62) }

// ReleaseConnection gives back a view's connection, ahead of long work that needs nothing from the store.
// What is read afterwards is from a later snapshot. In an update it does nothing.
func (c *Campaign) ReleaseConnection() {
	if c.tx.server == "" {
		c.tx.end()
	}
}

// Effects is what the command has changed so far, apart from undos and releases.
func (c *Campaign) Effects() Effects { return c.effects }

// Empty reports that nothing has happened in the campaign.
func (c *Campaign) Empty() bool { return c.entries == 0 }

// NextPrompt is the number for an entry that keeps a reply's buttons but is not in the log.
func (c *Campaign) NextPrompt() int { return -c.prompts - 1 }

// Next is the number that the next log entry will have.
func (c *Campaign) Next() int { return c.entries + 1 }

// Tally is every face that the bot has rolled in the open.
func (c *Campaign) Tally() dice.Tally {
	tally, err := dice.UnpackTally(c.tally)
	if !c.tx.ok(err) {
		return dice.Tally{}
	}
	return tally
}

// CountDice adds to the tally, leaving out faces that were typed.
func (c *Campaign) CountDice(rolled []dice.Die) { c.tally = dice.CountInto(c.tally, rolled) }

// queue runs a statement when the campaign is saved.
func (c *Campaign) queue(query string, args ...any) {
	c.queued = append(c.queued, func() { c.tx.write(query, args...) })
}

// create records the row of a campaign that holds nothing.
func (c *Campaign) create(state string) {
	c.tx.write(`INSERT INTO campaigns (id, server, name, state, created, entries, prompts, people)
		VALUES ($1, $2, $3, $4, $5, 0, 0, 0)`, c.ID, c.server, c.Name, state, time.Now().Unix())
}

func (c *Campaign) saveHead() {
	c.newHead = c.head.clone()
	c.tx.write(`UPDATE campaigns SET entries = $1, prompts = $2, people = $3, day = $4, stored = $5, tally = $6, released = $7
		WHERE id = $8`,
		c.entries, c.prompts, c.people, c.day, c.stored, c.newHead.tally, c.released.nullable(), c.ID)
}
