package bot_test

import (
	"testing"

	"huntbot/commands/help"
)

func TestEachTopicsRulingsFitInAPrivateMessage(t *testing.T) {
	r := newRig(t).start()
	for _, topic := range help.Topics() {
		if topic.Rulings == "" {
			continue
		}
		page := r.say(ana, "help topic:"+topic.Name)
		rulings := r.next(r.Press(ana, page, "Rulings"), topic.Title+": rulings")
		if len(rulings.Sent.Files) > 0 || !rulings.Private() {
			t.Errorf("the rulings of %s are public, or do not fit:\n%s", topic.Name, rulings.Text())
		}
	}
}
