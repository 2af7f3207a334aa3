package engine

import (
	"context"
	"errors"
	"io"
	"io/fs"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
)

// A Job is what a command that opens its own transactions is given, once its caller has been let in.
type Job struct {
	Typed          Typed
	Server, UserID string
	// Host marks the host's terminal, which has no limit on files.
	Host     bool
	HostBook *configs.Book
	Store    *store.Store
	// Read and Change run a handler as [Command.Reads] and [Command.Changes] do.
	Read, Change func(CampaignHandler) (reply.Reply, error)
	// Open opens the file that an option names. Past a limit of most bytes, unless that is 0, it refuses with tooLarge.
	Open func(o Text, most int64, tooLarge string) (io.ReadCloser, error)

	rules *rulesCache
}

func (c *call) runJob(ctx context.Context) (err error) {
	c.reply, err = c.command.Runs(ctx, c.job(ctx))
	return err
}

func (c *call) job(ctx context.Context) Job {
	return Job{
		Typed:    c.typed,
		Server:   c.request.Server,
		UserID:   c.request.Caller.ID,
		Host:     c.request.Host,
		HostBook: c.engine.hostBook,
		Store:    c.engine.store,
		Read:     func(handle CampaignHandler) (reply.Reply, error) { return c.replyOf(c.read(ctx, OnCampaign(handle))) },
		Change:   func(handle CampaignHandler) (reply.Reply, error) { return c.replyOf(c.change(ctx, OnCampaign(handle))) },
		Open: func(o Text, most int64, tooLarge string) (io.ReadCloser, error) {
			return c.openFile(ctx, o, most, tooLarge)
		},
		rules: c.engine.rules,
	}
}

func (c *call) replyOf(err error) (reply.Reply, error) { return c.reply, err }

func (c *call) openFile(ctx context.Context, o Text, most int64, tooLarge string) (io.ReadCloser, error) {
	upload, err := c.request.Open(ctx, o.Value(c.typed))
	if missing, is := errors.AsType[*fs.PathError](err); is {
		return nil, reply.Refuse("Cannot read %q: %v. Check the path.", missing.Path, missing.Err)
	}
	if err != nil {
		return nil, reply.Refuse("That attachment could not be fetched from Discord. Attach it again.")
	}
	if most == 0 {
		return upload, nil
	}
	if upload.Size > most {
		upload.Close()
		return nil, &reply.Refusal{Reason: reply.Marked(tooLarge)}
	}
	return struct {
		io.Reader
		io.Closer
	}{io.LimitReader(upload, most+1), upload}, nil
}
