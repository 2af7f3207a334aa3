package store

import "testing"

func TestNothingIsKeptOfAServerThatHasHadItsTurn(t *testing.T) {
	t.Parallel()
	var all Turns
	leave, _ := all.Wait(t.Context(), "1")
	leave()
	if len(all.queues) > 0 {
		t.Errorf("kept %v", all.queues)
	}
}
