package store

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestTheDictionariesNeverChange(t *testing.T) {
	t.Parallel()
	for frozen, text := range map[string][]byte{
		"508ad4577dbd86ccb67c486da3fe0f151b1cc5cc6b67dd506f6da2448cac636d": commonText,
		"c72c2cede239b1b7522170dad43f05fa51502db450acd8474ebf18996342d024": commonTextV1,
		"20973d6369fdfefadf4408133a0546478ad019bc79da60ae649a7660ceddaadd": addedText,
	} {
		if fmt.Sprintf("%x", sha256.Sum256(text)) != frozen {
			t.Errorf("the dictionary of %d bytes has changed, which would garble stored entries", len(text))
		}
	}
}
