package prose

// These phrases must suit any animal, place and hour, and give players no new fact to act on. Each says by
// itself whether game was found, and is short enough to share a phone's line with its die.
var (
	// Signs are ways to say that game was found.
	Signs = []string{"tracks", "fresh sign", "game!", "a trail", "spotted", "prints", "in luck"}

	// Blanks are ways to say that there was no game. None of them is a bad shot.
	Blanks = []string{
		"all quiet", "no game", "no luck", "all is still", "no sign",
		"nothing", "no trail", "deserted", "silence", "no trace", "in vain", "empty",
	}
)
