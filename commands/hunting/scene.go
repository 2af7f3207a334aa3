package hunting

import (
	"slices"
	"strings"

	"huntbot/commands/call"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules"
)

// The options of a scene.
var (
	Climate = call.NewText(call.Option{Name: "climate", Help: "The climate", Choices: rules.Climates})
	Terrain = call.NewText(call.Option{Name: "terrain", Help: "The terrain, such as forest or hills", Suggest: func(c *call.Call, typed string) []call.Suggestion {
		return call.SuggestFrom(typed, c.Book.TerrainNames)
	}})
	Season = call.NewText(call.Option{Name: "season", Help: "The season", Choices: rules.Seasons})
	Time   = call.NewText(call.Option{Name: "time", Help: "The time of day", Choices: rules.Times})
)

func sceneWord(c *call.Call, o call.Text, assumed string) string {
	typed, saved := o.Value(c), c.Campaign.Settings.Scene[o.Name]
	if typed == "" && saved == "" {
		c.Consult("assumed.scene", o.Name)
	}
	return c.Layered(o.Option, typed, saved, assumed)
}

// SceneFor reads as much of the scene as a system uses.
func SceneFor(c *call.Call, system *System) (rules.Scene, error) {
	if err := Terrain.Among(c, c.Book.TerrainNames); err != nil {
		return rules.Scene{}, err
	}
	assumed := c.Book.Assumed.Scene
	scene := rules.Scene{Climate: sceneWord(c, Climate, assumed.Climate)}
	if !system.ByLand && !c.Book.HasLand(scene.Climate, assumed.Terrain) {
		terrains := c.Book.TerrainsIn(scene.Climate)
		assumed.Terrain = terrains[len(terrains)/2] // it only names the animals, so is not worth a refusal
	}
	scene.Terrain = sceneWord(c, Terrain, assumed.Terrain)
	if system.ByLand {
		scene.Season = sceneWord(c, Season, assumed.Season)
	}
	if system.ByDaylight {
		scene.Time = sceneWord(c, Time, assumed.Time)
	}
	return scene, CheckLand(c, scene)
}

// CheckLand refuses a terrain that its climate does not have.
func CheckLand(c *call.Call, scene rules.Scene) error {
	if c.Book.HasLand(scene.Climate, scene.Terrain) {
		return nil
	}
	return reply.Refuse("The %s climate has no %s. Set `terrain` to %s.", scene.Climate, scene.Terrain, prose.Or(c.Book.TerrainsIn(scene.Climate)...))
}

// DescribeScene writes "Temperate forest, autumn, dawn".
func DescribeScene(scene rules.Scene) string {
	parts := []string{prose.Capital(scene.Climate) + " " + words.Spaced(scene.Terrain), scene.Season, scene.Time}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
