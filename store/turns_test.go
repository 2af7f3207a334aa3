package store

import "testing"

func TestNothingIsKeptOfAServerThatHasHadItsTurn(t *testing.T) {
	t.Parallel()
	all := turns{queues: map[string]*queue{}}
	leave, _ := all.wait(t.Context(), "1")
	leave()
	if len(all.queues) > 0 {
		t.Errorf("kept %v", all.queues)
	}
}
