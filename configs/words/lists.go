package words

import (
	"regexp"
	"slices"
	"strings"
)

// separator finds what may stand between two names. A mention is both a name and the end of one.
var separator = regexp.MustCompile(`(?i)<@!?\d+>|[;；,，、&+]|\band\b`)

// Split reads a list into groups of typed names. Semicolons part the groups; commas, "and", "&" and
// "+" part the names, and so do spaces between saved ones. A saved name is matched whole first,
// and a mention is an item of its own.
func (n *Names) Split(list string) [][]string {
	list = Clean(list)
	cuts := append(cutsIn(list), []int{len(list), len(list)})
	var groups [][]string
	var group []string
	from := 0
	for i := 0; i < len(cuts); i++ {
		i += n.spanned(list, from, cuts[i:])
		group = append(group, n.namesIn(strings.TrimSpace(list[from:cuts[i][0]]))...)
		from = cuts[i][1]
		switch mark := list[cuts[i][0]:from]; {
		case strings.HasPrefix(mark, "<"):
			group = append(group, mark)
		case len(group) > 0 && (mark == ";" || mark == "；" || mark == ""):
			groups = append(groups, group)
			group = nil
		}
	}
	return groups
}

// AsOneGroup rewrites a list so that [Names.Split] finds one group in it.
var AsOneGroup = strings.NewReplacer(";", ",", "；", ",").Replace

// cutsIn finds the separators, but for an "and" that is part of a name, as in Åand or Hit-and-Run.
func cutsIn(list string) [][]int {
	const edges = " ,;&+<>"
	return slices.DeleteFunc(separator.FindAllStringIndex(list, -1), func(cut []int) bool {
		joinedBefore := cut[0] > 0 && !strings.Contains(edges, list[cut[0]-1:cut[0]])
		joinedAfter := cut[1] < len(list) && !strings.Contains(edges, list[cut[1]:cut[1]+1])
		return strings.EqualFold(list[cut[0]:cut[1]], "and") && (joinedBefore || joinedAfter)
	})
}

// spanned counts the separators within the longest saved name that starts at from.
func (n *Names) spanned(list string, from int, cuts [][]int) (within int) {
	for i, cut := range cuts {
		typed := nameOf(list[from:cut[0]]).bare
		goesOn := false
		for _, saved := range n.saved {
			if saved.bare == typed {
				within = i
			}
			goesOn = goesOn || strings.HasPrefix(saved.bare, typed)
		}
		if !goesOn {
			break
		}
	}
	return within
}

// namesIn reads what stands between two separators: one name, or else several saved ones with only spaces between.
func (n *Names) namesIn(typed string) []string {
	typed = n.unquoted(typed)
	if typed == "" {
		return nil
	}
	if found := n.Find(typed); found.At < 0 && found.Several == nil {
		if several := n.spelledBy(strings.Fields(typed)); several != nil {
			return several
		}
	}
	return []string{typed}
}

// unquoted takes the quotes off a name, unless it was saved with them.
func (n *Names) unquoted(typed string) string {
	same := NameKey(typed)
	if slices.ContainsFunc(n.saved, func(saved name) bool { return saved.same == same }) {
		return typed
	}
	return Unquote(typed)
}

// spelledBy parts words into saved names or their first words, the longest first. It gives nil if any word would be left over.
func (n *Names) spelledBy(words []string) (names []string) {
	const mostWords = 8
	// ends[i] is where the name that starts at word i ends, if the words from i on are all names.
	ends := make([]int, len(words)+1)
	ends[len(words)] = len(words)
	for from := len(words) - 1; from >= 0; from-- {
		for to := from + 1; to <= min(from+mostWords, len(words)); to++ {
			if ends[to] > 0 && n.hasWhole(strings.Join(words[from:to], " ")) {
				ends[from] = to
			}
		}
	}
	for from := 0; from < ends[from]; from = ends[from] {
		names = append(names, n.unquoted(strings.Join(words[from:ends[from]], " ")))
	}
	return names
}

// hasWhole reports a saved name or its first word. The start of one will not do, or a guest called Ana B would be two hunters.
func (n *Names) hasWhole(typed string) bool {
	bare := nameOf(typed).bare
	return bare != "" && slices.ContainsFunc(n.saved, func(saved name) bool { return saved.bare == bare || saved.first == bare })
}
