package prose

import "slices"

// These phrases must suit any animal, season and hour, and give players no new fact to act on.

var signs = []string{
	"fresh tracks", "something moves up ahead", "droppings, still warm", "a flicker of movement", "the wait pays off",
	"a trail only minutes old", "a shape that was not there before", "the sound of feeding", "fresh sign, and close",
	"patience is rewarded", "a faint sound gives game away",
}

var signsIn = map[string][]string{
	"desert":    {"new prints in the dust", "a stir among the stones"},
	"forest":    {"a rustle in the undergrowth", "movement between the trees"},
	"hills":     {"game just over the rise", "movement on the far slope"},
	"mountains": {"a pebble rattles down from above", "movement among the crags"},
	"plains":    {"specks on the open ground", "a stir out on the flats"},
	"seacoast":  {"new prints above the tideline", "movement along the shore"},
	"swamp":     {"a stir in the reeds", "the rushes part"},
}

var blanks = []string{
	"nothing stirs", "no sign of game", "the search turns up nothing", "a long wait, and nothing comes", "the game is elsewhere",
	"not a whisker, not a feather", "one empty spot after another", "a likely place, but deserted", "much walking, no game",
	"all is still", "nothing shows itself",
}

var blanksIn = map[string][]string{
	"desert":    {"nothing but stones and distance", "the wastes lie empty"},
	"forest":    {"the woods keep their secrets", "only trees, and more trees"},
	"hills":     {"each rise hides another bare slope", "the hillsides are empty"},
	"mountains": {"the crags are bare", "a hard climb for an empty view"},
	"plains":    {"empty from here to the horizon", "the open ground hides nothing"},
	"seacoast":  {"the shore is deserted", "only the sound of the sea"},
	"swamp":     {"nothing but reeds", "the marsh gives nothing up"},
}

// Signs are ways to say that game was found.
func Signs(terrain string) []string { return slices.Concat(signsIn[terrain], signs) }

// Blanks are ways to say that there was no game. None of them is a bad shot.
func Blanks(terrain string) []string { return slices.Concat(blanksIn[terrain], blanks) }
