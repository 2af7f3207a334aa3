package party

import (
	"huntbot/commands/call"
	"huntbot/commands/saved"
)

// OfferSheet tells someone who rolls with no sheet how to save one, the first time only.
func OfferSheet(in call.Input, state *saved.Camp, member *Member) {
	rolledToday := state.SpentBy(member.ID).Minutes > 0 // this saves most rolls a look in the store
	if member.Kind == Sheetless && !rolledToday && saved.FirstTip(in.Campaign, member.ID) {
		in.Notes.OfferSheet()
	}
}
