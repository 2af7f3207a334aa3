// Package scene is where and when a command is played, and by which rules: what was typed, else what
// the GM has saved, else what is assumed.
package scene

import (
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
	"huntbot/rules"
	"huntbot/rules/fishing"
)

// The options of a scene.
var (
	Climate = call.NewText(call.Option{Name: "climate", Help: "How warm the land is", Choices: rules.Climates, Evident: true})
	Terrain = call.NewText(call.Option{
		Name:    "terrain",
		Help:    "The kind of land, such as forest or hills",
		Among:   func(b *configs.Book) []string { return b.TerrainNames },
		Evident: true,
	})
	Season = call.NewText(call.Option{Name: "season", Help: "The season", Choices: rules.Seasons, Evident: true})
	Time   = call.NewText(call.Option{Name: "time", Help: "The time of day", Choices: rules.Times, Evident: true})

	Fishing = call.NewText(call.Option{
		Name:    "fishing",
		Says:    func(quality string) string { return prose.If(quality == fishing.None, "no", quality) + " fishing" },
		Help:    "How good the party's fishing spot is, or none if there is no water",
		Choices: append([]string{fishing.None}, fishing.Qualities...),
	})

	// Options are those that a campaign can save.
	Options = []call.Declared{Terrain, Climate, Season, Time, System}
)

// Needs is how much of the scene a roll depends on. Any roll needs the climate and season, for how its food keeps.
type Needs struct {
	// Land says that the chances depend on the terrain, which otherwise only names the animals.
	Land bool
	Time bool
}

// Whole needs every part of the scene.
var Whole = Needs{Land: true, Time: true}

func setting(in call.Input, o call.Text, assumed string) call.Setting {
	return call.Setting{
		Option:    o.Option,
		Typed:     o.Value(in.Typed),
		Saved:     in.Settings.Scene[o.Name],
		Assumed:   assumed,
		AssumedBy: "assumed.scene." + o.Name,
	}
}

// Read settles as much of the scene as a roll needs, and notes where each part came from.
func Read(in call.Input, needs Needs) (rules.Scene, error) {
	use := func(o call.Text, assumed string) string {
		s := setting(in, o, assumed)
		in.Notes.Compare(s)
		return in.Notes.Use(s)
	}
	assumed := in.Book.Assumed.Scene
	var s rules.Scene
	s.Climate = use(Climate, assumed.Climate)
	if !needs.Land && !in.Book.HasLand(s.Climate, assumed.Terrain) {
		terrains := in.Book.TerrainsIn(s.Climate)
		assumed.Terrain = terrains[len(terrains)/2] // it only names the animals, so is not worth a refusal
	}
	s.Terrain = use(Terrain, assumed.Terrain)
	s.Season = use(Season, assumed.Season)
	if needs.Time {
		s.Time = ReadTime(in)
	} else {
		in.Notes.Ignore(Time)
	}
	return s, checkLand(in.Book, s)
}

// ReadTime settles the time of day, which is a player's to choose unless the GM has saved one.
func ReadTime(in call.Input) string {
	s := setting(in, Time, in.Book.Assumed.Scene.Time)
	if s.Saved != "" {
		in.Notes.Compare(s)
	}
	return in.Notes.Use(s)
}

// RestsOnKeeping notes the rules for how long food from a scene keeps.
func RestsOnKeeping(notes *call.Notes, s rules.Scene) {
	notes.RestsOn("larder.spoils")
	notes.RestsOn("larder.keeps_days")
	notes.RestsOn("larder.keeps_days_in", s.Climate)
	notes.RestsOn("larder.keeps_percent", s.Climate, s.Season)
}

// Saved is the campaign's scene, for a command that cannot type one.
func Saved(in call.Input) rules.Scene {
	assumed := in.Book.Assumed.Scene
	forKeeping := func(o call.Text, assumed string) string {
		s := setting(in, o, assumed)
		if s.Saved == "" {
			in.Notes.RestsOn(s.AssumedBy)
		}
		return s.Value()
	}
	return rules.Scene{
		Climate: forKeeping(Climate, assumed.Climate),
		Terrain: setting(in, Terrain, assumed.Terrain).Value(),
		Season:  forKeeping(Season, assumed.Season),
		Time:    setting(in, Time, assumed.Time).Value(),
	}
}

// checkLand refuses a terrain that its climate does not have.
func checkLand(book *configs.Book, s rules.Scene) error {
	if book.HasLand(s.Climate, s.Terrain) {
		return nil
	}
	return reply.Refuse("The %s climate has no %s. Set `terrain` to %s.", s.Climate, s.Terrain, prose.Or(book.TerrainsIn(s.Climate)...))
}

// Describe writes "Temperate forest, autumn dawn".
func Describe(s rules.Scene) string {
	return prose.Capital(s.Climate) + " " + words.Spaced(s.Terrain) + ", " + strings.TrimSpace(s.Season+" "+s.Time)
}
