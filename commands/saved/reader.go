package saved

import (
	"cmp"

	"huntbot/rules/camp"
	"huntbot/rules/sheet"
	"huntbot/store"
)

// A Reader answers what a camp cannot: questions about people, the log and long queues. It can change nothing.
type Reader struct{ campaign *store.Campaign }

// Read gives a campaign's reader.
func Read(campaign *store.Campaign) Reader { return Reader{campaign} }

// NameOf is what a person is now called.
func (r Reader) NameOf(person int) string { return cmp.Or(r.campaign.Person(person).Name, "Someone") }

// PersonWithID finds a user. It gives the zero person if the campaign has not met them.
func (r Reader) PersonWithID(userID string) store.Person { return r.campaign.Find(userID) }

// ReadNames reads many people at once, ahead of naming them.
func (r Reader) ReadNames() { r.campaign.ReadPeople() }

// GMs lists the named GMs.
func (r Reader) GMs() (gms []store.GM) {
	for _, record := range store.GMs.All(r.campaign) {
		gms = append(gms, record.Value)
	}
	return gms
}

// Siblings lists the server's campaigns.
func (r Reader) Siblings() []store.Listing { return r.campaign.Siblings() }

// Latest reads the headings of the latest entries of a selection.
func (r Reader) Latest(s store.Selection, most int) []store.Entry { return r.campaign.Latest(s, most) }

// Heading reads an entry without its reply and effects.
func (r Reader) Heading(number int) (store.Entry, bool) { return r.campaign.Heading(number) }

// AnyUnconfirmed reports whether a player's entry waits for a GM.
func (r Reader) AnyUnconfirmed() bool { return len(r.Latest(store.Unconfirmed, 1)) > 0 }

// HasHadHunters reports whether the party is made of saved hunters, even if none is left.
func (r Reader) HasHadHunters() bool { return Sheets.EverPut(r.campaign) }

// RenamedAfter reports whether a hunter's name has changed since an entry was made.
func (r Reader) RenamedAfter(s sheet.Sheet, entry int) bool {
	return len(s.Formerly) > 0 && len(Sheets.ChangedAfter(r.campaign, store.Position{After: entry}, s.Key, "name")) > 0
}

// DayLeftBy is the game day on which an entry left the party.
func (r Reader) DayLeftBy(entry int) int {
	e, _ := r.campaign.Entry(entry)
	day := e.Day
	for _, after := range settings.After(r.campaign, e.Effects) {
		day = after.Value.Day()
	}
	return day
}

// Backlog counts the lots that wait to be butchered on a day, without reading them.
func (r Reader) Backlog(day int) (backlog camp.Backlog) {
	for _, count := range r.campaign.Counts(carcasses, day) {
		backlog = append(backlog, camp.Lots{LastDay: count.Day, Count: count.Amount})
	}
	return backlog
}
