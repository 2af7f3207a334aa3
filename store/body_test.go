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
		"95e37ffb2295debc4d60cab487b3f1c17ad0c7e5f8248068572e6b816d41ee8c": addedText,
	} {
		if fmt.Sprintf("%x", sha256.Sum256(text)) != frozen {
			t.Errorf("the dictionary of %d bytes has changed, which would garble stored entries", len(text))
		}
	}
}
