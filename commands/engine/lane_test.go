package engine

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
)

// queueIn sends "server/user" commands to a lane in order. Each that gets in stays until finish is sent to.
func queueIn(t *testing.T, lane *Lane, commands ...string) (entered chan string, finish chan struct{}) {
	entered = make(chan string, len(commands))
	finish = make(chan struct{})
	for _, command := range commands {
		server, user, _ := strings.Cut(command, "/")
		go func() {
			leave, err := lane.enter(t.Context(), server, user)
			if err != nil {
				return
			}
			defer leave()
			entered <- command
			select {
			case <-finish:
			case <-t.Context().Done():
			}
		}()
		synctest.Wait()
	}
	return entered, finish
}

func TestNobodyHoldsUpALaneForOthers(t *testing.T) {
	for name, commands := range map[string][]string{
		"one user in many servers": {"1/eve", "2/eve", "3/eve", "9/ana"},
		"many users in one server": {"1/eve", "1/bob", "1/cal", "9/ana"},
	} {
		synctest.Test(t, func(t *testing.T) {
			entered, _ := queueIn(t, NewLane(2), commands...)
			if len(entered) != 2 || <-entered != "1/eve" || <-entered != "9/ana" {
				t.Errorf("%s kept a bystander out", name)
			}
		})
	}
}

func TestTheUsersOfOneServerTakeTurnsInALane(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		entered, finish := queueIn(t, NewLane(2), "1/eve", "1/eve", "1/eve", "1/ana")
		finish <- struct{}{}
		order := []string{<-entered, <-entered}
		if !slices.Equal(order, []string{"1/eve", "1/ana"}) {
			t.Errorf("they entered in the order %v", order)
		}
	})
}

func TestNoTwoServersShareAQueue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var commands []string
		for id := range 300 {
			commands = append(commands, strconv.Itoa(id)+"/"+strconv.Itoa(id))
		}
		entered, _ := queueIn(t, NewLane(300), commands...)
		if len(entered) != len(commands) {
			t.Errorf("only %d entered", len(entered))
		}
	})
}

func TestACommandThatWasCalledOffLeavesNothingInALane(t *testing.T) {
	lane := NewLane(1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for range 50 {
		_, err := lane.enter(ctx, "1", "ana")
		if err == nil || !strings.Contains(err.Error(), "nothing was changed") {
			t.Fatalf("entering gave %v", err)
		}
	}
	if !lane.running.TryAcquire(1) || lane.users.Len()+lane.servers.Len() > 0 {
		t.Error("a place or a queue was kept")
	}
}
