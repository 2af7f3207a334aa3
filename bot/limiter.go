package bot

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
)

// The limits are far above real play. A user's cover all of their servers.
const (
	maxInFlightPerUser   = 128
	maxInFlightPerServer = 256
	maxInFlight          = 768

	// These are interactions a second. Ten seconds' worth may come at once.
	userRate      = 50
	lightUserRate = 5
	serverRate    = 200
	burstSeconds  = 10

	// maxTracked is how many users, and how many servers, are remembered. One that is flooding is never the least recent.
	maxTracked = 2048
)

// A limiter decides which interactions are served, so that a flood is refused and its bystanders are not.
type limiter struct {
	mu       sync.Mutex
	inFlight int
	users    *simplelru.LRU[string, *usage]
	servers  *simplelru.LRU[string, *usage]
}

// A usage is what one user or one server is asking for.
type usage struct {
	inFlight int
	rate     *rate.Limiter
	// light runs out long before rate does, and so tells a player from a flood. A server's is not used.
	light *rate.Limiter
}

func newLimiter() *limiter {
	users, _ := simplelru.NewLRU[string, *usage](maxTracked, nil) // only a size of 0 fails
	servers, _ := simplelru.NewLRU[string, *usage](maxTracked, nil)
	return &limiter{users: users, servers: servers}
}

// acquire lets an interaction in if there is room, and then release must be called.
func (l *limiter) acquire(userID, serverID string) (release func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	user := usageOf(l.users, userID, userRate)
	server := usageOf(l.servers, serverID, serverRate)
	if !l.hasRoom(user, server) || !withinRate(user, server) {
		return nil, false
	}
	count := func(change int) {
		l.inFlight += change
		user.inFlight += change
		server.inFlight += change
	}
	count(1)
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		count(-1)
	}, true
}

func usageOf(all *simplelru.LRU[string, *usage], id string, perSecond int) *usage {
	u, found := all.Get(id)
	if !found {
		u = &usage{
			rate:  rate.NewLimiter(rate.Limit(perSecond), perSecond*burstSeconds),
			light: rate.NewLimiter(lightUserRate, lightUserRate*burstSeconds),
		}
		all.Add(id, u)
	}
	return u
}

// hasRoom lets a server hold no more places than the process has free, and a user no more than their server has free.
// So the busiest are refused while there is still room for the rest.
func (l *limiter) hasRoom(user, server *usage) bool {
	freeForServer := min(maxInFlightPerServer, maxInFlight-l.inFlight) - server.inFlight
	return user.inFlight < min(maxInFlightPerUser, freeForServer)
}

// withinRate keeps the second half of a server's burst for its light users.
func withinRate(user, server *usage) bool {
	now := time.Now()
	isLight := user.light.AllowN(now, 1)
	if !isLight && server.rate.TokensAt(now) < serverRate*burstSeconds/2 {
		return false
	}
	return user.rate.AllowN(now, 1) && server.rate.AllowN(now, 1)
}
