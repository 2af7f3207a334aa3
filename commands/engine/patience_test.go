package engine

import (
	"context"
	"testing"
	"time"

	"huntbot/configs"
)

func TestOnlyAnOrdinaryCommandIsHeldToAShortWait(t *testing.T) {
	e := New([]*Command{{Name: "quick"}, {Name: "long", Lane: LongJobs}}, nil, nil, configs.Printed(), FairDice())
	for _, c := range []struct {
		request Request
		want    time.Duration
	}{
		{Request{Command: "quick"}, patience},
		{Request{Command: "long"}, longPatience},
		{Request{Button: "1/2/any/0"}, longPatience},
	} {
		if got := e.Patience(c.request); got != c.want {
			t.Errorf("%+v may take %v, want %v", c.request, got, c.want)
		}
	}
}

func TestALongerDeadlineIsCutToTheLimit(t *testing.T) {
	outer, cancel := context.WithTimeout(t.Context(), longPatience)
	defer cancel()
	ctx, cancel := within(outer, patience)
	defer cancel()
	if deadline, _ := ctx.Deadline(); time.Until(deadline) > patience {
		t.Errorf("it ends in %v", time.Until(deadline))
	}
}
