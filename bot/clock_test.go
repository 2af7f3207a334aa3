package bot

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestAClockThatHasDriftedIsEasedBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const deadline = 3 * time.Second
		var c clock
		c.start("")
		time.Sleep(30 * 365 * 24 * time.Hour) // from the bubble's year 2000 into Discord's lifetime
		deferrals := 0
		for range 100 {
			time.Sleep(time.Second)
			i := &interaction{received: time.Now()}
			i.ID = strconv.FormatInt((time.Now().Add(-2*time.Second).UnixMilli()-1420070400000)<<22, 10)
			if c.ageOnArrival(i.ID, i.received) >= deadline/2 {
				deferrals++
				c.correct(i, deadline)
			}
		}
		if deferrals != 3 {
			t.Errorf("a drift of two seconds cost %d deferrals", deferrals)
		}
	})
}
