package terminal

import (
	"context"
	"errors"
	"fmt"

	"huntbot/commands/engine"
	"huntbot/store"
)

// IfMissing is what to do when the database is not there.
type IfMissing int

const (
	// Create makes the database.
	Create IfMissing = iota
	// Refuse fails with [store.ErrMissing].
	Refuse
	// Pretend plays on an empty database that is kept nowhere. It does the same in place of an upgrade, which cannot be taken back.
	Pretend
)

// A Host is everything that commands run on.
type Host struct {
	Store  *store.Store
	Engine *engine.Engine
}

// Close has nothing to report: all that was answered is already on disk.
func (h *Host) Close() { _ = h.Store.Close() }

// An Opener reads the settings, and opens the database that they name.
type Opener func(context.Context, IfMissing) (*Host, error)

// needsCampaign lists the commands that would seem to succeed on a campaign that is not there.
var needsCampaign = map[string]bool{"campaign export": true, "campaign delete": true}

func (f *frontEnd) openFor(ctx context.Context, request engine.Request) (*Host, error) {
	if request.Command == "help" {
		return f.open(ctx, Pretend)
	}
	if !needsCampaign[request.Command] {
		return f.open(ctx, Create)
	}
	host, err := f.open(ctx, Refuse)
	if err != nil {
		return nil, err
	}
	err = f.findCampaign(ctx, host.Store, request.Place)
	if err != nil {
		host.Close()
		return nil, err
	}
	return host, nil
}

func (f *frontEnd) findCampaign(ctx context.Context, db *store.Store, place store.Place) error {
	inServer, inChannel, err := db.Bindings(ctx, place.Server, place.Channel)
	if err == nil && !inChannel && f.channel == "" {
		_, inChannel, err = db.Bindings(ctx, place.Server, "")
	}
	switch {
	case err != nil || inChannel:
		return err
	case !inServer && f.server == "":
		return errors.New("the terminal has no campaign in this database; name a Discord server with --server, or check DATABASE_URL")
	case !inServer:
		return fmt.Errorf("server %q has no campaign in this database; check the id, and DATABASE_URL", f.server)
	case f.channel == "":
		return errors.New("only channels have campaigns in that server; name one with --channel")
	}
	return fmt.Errorf("channel %q has no campaign of its own; check the id, or leave out --channel for the server's campaign", f.channel)
}
