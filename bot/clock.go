package bot

import (
	"net/http"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A clock tells Discord's time, which an interaction's id and deadline go by. The host's clock may be
// wrong, so it is used only to measure how long ago Discord last showed its own.
type clock struct {
	mu sync.Mutex
	// It was at least shown on Discord when it was shownAt here.
	shown   time.Time
	shownAt time.Time
	easedAt time.Time
}

// start sets the clock from the Date of Discord's first answer. Ids are more exact, and take over from there.
func (c *clock) start(date string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.shownAt.IsZero() {
		return
	}
	c.shownAt = time.Now()
	c.shown = c.shownAt
	if parsed, err := http.ParseTime(date); err == nil {
		c.shown = parsed
	}
}

// ageOnArrival is how old an interaction was when it was received. One that seems to be from the future puts the clock forward.
func (c *clock) ageOnArrival(id string, received time.Time) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(id)
	if err != nil {
		return 0
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	age := c.at(received).Sub(made)
	if age < 0 {
		c.shown = made
		c.shownAt = received
	}
	return max(0, age)
}

// at takes the longer of two measures, as the monotonic clock stops while the host sleeps and the wall clock can be put back.
func (c *clock) at(here time.Time) time.Time {
	monotonic := here.Sub(c.shownAt)
	wall := here.Round(0).Sub(c.shownAt.Round(0))
	return c.shown.Add(max(monotonic, wall))
}

// accepted learns from an acknowledgement that Discord took. If the interaction had seemed past its deadline, the clock
// was wrong. If it had only seemed slow, it may really have been, so the clock is eased back just enough to outrun drift.
func (c *clock) accepted(i *interaction, deadline time.Duration) {
	const mostEasedInASecond = 250 * time.Millisecond
	age := c.ageOnArrival(i.ID, i.received) // afresh, as another may have corrected the clock since
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case age >= deadline:
		c.shown = c.shown.Add(-age)
	case age >= deadline/4 && time.Since(c.easedAt) >= time.Second:
		c.shown = c.shown.Add(-min(age, mostEasedInASecond))
		c.easedAt = time.Now()
	}
}
