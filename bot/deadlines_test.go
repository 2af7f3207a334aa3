package bot

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestASharedDeadlineIsNeverEarlyAndHardlyLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var shared deadlines
		start := time.Now()
		for _, wait := range []time.Duration{5000, 5100, 5251, 5000, 3500, 9000} {
			due := start.Add(wait * time.Millisecond)
			ctx := shared.after(due)
			go func() {
				<-ctx.Done()
				if late := time.Since(due); late < 0 || late > deadlineSlack {
					t.Errorf("one that was due after %d ms ended %v late", wait, late)
				}
			}()
		}
		time.Sleep(time.Minute)
	})
}
