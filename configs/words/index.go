package words

import (
	"slices"
)

// Choices are words that are ready to be matched many times.
type Choices struct {
	All        []string
	bySqueezed map[string]string
}

// NewChoices indexes words. Of two that are spelt alike, the first is found.
func NewChoices(all []string) *Choices {
	c := &Choices{All: all, bySqueezed: make(map[string]string, len(all))}
	for _, choice := range slices.Backward(all) {
		c.bySqueezed[squeeze(choice)] = choice
	}
	return c
}

// Match is [Match], with the words in the order typed.
func (c *Choices) Match(typed string) (string, bool) {
	for _, form := range meaningsOf(squeeze(typed)) {
		if choice, found := c.bySqueezed[form]; found {
			return choice, true
		}
	}
	return "", false
}
