// Package hunting is /hunt, /forage-hunt, /odds and /grounds.
package hunting

import (
	"slices"

	"huntbot/commands/ask"
	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/commands/tell"
	"huntbot/rules/camp"
	"huntbot/rules/dice"
)

// Commands are the commands that look for game.
var Commands = []*engine.Command{hunt, forageHunt, oddsCommand, groundsCommand}

const (
	huntName       = "hunt"
	forageHuntName = "forage-hunt"
)

var (
	loneOptions = []engine.Declared{
		ask.Weapon, ask.Attempts, ask.Hunter, ask.Terrain, ask.Climate, ask.Season, ask.Time,
		ask.Proficiency, ask.Wis, ask.Dex, ask.Rank, ask.System, ask.Missiles, ask.Kills, ask.Game,
		ask.NightVision, ask.AC5, ask.Luck, ask.Per, ask.Know,
	}
	partyOptions = []engine.Declared{
		ask.Split, ask.Attempts, ask.Hunters, ask.Enough, ask.Size, ask.Terrain, ask.Climate, ask.Season, ask.Time, ask.System,
		ask.Weapon, ask.Missiles, ask.Kills, ask.Game, ask.NightVision, ask.Proficiency, ask.Wis, ask.AC5, ask.Dex, ask.Rank, ask.Luck,
	}

	hunt = &engine.Command{
		Name:    huntName,
		Summary: "Go hunting: look for game and shoot at it",
		Options: slices.Concat(loneOptions, engine.EveryRoll),
		Rolls:   true,
		Changes: engine.Steps(askOuting(huntName, ask.Muster.Alone), outing.play, outing.tell),
	}
	forageHunt = &engine.Command{
		Name:    forageHuntName,
		Summary: "Send the party out for food: the hunters hunt, and the rest gather",
		Access:  engine.GM,
		Options: slices.Concat(partyOptions, engine.EveryRoll),
		Rolls:   true,
		Changes: engine.Steps(askOuting(forageHuntName, ask.Muster.Many), outing.play, outing.tell),
	}
)

// An outing is a hunt, with the command and the options that sent it out.
type outing struct {
	*ask.Outing
	command string
	typed   engine.Typed
}

// askOuting gives the first step of a command that sends out whoever find musters.
func askOuting(command string, find func(ask.Muster) (ask.Party, error)) func(engine.Input) (outing, error) {
	return func(in engine.Input) (outing, error) {
		o, err := ask.NewOuting(in, find)
		if err != nil {
			return outing{}, err
		}
		if o.Hunt.System.Traits().ByGrounds {
			o.UseGrounds(ask.TrueGrounds(in))
		}
		if o.Grounds.Hidden {
			in.Notes.WouldReveal("something of the hidden grounds")
		}
		if err := o.KeepToLimit(); err != nil {
			return outing{}, err
		}
		ask.OfferSheet(in, o.Members[0])
		ask.CheckHours(in, o.Members[0], o.Hunt.Plan.Attempts, o.Hunt.System.Minutes(&in.Camp.Rules))
		o, err = o.DivideAsAsked()
		if err != nil {
			return outing{}, err
		}
		noteShown(in.Notes, &o.Hunt)
		return outing{Outing: o, command: command, typed: in.Typed}, nil
	}
}

// noteShown notes the options that a hunt's card shows by itself.
func noteShown(notes *engine.Notes, hunt *camp.Hunt) {
	groups := len(hunt.Groups)
	if groups == 0 {
		return
	}
	notes.Shown(ask.Attempts)
	if groups > 1 {
		notes.Shown(ask.Size, ask.Split)
	}
	oneRoll := groups == 1 && hunt.Plan.Attempts == 1 // the sums of many may be left behind the Dice button
	if hunt.System == camp.WSG || (hunt.System == camp.Percentile && oneRoll) {
		notes.Shown(engine.Modifier)
	}
}

func (o outing) play(c *camp.Camp, d dice.Dice) (back tell.Homecoming, err error) {
	back.Expedition = c.GoOut(d, &o.Hunt)
	if back.Overran {
		return back, reply.Refuse("Under these house rules that took more than %d dice, and nothing was saved. "+
			"Use fewer `attempts`.", camp.MostDice)
	}
	for _, errand := range o.Errands {
		back.Gathered = append(back.Gathered, c.Gather(d, errand))
	}
	return back, nil
}

func (o outing) tell(back tell.Homecoming, v *prose.Voice) reply.Reply {
	told := &tell.Outing{
		Hunt:       &o.Hunt,
		Grounds:    o.Grounds,
		Numbered:   o.Members[0].Kind == ask.Numbered,
		InCamp:     o.InCamp,
		Again:      reply.Button{Label: "Hunt again", Command: o.command, Options: o.again(), Group: "again", For: reply.MakerOrGM},
		OptionsFor: o.optionsFor,
	}
	if o.SplitItself != "" {
		told.SplitItself = ask.Split.Say(o.SplitItself)
	}
	if len(back.Attempts) == 0 {
		told.Splits = o.splits()
	}
	return tell.Hunt(v, told, back)
}

// again is the options that repeat the outing. /hunt is told its hunter, as the caller may have used another by the time they press.
func (o outing) again() map[string]string {
	options := o.typed.Again()
	if hunter := o.Members[0]; o.command == huntName && hunter.Kind == ask.Saved {
		options[ask.Hunter.Name] = hunter.Name
	}
	return options
}

// optionsFor gives a killer's name, and any numbers typed for them that butchering reads.
func (o outing) optionsFor(name string) map[string]string {
	at := slices.IndexFunc(o.Members, func(m *ask.Member) bool { return m.Name == name })
	return o.Members[at].AsOptions(o.Hunt.System.SkillReads(camp.Butchering)...)
}

// splits lists the smaller groups that the party could go out in.
func (o outing) splits() (splits []tell.Split) {
	for _, split := range []string{ask.Pairs, ask.Alone} {
		divided, err := o.Divide(split)
		if err != nil || divided.Hunt.Size() == 0 {
			continue
		}
		first := divided.Hunt.Groups[0]
		if split == ask.Pairs && len(first) != 2 {
			continue
		}
		button := reply.Button{
			Label:   ask.SplitLabel(split),
			Command: o.command,
			Options: o.typed.Again(),
			Group:   "split",
			For:     reply.MakerOrGM,
			Style:   reply.Primary,
		}
		button.Options[ask.Split.Name] = split
		splits = append(splits, tell.Split{Button: button, First: first})
	}
	return splits
}
