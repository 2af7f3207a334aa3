package bot

import (
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/configs"
	"huntbot/store/storetest"
)

// The bot is not run, so nothing leaves its queue.
func TestARefusalThatFindsTheQueueFullIsDroppedAndLogged(t *testing.T) {
	var log strings.Builder
	b := New(Config{Log: zerolog.New(&log)}, commands.New(storetest.Quick(t), configs.Printed(), engine.FairDice()))
	i := parseInteraction([]byte(`{"id":"1","token":"secret"}`))
	for range maxQueuedRefusals + 1 {
		b.pending.Add(1)
		b.queueRefusal(i)
	}
	if b.pending.Load() != maxQueuedRefusals || strings.Count(log.String(), `"outcome":"overloaded"`) != 1 {
		t.Errorf("%d are pending, and the log has:\n%s", b.pending.Load(), &log)
	}
}
