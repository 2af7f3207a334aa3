package percentile

import (
	"fmt"
	"slices"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/percentile"
)

// The skill and band are those of the first roll.
type result struct {
	Skill    int    `json:"skill"`
	Band     string `json:"band"`
	Food     int    `json:"food"`
	Damage   int    `json:"damage"`
	Grievous bool   `json:"grievous"`
}

type injury struct {
	damage   int
	grievous bool
}

func hunt(c *call.Call, o *hunting.Outing) (r reply.Reply, err error) {
	var total result
	g, injuries := groundsOf(c), make([]injury, len(o.Groups))
	party.Luck.Value(c) // it has done its part even if nobody blunders
	days, err := o.Play(c, &r, func(at, _ int) ([]reply.Line, rules.Yield) {
		s := sheetOf(c, o.Groups[at][0])
		skill := s.hunting()
		rolled, lines := roll(c, "hunt", skill, g)
		if total.Band == "" {
			total.Skill, total.Band = skill, rolled.Name
		}
		luck := 0
		if rolled.GrievousLuck > 0 {
			luck = s.luck()
		}
		day := s.tables.Resolve(c.Cup, rolled.Band, s.rank(), luck)
		if rolled.FindsGame {
			kill := hunting.Kill{Animal: species(c, o.Scene, day.Game), Count: day.Game.Count, Food: day.Game.Food}
			o.Bag(c, s.Member, kill)
			lines = append(lines, c.Tell(fmt.Sprintf("Game Table, %s: %s", tableSum(day, s.rank(), rolled), prose.Animals(kill.Count, kill.Animal))))
		} else if !day.Hurt {
			lines[len(lines)-1].Text += "; " + c.Phrase(prose.Blanks(o.Scene.Terrain)...)
		}
		if day.Hurt {
			injuries[at] = injury{injuries[at].damage + day.Damage, injuries[at].grievous || day.Grievous()}
			total.Damage, total.Grievous = total.Damage+day.Damage, total.Grievous || day.Grievous()
			lines = append(lines, tellInjury(c, s.Name, rolled.Band, day, luck)...)
		}
		return lines, day.Yield()
	})
	total.Food = hunting.Food(o.Bagged)
	r.Result = reply.ResultOf(total)
	sumUp(&r, o, injuries, total)
	r.Totals = append(r.Totals, prose.Count(days, "day")+" of hunting")
	if g.hidden {
		r.ForGM = []string{g.secret()}
	}
	for _, group := range o.Groups {
		if weapon, name := group[0].Armed(); percentile.NeedsLeave(weapon) {
			r.Next = append(r.Next, fmt.Sprintf("%s needs the GM's leave to hunt by %s.", group[0].Name, name))
		}
	}
	return r, err
}

func tableSum(day percentile.Day, rank int, rolled percentile.Roll) string {
	terms := prose.Term(rank, "rank") + prose.Term(rolled.Game, words.Spaced(rolled.Name))
	return prose.If(terms == "", "", strconv.Itoa(day.GameFace)+terms+" = ") + strconv.Itoa(day.GameTotal)
}

func tellInjury(c *call.Call, name string, band percentile.Band, day percentile.Day, luck int) []reply.Line {
	mishap := c.Phrase("a bad fall", "a nasty stumble", "a slip on rough ground", "a hard tumble", "a misjudged leap")
	limit := fmt.Sprintf("grievous over %d", day.Escape.Target)
	if band.GrievousLuck > 0 {
		limit += fmt.Sprintf(" (%d x LUCK %d%s)", band.GrievousLuck, luck, prose.Term(band.GrievousOver, ""))
	}
	return []reply.Line{
		c.TellSum(band.Damage, fmt.Sprintf("%s: %s takes %d damage", mishap, name, day.Damage)),
		c.Tell(limit + ": " + prose.If(day.Grievous(), "a grievous wound", "it is no worse than that")),
	}
}

func sumUp(r *reply.Reply, o *hunting.Outing, injuries []injury, total result) {
	r.Outcome, r.Tone = o.Subject()+" finds no game", reply.Quiet
	if len(o.Bagged) > 0 {
		r.Outcome, r.Tone = o.Subject()+" brings back "+hunting.Tell(o.Bagged), reply.Good
	}
	var hurt []string
	for at, injury := range injuries {
		if name := o.Groups[at][0].Name; injury.damage > 0 || injury.grievous {
			hurt = append(hurt, name)
			r.Totals = append(r.Totals, fmt.Sprintf("%s: %d damage%s", name, injury.damage, prose.If(injury.grievous, " and a grievous wound, for the GM to rule on", "")))
		}
	}
	switch {
	case len(hurt) == 0:
		return
	case o.Size() == 1:
		r.Outcome += fmt.Sprintf(", and takes %d damage%s", total.Damage, prose.If(total.Grievous, " and a grievous wound", ""))
	case len(hurt) == 1:
		r.Outcome += "; " + hurt[0] + prose.If(total.Grievous, " is grievously hurt", " is hurt")
	default:
		r.Outcome += "; " + prose.Count(len(hurt), "hunter") + " are hurt"
	}
	r.Tone = reply.Danger
}

// species names a row's animal: the row's own in the temperate land that it was written for, and
// elsewhere a native that is like it, bird for bird and beast for beast.
func species(c *call.Call, scene rules.Scene, game percentile.Game) rules.Animal {
	c.Consult("percentile.game_die")
	c.Consult("percentile.game_table")
	printed := rules.Animal{Name: game.Animal, Plural: c.Book.Animals[game.Animal].Plural, Size: rules.Small, Bird: game.Bird}
	if name := hunting.Game.Value(c); name != "" {
		animal, _ := hunting.Named(c, name, rules.Medium)
		return animal
	}
	if scene.Climate == "temperate" && slices.Contains(c.Book.Percentile.HomeTerrains, scene.Terrain) {
		return printed
	}
	like := words.Fold(game.Animal)
	return hunting.Native(c, scene, printed, func(a *rules.Animal) bool { return a.Bird == game.Bird && slices.Contains(a.Like, like) })
}
