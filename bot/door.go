package bot

import (
	"sync"
	"time"
)

// An allowance is how much one user or one server may ask for: at once, and in a window.
type allowance struct{ atOnce, perWindow int }

// These are far above real play, and leave most of the bot to everyone else.
var (
	perUser   = allowance{atOnce: 128, perWindow: 500}
	perServer = allowance{atOnce: 256, perWindow: 2000}
)

const (
	window       = 10 * time.Second
	mostInFlight = 768
	// A refusal waits in a queue for one of a few workers, so that a flood of them is bounded too.
	mostRefusals    = 8192
	turnAwayWorkers = 32
	// remembered is how many recent ids are kept, at least, to spot a second delivery.
	remembered = 4096
)

// A door decides which interactions are served. Its memory does not grow with their number.
type door struct {
	refused chan *interaction

	mu             sync.Mutex
	serving, owing int
	inFlight       map[asker]int
	asked          map[asker]int
	windowBegan    time.Time
	recent, older  map[string]bool
}

// An asker is a user in a server, or with no user the whole server.
type asker struct{ server, user string }

func newDoor() *door {
	return &door{refused: make(chan *interaction, mostRefusals), inFlight: map[asker]int{}, recent: map[string]bool{}}
}

type verdict int

const (
	admitted verdict = iota
	queuedForRefusal
	dropped
	seenBefore
)

func askers(i *interaction) (user, server asker) {
	return asker{i.server(), i.caller().ID}, asker{server: i.server()}
}

func (d *door) admit(i *interaction) verdict {
	user, server := askers(i)
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.recent[i.ID] || d.older[i.ID] {
		return seenBefore
	}
	if d.recent[i.ID] = true; len(d.recent) >= remembered {
		d.recent, d.older = make(map[string]bool, remembered), d.recent
	}
	if i.received.Sub(d.windowBegan) > window {
		d.asked, d.windowBegan = map[asker]int{}, i.received
	}
	within := func(who asker, most allowance) bool {
		return d.inFlight[who] < most.atOnce && d.asked[who] < most.perWindow
	}
	if d.serving < mostInFlight && within(user, perUser) && within(server, perServer) {
		d.serving++
		for _, who := range []asker{user, server} {
			d.inFlight[who]++
			d.asked[who]++
		}
		return admitted
	}
	select {
	case d.refused <- i:
		d.owing++
		return queuedForRefusal
	default:
		return dropped
	}
}

func (d *door) leave(i *interaction) {
	user, server := askers(i)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.serving--
	for _, who := range []asker{user, server} {
		if d.inFlight[who]--; d.inFlight[who] == 0 {
			delete(d.inFlight, who)
		}
	}
}

func (d *door) turnedAway() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.owing--
}

// busy is how many interactions still await their answer.
func (d *door) busy() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.serving + d.owing
}

// drain reports whether all were answered in time.
func (d *door) drain(patience time.Duration) bool {
	for deadline := time.Now().Add(patience); d.busy() > 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
