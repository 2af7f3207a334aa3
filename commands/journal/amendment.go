package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules/sheet"
	"huntbot/store"
)

// An amendment is what a card says of the roll that it replaces.
type amendment struct {
	roll     store.Entry
	followed []store.Entry
	changes  []string
	by       int
}

// describeChanges writes "hills (was forest)" for each option.
func describeChanges(in engine.Input, played *reply.Played, changes engine.Typed) (described []string) {
	in.Typed = nil // so that the scene is the saved one
	scene := ask.SavedScene(in)
	bare := map[string]string{
		ask.Terrain.Name: scene.Terrain,
		ask.Climate.Name: scene.Climate,
		ask.Season.Name:  scene.Season,
		ask.Time.Name:    scene.Time,
		ask.Fishing.Name: in.Camp.Fishing,
		ask.Water.Name:   in.Camp.Rules.WaterIn(scene, in.Camp.Water),
		ask.Rations.Name: "full",
	}
	if hunter, found := ask.RosterOf(in).Called(played.Options[ask.Hunter.Name]); found && ask.Weapon.In(changes) {
		bare[ask.Weapon.Name] = cmp.Or(hunter.Fields[sheet.Weapon], in.Book.Assumed.Weapon)
	}
	for _, o := range amendable {
		option := o.Declaration()
		now := option.Value(changes)
		switch was := cmp.Or(played.Options[option.Name], bare[option.Name]); {
		case now == "":
		case option == engine.Modifier.Option:
			described = append(described, fmt.Sprintf("a modifier of %s (was %s)", signed(now), signed(was)))
		case option == ask.Halt.Option:
			described = append(described, prose.If(now == engine.Yes, "a halt", "no halt"))
		case was == "" || was == now:
			described = append(described, option.Say(now))
		default:
			described = append(described, option.Say(now)+" (was "+option.Say(was)+")")
		}
	}
	return described
}

func signed(number string) string {
	value, _ := strconv.Atoi(number)
	return prose.If(value > 0, "+", "") + strconv.Itoa(value)
}

func (a amendment) tell(r *reply.Reply) {
	what := cmp.Or(strings.Join(a.changes, ", "), "as things now are")
	story := fmt.Sprintf("%s amends #%d: %s.", reply.Person(a.by), a.roll.Number, what)
	if a.roll.Summary != r.Headline() {
		story += " It was “" + a.roll.Summary + "”."
	}
	if also := publicNumbers(a.followed); len(also) > 0 {
		story += " Taken back with it: " + prose.UpTo(5, also) + "."
	}
	r.Scene = slices.Insert(r.Scene, 0, story)
	all := r.Dice()
	fresh := len(slices.DeleteFunc(slices.Clone(all), func(die reply.Die) bool { return !die.New }))
	switch {
	case fresh > 0:
		r.Caption = append(r.Caption, fmt.Sprintf("%s%d new %s", reply.NewMark, fresh, prose.If(fresh == 1, "die", "dice")))
	case len(all) > 0:
		r.Caption = append(r.Caption, "no new dice")
	}
}

func publicNumbers(entries []store.Entry) (numbers []string) {
	for _, e := range entries {
		if !e.Secret {
			numbers = append(numbers, "#"+strconv.Itoa(e.Number))
		}
	}
	return numbers
}

// tellBroughtBack says what undoing an amendment restores.
func tellBroughtBack(log *store.Campaign, amendment store.Entry) string {
	restored := headingsOf(log, amendment.Effects.Replaces)
	text := "Back as it was: " + heading(restored[0])
	if also := publicNumbers(restored[1:]); len(also) > 0 {
		text += ", with " + prose.UpTo(5, also)
	}
	return text
}
