package tell

// These phrases must suit any animal, place and hour, and give players no new fact to act on. Each says by
// itself whether game was found, and is short enough to share a phone's line with its die.
var (
	// signs are ways to say that game was found.
	signs = []string{"tracks", "fresh sign", "game!", "a trail", "spotted", "prints", "in luck"}

	// blanks are ways to say that there was no game. None of them is a bad shot.
	blanks = []string{
		"all quiet", "no game", "no luck", "all is still", "no sign",
		"nothing", "no trail", "deserted", "silence", "no trace", "in vain", "empty",
	}
)
