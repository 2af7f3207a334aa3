// Package ask reads options, sheets and the campaign into typed values, for any command. A value comes from what was
// typed, else from what is saved, else from what is assumed. Nothing here can change a campaign.
package ask

import (
	"cmp"
	"slices"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/rules"
	"huntbot/rules/camp"
	"huntbot/rules/fishing"
	"huntbot/rules/water"
)

// The options of a scene.
var (
	Climate = engine.NewText(engine.Option{Name: "climate", Help: "How warm the land is", Choices: rules.Climates, Evident: true})
	Terrain = engine.NewText(engine.Option{
		Name:    "terrain",
		Help:    "The kind of land, such as forest or hills; or a town, dungeon or ship",
		Among:   func(b *configs.Book) []string { return b.PlaceNames },
		Evident: true,
	})
	Season = engine.NewText(engine.Option{
		Name:    "season",
		Help:    "The season, which changes what is found and how long meat keeps",
		Choices: rules.Seasons,
		Evident: true,
	})
	Time = engine.NewText(engine.Option{
		Name:    "time",
		Help:    "The time of day; game is easiest to find at dawn and dusk",
		Choices: rules.Times,
		Evident: true,
	})

	Fishing = engine.NewText(engine.Option{
		Name:    "fishing",
		Says:    func(quality string) string { return prose.If(quality == fishing.None, "no", quality) + " fishing" },
		Help:    "How good the party's fishing spot is, or none if there is no water",
		Choices: append([]string{fishing.None}, fishing.Qualities...),
	})

	Water = engine.NewText(engine.Option{
		Name:    "water",
		Says:    prose.Water,
		Help:    "How much there is to drink here; by default scarce in a hot desert, and else plenty",
		Choices: water.Supplies,
	})

	// SceneOptions are those that a campaign can save.
	SceneOptions = []engine.Declared{Terrain, Climate, Season, Time, System}
)

// Needs is how much of the scene a roll depends on. Any roll needs the climate and season, for how its food keeps.
type Needs struct {
	// Land says that the chances depend on the terrain, which otherwise only names the animals.
	Land bool
	Time bool
}

// WholeScene needs every part of the scene.
var WholeScene = Needs{Land: true, Time: true}

func sceneSetting(in engine.Input, o engine.Text, saved, assumed string) engine.Setting {
	return engine.Setting{
		Option:    o.Option,
		Typed:     o.Value(in.Typed),
		Saved:     saved,
		Assumed:   assumed,
		AssumedBy: "assumed.scene." + o.Name,
	}
}

// Scene settles as much of the scene as a roll needs, and notes where each part came from.
func Scene(in engine.Input, needs Needs) (rules.Scene, error) {
	use := func(o engine.Text, saved, assumed string) string {
		s := sceneSetting(in, o, saved, assumed)
		in.Notes.Compare(s)
		return in.Notes.Use(s)
	}
	assumed := in.Book.Assumed.Scene
	var s rules.Scene
	s.Climate = use(Climate, in.Camp.Scene.Climate, assumed.Climate)
	if !needs.Land && !in.Book.HasLand(s.Climate, assumed.Terrain) {
		terrains := in.Book.TerrainsIn(s.Climate)
		assumed.Terrain = terrains[len(terrains)/2] // it only names the animals, so is not worth a refusal
	}
	s.Terrain = use(Terrain, in.Camp.Scene.Terrain, assumed.Terrain)
	s.Season = use(Season, in.Camp.Scene.Season, assumed.Season)
	if needs.Time {
		s.Time = TimeOfDay(in)
	} else {
		in.Notes.Ignore(Time)
	}
	return s, checkLand(in.Book, s)
}

// TimeOfDay settles the time of day, which is a player's to choose unless the GM has saved one.
func TimeOfDay(in engine.Input) string {
	s := sceneSetting(in, Time, in.Camp.Scene.Time, in.Book.Assumed.Scene.Time)
	if s.Saved != "" {
		in.Notes.Compare(s)
	} else {
		in.Notes.Allow(Time)
	}
	return in.Notes.Use(s)
}

// SavedScene is the campaign's scene, for a command that cannot type all of it.
func SavedScene(in engine.Input) rules.Scene {
	saved := in.Camp.Scene
	if saved.Climate == "" { // these two decide how food keeps
		in.Notes.RestsOn("assumed.scene.climate")
	}
	if saved.Season == "" {
		in.Notes.RestsOn("assumed.scene.season")
	}
	return savedScene(in)
}

func savedScene(in engine.Input) rules.Scene {
	saved := in.Camp.Scene
	assumed := in.Book.Assumed.Scene
	return rules.Scene{
		Climate: cmp.Or(Climate.Value(in.Typed), saved.Climate, assumed.Climate),
		Terrain: cmp.Or(Terrain.Value(in.Typed), saved.Terrain, assumed.Terrain),
		Season:  cmp.Or(Season.Value(in.Typed), saved.Season, assumed.Season),
		Time:    cmp.Or(Time.Value(in.Typed), saved.Time, assumed.Time),
	}
}

// Place is the sort of place that the party is in.
func Place(in engine.Input) camp.Place { return in.Camp.Rules.PlaceOf(savedScene(in)) }

// A Move is as much of a scene as was typed, for the party to move to.
type Move struct {
	To      camp.SavedScene
	assumed rules.Scene
}

// TypedMove reads the scene's options.
func TypedMove(in engine.Input) Move {
	to := camp.SavedScene{
		Climate: Climate.Value(in.Typed),
		Season:  Season.Value(in.Typed),
		System:  System.Value(in.Typed),
		Terrain: Terrain.Value(in.Typed),
		Time:    Time.Value(in.Typed),
	}
	return Move{To: to, assumed: in.Book.Assumed.Scene}
}

// Make moves a camp.
func (m Move) Make(c *camp.Camp) camp.LeftBehind { return c.Move(m.To, m.assumed) }

// checkLand refuses a terrain that its climate does not have.
func checkLand(book *configs.Book, s rules.Scene) error {
	if book.HasLand(s.Climate, s.Terrain) || slices.Contains(camp.BarrenPlaces, s.Terrain) {
		return nil
	}
	return reply.Refuse("The %s climate has no %s. Set `terrain` to %s.", s.Climate, s.Terrain, prose.Or(book.TerrainsIn(s.Climate)...))
}

// CheckCountry refuses to look for game or plants in a place that has none.
func CheckCountry(in engine.Input, where rules.Scene) error {
	place := in.Camp.Rules.PlaceOf(where)
	if place == camp.Country {
		return nil
	}
	return reply.Refuse("There is nothing to hunt or forage %s. Type another `terrain`, or a GM can move the party with `/day`.",
		prose.InPlace(place))
}
