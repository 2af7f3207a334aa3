package engine

import (
	"context"
	"strings"
	"testing"
	"time"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

func TestWhoeverIsTurnedAwayDoesNotQueueFirst(t *testing.T) {
	full := NewLane(0)
	answer := func(Input) (reply.Reply, error) { return reply.Reply{}, nil }
	commands := []*Command{
		{Name: "for GMs", Access: GM, Lane: full, Reads: answer},
		{Name: "for anyone", Options: []Declared{Secret}, Lane: full, Reads: answer},
	}
	e := New(commands, nil, storetest.Open(t, storetest.Address(t)), configs.Printed(), FairDice())
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	for name, options := range map[string]map[string]string{"for GMs": nil, "for anyone": {"secret": "yes"}} {
		request := Request{Place: store.Place{Server: "1"}, Caller: Caller{ID: "2"}, Command: name, Options: options}
		_, err := e.Run(ctx, request)
		if err == nil || !strings.Contains(err.Error(), "Only a GM") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestALongReadDoesNotKeepItsServerWaiting(t *testing.T) {
	var e *Engine
	run := func(command string) (reply.Reply, error) {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
		defer cancel()
		_, err := e.Run(ctx, Request{Place: store.Place{Server: "1"}, Caller: Caller{ID: "2"}, Command: command})
		return reply.Reply{}, err
	}
	commands := []*Command{
		{Name: "long", Lane: NewLane(1), Reads: func(Input) (reply.Reply, error) { return run("meanwhile") }},
		{Name: "meanwhile", Changes: func(Input) (reply.Reply, error) { return reply.Reply{}, nil }},
	}
	e = New(commands, nil, storetest.Open(t, storetest.Address(t)), configs.Printed(), FairDice())
	if _, err := run("long"); err != nil {
		t.Error(err)
	}
}
