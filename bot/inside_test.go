package bot

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func from(userID, server string) *interaction {
	i := &interaction{GuildID: server, received: time.Now()}
	i.User.ID = userID
	return i
}

func TestABystandersRefusalGoesAheadOfAFlood(t *testing.T) {
	for name, c := range map[string]struct {
		flooder   func(n int) string
		bystander *interaction
	}{
		"by one user in their server":     {func(int) string { return "eve" }, from("ana", "1")},
		"by many users in another server": {strconv.Itoa, from("ana", "2")},
	} {
		full := admission{inFlight: mostInFlight}
		var queue refusalQueue
		refuse := func(i *interaction) (dropped *interaction) {
			_, blame := full.admit(i)
			dropped, _ = queue.add(i, blame)
			return dropped
		}
		for n := range mostRefusalsWaiting {
			refuse(from(c.flooder(n), "1"))
		}
		queue.next() // the flood's first is no more to blame than the bystander
		refuse(from(c.flooder(-1), "1"))
		dropped := refuse(c.bystander)
		if dropped == nil || dropped == c.bystander || queue.next() != c.bystander {
			t.Errorf("after a flood %s, the bystander is not next", name)
		}
	}
}

func TestAClockThatHasDriftedIsEasedBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const deadline = 3 * time.Second
		var c clock
		c.start("")
		time.Sleep(30 * 365 * 24 * time.Hour) // from the bubble's year 2000 into Discord's lifetime
		deferrals := 0
		for range 100 {
			time.Sleep(time.Second)
			i := from("ana", "1")
			i.ID = strconv.FormatInt((time.Now().Add(-2*time.Second).UnixMilli()-1420070400000)<<22, 10)
			if c.ageOnArrival(i.ID, i.received) >= deadline/2 {
				deferrals++
				c.accepted(i, deadline)
			}
		}
		if deferrals != 3 {
			t.Errorf("a drift of two seconds cost %d deferrals", deferrals)
		}
	})
}
