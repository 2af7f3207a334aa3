package journal

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/store"
)

const amendName = "amend"

var (
	toAmend = engine.NewInt(engine.Option{
		Name:    "entry",
		Help:    "Which roll; by default the latest hunt, forage, fish or day",
		Min:     1,
		Max:     999_999_999,
		Suggest: suggestRolls,
	})

	amendable = []engine.Declared{
		engine.Modifier, ask.Terrain, ask.Climate, ask.Season, ask.Time,
		ask.Weapon, ask.Fishing, ask.Water, ask.Halt, ask.Hours, ask.Rations,
	}

	amendCommand = &engine.Command{
		Name:         amendName,
		Summary:      "Play a roll again with the same dice, after a correction",
		Access:       engine.GM,
		Options:      append([]engine.Declared{toAmend}, amendable...),
		MayBePrivate: true,
		Changes:      engine.OnCampaign(amend),
	}

	// outings are amended by default, and followUps go with the roll that they follow.
	outings   = []string{"hunt", "forage-hunt", "forage", "fish", "day"}
	followUps = []string{"butcher", "skin", "track wounded", "track stalked"}
)

// latestOutings lists those that stand, of the latest entries.
func latestOutings(in engine.Input, among int) []store.Entry {
	return slices.DeleteFunc(undoables.latest(in, among), func(e store.Entry) bool { return !slices.Contains(outings, e.Command) })
}

func suggestRolls(in engine.Input, typed string) []engine.Suggestion {
	return undoables.suggestAmong(in, typed, latestOutings(in, engine.Searched(typed)))
}

func pickRoll(in engine.Input, log *store.Campaign) (store.Entry, error) {
	if toAmend.In(in.Typed) {
		return read(in, log, toAmend.Or(in.Typed, 0))
	}
	for _, among := range []int{1, 5, 200} {
		if latest := latestOutings(in, among); len(latest) > 0 {
			return read(in, log, latest[0].Number)
		}
	}
	return store.Entry{}, reply.Refuse("There is no recent hunt, forage, fish or day to amend. Name a roll from `/log show` with `entry`.")
}

func amend(in engine.Input, log *store.Campaign) (reply.Reply, error) {
	roll, err := pickRoll(in, log)
	if err != nil {
		return reply.Reply{}, err
	}
	was, err := checkAmendable(log, in.Camp.Day(), roll)
	if err != nil {
		return reply.Reply{}, err
	}
	followed, err := followUpsOf(log, in.Camp.Day(), roll)
	if err != nil {
		return reply.Reply{}, err
	}
	saved.TakeBack(log, roll, followed)
	followed = slices.DeleteFunc(followed, store.Entry.Dropped) // each has an amendment among the rest
	log.Amend(append([]store.Entry{roll}, followed...))

	changes := maps.Clone(in.Typed)
	delete(changes, toAmend.Name)
	in.Camp.Settings = saved.Load(log).Settings
	story := amendment{roll: roll, followed: followed, changes: describeChanges(in, was.Played, changes), by: in.Asker.Number}
	in.Notes.PlayAgain(engine.Amendment{Roll: roll, Was: was, Changes: changes, Tell: story.tell})
	return reply.Reply{}, nil
}

// checkAmendable gives the reply of a roll that can be played again.
func checkAmendable(log *store.Campaign, today int, roll store.Entry) (was reply.Reply, err error) {
	if err := cmp.Or(refuseIfAmended(log, roll, amendName), roll.ReadReply(&was)); err != nil {
		return was, err
	}
	isARoll := len(was.Dice()) > 0 || passesDays(roll)
	passedDays := roll.State == store.Applied && saved.PassesDays(roll)
	switch {
	case roll.Dropped():
		return was, reply.Refuse("Entry %d was %s, so there is nothing to amend. `/log show` lists the latest.", roll.Number, roll.State)
	case roll.State == store.Final || (was.Played == nil && !isARoll):
		return was, reply.Refuse("Entry %d is not a roll, so it cannot be amended. `/log show` lists the latest.", roll.Number)
	case was.Played == nil:
		return was, reply.Refuse("Entry %d was rolled by an earlier release of huntbot, which did not keep what was typed. "+
			"Take it back with `/undo entry:%[1]d`, and type it again with its `dice`.", roll.Number)
	case passedDays && len(saved.DaysPassedAfter(log, roll)) > 0, !passedDays && roll.Day != today:
		return was, reply.Refuse("Entry %d is from day %d, and it is now day %d. Only a roll of this game day, or the latest days "+
			"that passed, can be amended. `/undo` the later days first, or set things right with `/larder adjust`.",
			roll.Number, roll.Day, today)
	}
	return was, nil
}

// refuseIfAmended points a command at the entry that has taken another's place.
func refuseIfAmended(log *store.Campaign, entry store.Entry, command string) error {
	if entry.State != store.Amended && entry.State != store.Superseded {
		return nil
	}
	amendment, found := log.AmendedBy(entry.Number)
	if !found {
		return nil
	}
	return reply.Refuse("Entry %d was amended, and entry %d has taken its place. Try `/%s entry:%[2]d`.",
		entry.Number, amendment.Number, command)
}

// followUpsOf lists a roll's own pursuit, butchering and skinning, in order. It refuses if anything else depends on it.
func followUpsOf(log *store.Campaign, today int, roll store.Entry) (followed []store.Entry, err error) {
	lead := fmt.Sprintf("Entry %d cannot be amended yet", roll.Number)
	roll.Effects = roll.Effects.Own()
	isACorrection := func(e store.Entry) bool { return e.Command == "campaign set" }
	later, complete := allInTheWayOf(log, today, roll, isACorrection)
	if !complete {
		return nil, refuseUndo(lead, roll, nil, false)
	}
	var others []int
	chain := []store.Entry{roll}
	for _, e := range later {
		if slices.Contains(followUps, e.Command) && worksOnlyOn(e, chain) {
			chain = append(chain, e)
		} else if !e.Dropped() {
			others = append(others, e.Number)
		}
	}
	if len(others) > 0 {
		return nil, refuseIfBlocked(log, &store.InTheWay{Entries: others}, lead)
	}
	return chain[1:], nil
}

// worksOnlyOn reports whether every kill or animal that an entry settles was left by some earlier ones.
func worksOnlyOn(e store.Entry, earlier []store.Entry) bool {
	settled := slices.DeleteFunc(slices.Clone(e.Effects.Patches), func(p store.Patch) bool { return p.New })
	isAnothers := func(p store.Patch) bool {
		return !slices.ContainsFunc(earlier, func(e store.Entry) bool {
			return slices.ContainsFunc(e.Effects.Patches, func(left store.Patch) bool { return left.Kind == p.Kind && left.Key == p.Key })
		})
	}
	return len(settled) > 0 && !slices.ContainsFunc(settled, isAnothers)
}

// offerAmend adds Amend to the refusal to release a roll, if it could be played again on the camp as it now is.
func offerAmend(log *store.Campaign, today int, roll store.Entry, err error) error {
	refusal, isARefusal := errors.AsType[*reply.Refusal](err)
	if _, cannot := checkAmendable(log, today, roll); !isARefusal || cannot != nil || slices.Contains(followUps, roll.Command) {
		return err
	}
	refusal.Reason += " Or press Amend, to play it again as things now are, with the same dice."
	options := map[string]string{toAmend.Name: strconv.Itoa(roll.Number)}
	refusal.Buttons = []reply.Button{{Label: "Amend", Command: amendName, Options: options, Group: reply.TurnGroup, Style: reply.Primary}}
	return refusal
}
