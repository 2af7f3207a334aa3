package store

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestTheDictionaryNeverChanges(t *testing.T) {
	t.Parallel()
	const frozen = "508ad4577dbd86ccb67c486da3fe0f151b1cc5cc6b67dd506f6da2448cac636d"
	if fmt.Sprintf("%x", sha256.Sum256(commonText)) != frozen {
		t.Error("body.dict has changed, which would garble every stored entry")
	}
}
