package call

import (
	"context"
	"hash/crc32"

	"huntbot/commands/reply"
)

// A Lane lets a few heavy commands run at once, and one for each server, so that they neither
// exhaust memory nor queue up in front of another server's.
type Lane struct {
	running chan struct{}
	servers [256]chan struct{}
}

// The lanes: for odds and rules files, and for whole campaigns.
var (
	Reckoning = newLane(2)
	Hauling   = newLane(2)
)

func newLane(width int) *Lane {
	lane := &Lane{running: make(chan struct{}, width)}
	for i := range lane.servers {
		lane.servers[i] = make(chan struct{}, 1)
	}
	return lane
}

func (l *Lane) enter(ctx context.Context, server string) (leave func(), err error) {
	own := l.servers[crc32.ChecksumIEEE([]byte(server))%uint32(len(l.servers))]
	select {
	case own <- struct{}{}:
		select {
		case l.running <- struct{}{}:
			return func() { <-l.running; <-own }, nil
		case <-ctx.Done():
			<-own
		}
	case <-ctx.Done():
	}
	return nil, reply.Refuse("huntbot is busy with other long jobs, and nothing was changed. Try again in a minute.")
}
