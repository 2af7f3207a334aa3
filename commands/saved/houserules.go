package saved

import (
	"crypto/sha256"
	"encoding/hex"

	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/rules/camp"
	"huntbot/store"
)

var houseRules = store.Define[string]("rules")

// HouseRules reads a campaign's rules file, which is empty if it has none.
func HouseRules(c *store.Campaign) string {
	file, _ := houseRules.Get(c, "")
	return file
}

// SetHouseRules gives a campaign a rules file, or with an empty one takes its own away.
func SetHouseRules(c *store.Campaign, file string) {
	if file == "" {
		houseRules.Delete(c, "")
	} else {
		houseRules.Put(c, "", file)
	}
	s := SettingsOf(c)
	s.Rules = Digest(file)
	Set(c, s)
}

// Digest names a rules file by its content, so that rules which are already loaded need not be read.
func Digest(file string) string {
	if file == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(file))
	return hex.EncodeToString(sum[:12])
}

// HouseRulesOfPursuit lists the house rules that an animal wounded now will be pursued under.
func HouseRulesOfPursuit(book *configs.Book, w *camp.Wounded) (changes []string) {
	pursuit := "wsg.pursuit.panicked"
	if w.Enraged() {
		pursuit = "wsg.pursuit.enraged"
	}
	for _, change := range book.House {
		if change.Bears(pursuit) || change.Bears("sizes."+string(w.Size)) {
			changes = append(changes, prose.Rule(change))
		}
	}
	return changes
}
