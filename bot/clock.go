package bot

import (
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A clock estimates Discord's time, on which an interaction's deadline depends.
// The host's clock may be wrong, so it is used only to measure intervals.
type clock struct {
	mu sync.Mutex
	// Discord's time was at least remote when the host's was local.
	remote     time.Time
	local      time.Time
	adjustedAt time.Time
}

// start sets the clock from the Date of Discord's first answer. Ids are more exact, and take over from there.
func (c *clock) start(date string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.local.IsZero() {
		return
	}
	c.local = time.Now()
	c.remote = c.local
	if parsed, err := http.ParseTime(date); err == nil {
		c.remote = parsed
	}
}

// ageOnArrival is how old an interaction was when it was received. One that seems to be from the future puts the clock forward.
func (c *clock) ageOnArrival(id string, received time.Time) time.Duration {
	created, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.at(received).Sub(created)
	if age < 0 {
		c.remote = created
		c.local = received
	}
	return max(0, age)
}

// at takes the longer of two measures, as the monotonic clock stops while the host sleeps and the wall clock can be put back.
func (c *clock) at(here time.Time) time.Time {
	monotonic := here.Sub(c.local)
	wall := here.Round(0).Sub(c.local.Round(0))
	return c.remote.Add(max(monotonic, wall))
}

// correct puts the clock back after Discord has accepted a deferral. If the interaction seemed past its deadline, the clock was
// wrong by that much. If it only seemed slow, it may really have been, so the clock moves a small step, which cancels any drift.
func (c *clock) correct(i *interaction, deadline time.Duration) {
	const maxStep = 250 * time.Millisecond
	age := c.ageOnArrival(i.ID, i.received) // afresh, as another may have corrected the clock since
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case age >= deadline:
		c.remote = c.remote.Add(-age)
	case age >= deadline/4 && time.Since(c.adjustedAt) >= time.Second:
		c.remote = c.remote.Add(-min(age, maxStep))
		c.adjustedAt = time.Now()
	}
}
