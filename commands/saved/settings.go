package saved

import (
	"crypto/sha256"
	"encoding/hex"

	"huntbot/rules/camp"
	"huntbot/store"
)

var (
	settings   = store.Define[camp.Settings](store.SettingsKind)
	houseRules = store.Define[string]("rules")
)

// settingsPart is read at once, as it comes with the campaign.
var settingsPart = part{
	load: func(c *Camp) {
		c.loaded, _ = settings.Get(c.campaign, "")
		c.Settings = c.loaded
	},
	save: func(c *Camp) {
		if c.Settings != c.loaded {
			settings.Put(c.campaign, "", c.Settings)
		}
	},
}

// HouseRules reads a campaign's rules file, which is empty if it has none.
func HouseRules(c *store.Campaign) string {
	file, _ := houseRules.Get(c, "")
	return file
}

// SetHouseRules gives a campaign a rules file, or with an empty one takes its own away.
func SetHouseRules(campaign *store.Campaign, file string) {
	if file == "" {
		houseRules.Delete(campaign, "")
	} else {
		houseRules.Put(campaign, "", file)
	}
	c := Load(campaign)
	c.HouseRules = Digest(file)
	c.Save()
}

// Digest names a rules file by its content, so that rules which are already loaded need not be read.
func Digest(file string) string {
	if file == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(file))
	return hex.EncodeToString(sum[:12])
}
