package hunting

import (
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/pantry"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
)

// A Kill is the animals that make one lot. Food is for all of them.
type Kill struct {
	Animal      rules.Animal
	Count, Food int
}

// A haul is what one entry killed.
type haul struct {
	Bagged            []Kill
	killer            *party.Member
	toButcher, toSkin bool
}

func (h *haul) add(c *call.Call, system, climate string, kill Kill) {
	toButcher, toSkin := pantry.AddKill(c, pantry.NewLot(c, system, climate, kill.Animal, kill.Count, kill.Food), kill.Animal.HasHide())
	h.Bagged, h.toButcher, h.toSkin = append(h.Bagged, kill), h.toButcher || toButcher, h.toSkin || toSkin
}

// buttons offer to work the haul. own is the sheet of whoever made it, so that they need not retype it.
func (h *haul) buttons(c *call.Call, own map[string]string) (buttons []reply.Button) {
	entry := strconv.Itoa(c.Campaign.Next())
	if h.toButcher {
		buttons = append(buttons, Butcher.button(entry, own))
	}
	if h.toSkin {
		buttons = append(buttons, Skin.button(entry, own))
	}
	return buttons
}

// Bag leaves a kill of the outing waiting to be butchered and skinned.
func (o *Outing) Bag(c *call.Call, by *party.Member, kill Kill) {
	if o.add(c, o.System.Name, o.Scene.Climate, kill); o.killer == nil {
		o.killer = by
	}
}

// BagOne does the same for a kill that came after the outing, and adds it to r.
func BagOne(c *call.Call, r *reply.Reply, system, climate string, kill Kill) {
	var h haul
	h.add(c, system, climate, kill)
	r.Totals = append(r.Totals, Total(h.Bagged))
	r.Buttons = append(r.Buttons, h.buttons(c, nil)...)
}

// Tell names what was killed, as "2 deer and a hare", or just counts it if that would be long.
func Tell(kills []Kill) string {
	var species []Kill
	animals := 0
	for _, kill := range kills {
		animals += kill.Count
		if i := slices.IndexFunc(species, func(k Kill) bool { return k.Animal.Name == kill.Animal.Name }); i >= 0 {
			species[i].Count += kill.Count
		} else {
			species = append(species, kill)
		}
	}
	if len(species) > 3 {
		return prose.Count(animals, "animal")
	}
	var names []string
	for _, kill := range species {
		names = append(names, prose.Animals(kill.Count, kill.Animal))
	}
	return prose.And(names...)
}

// Food is the listed person-days of kills.
func Food(kills []Kill) (food int) {
	for _, kill := range kills {
		food += kill.Food
	}
	return food
}

// Total is the line that totals kills.
func Total(kills []Kill) string {
	return prose.Capital(Tell(kills)) + ", worth " + prose.Food(Food(kills)) + " of food"
}
