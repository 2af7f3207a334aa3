package saved

import (
	"cmp"
	"slices"

	"huntbot/rules/sheet"
	"huntbot/store"
)

// Sheets holds a campaign's hunters.
var Sheets = store.Define[sheet.Sheet]("hunter")

var roster = shelf[string, sheet.Sheet]{all: allSheets, find: findSheet, put: putSheet, remove: removeSheet}

// allSheets is in party order, which is the order that they were saved in.
func allSheets(c *Camp) (all []sheet.Sheet) {
	for _, record := range Sheets.All(c.campaign) {
		record.Value.Key = record.Key
		all = append(all, record.Value)
	}
	slices.SortFunc(all, func(a, b sheet.Sheet) int { return cmp.Compare(a.Since, b.Since) })
	return all
}

func findSheet(c *Camp, key string) (sheet.Sheet, bool) {
	s, found := Sheets.Get(c.campaign, key)
	s.Key = key
	return s, found
}

func putSheet(c *Camp, s sheet.Sheet) { Sheets.Put(c.campaign, s.Key, s) }

func removeSheet(c *Camp, key string) { Sheets.Delete(c.campaign, key) }

// FollowSheets keeps each person's last used hunter in step with an entry that has just been applied or undone.
// Only someone who has never had a sheet has none.
func FollowSheets(campaign *store.Campaign, e store.Entry) {
	for _, record := range slices.Concat(Sheets.Before(campaign, e.Effects), Sheets.After(campaign, e.Effects)) {
		owner := campaign.Person(record.Value.Owner)
		now, exists := Sheets.Get(campaign, record.Key)
		neverWas := !exists && record.Value.Since == e.Number
		switch {
		case owner.UserID == "": // they have erased themselves
		case owner.Hunter == "" && exists && now.Owner == owner.Number:
			owner.Hunter = record.Key
		case owner.Hunter == record.Key && neverWas:
			owner.Hunter = ""
			if others := Load(campaign).SheetsOf(owner.Number); len(others) > 0 {
				owner.Hunter = others[0].Key
			}
		}
	}
}
