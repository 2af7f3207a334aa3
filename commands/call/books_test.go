package call

import (
	"context"
	"strings"
	"testing"
)

func TestOnlyLargeRulesFilesTakeTurns(t *testing.T) {
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	nothing := func() error { return nil }
	err := OnRulesFile(t.Context(), largeFile+1, func() error {
		second := OnRulesFile(impatient, largeFile+1, nothing)
		if second == nil || !strings.Contains(second.Error(), "busy reading house rules") {
			t.Errorf("a second large file: %v", second)
		}
		return OnRulesFile(impatient, largeFile, nothing)
	})
	if err != nil {
		t.Errorf("a small file: %v", err)
	}
	if len(largeFileTurn) > 0 {
		t.Error("the turn was not given back")
	}
}
