package campaign

import (
	"errors"
	"fmt"
	"io"
	"os"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/store"
)

var exportCommand = &engine.Command{
	Name:              "campaign export",
	Summary:           "Get this whole campaign as a file",
	Access:            engine.GM,
	MayBePrivate:      true,
	Attaches:          true,
	IgnoresHouseRules: true,
	Lane:              engine.LongJobs,
	Reads:             engine.OnCampaign(export),
}

// Discord's limits on a campaign file. The host's terminal has none.
const (
	mostPacked   = 10 << 20
	mostUnpacked = 100 << 20
	tooLarge     = "On Discord a campaign file can be at most 10 MiB packed and 100 MiB unpacked. " +
		"Ask the bot's host to do it in their terminal, which takes any size."
)

// limit is one of Discord's limits, or 0 in the host's terminal.
func limit(host bool, bytes int64) int64 {
	if host {
		return 0
	}
	return bytes
}

// A cappedWriter fails once it passes its limit.
type cappedWriter struct {
	io.Writer
	size, most int64
}

func (s *cappedWriter) Write(data []byte) (int, error) {
	s.size += int64(len(data))
	if s.most > 0 && s.size > s.most {
		return 0, store.ErrTooLarge
	}
	return s.Writer.Write(data)
}

func export(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
	file, err := os.CreateTemp("", "huntbot-export-")
	if err != nil {
		return reply.Reply{}, err
	}
	os.Remove(file.Name()) // where an open file can be removed, not even a crash leaves it behind
	discard := func() {
		file.Close()
		os.Remove(file.Name())
	}
	packed := &cappedWriter{Writer: file, most: limit(in.Asker.Host, mostPacked)}
	unpacked, err := campaign.Export(packed)
	tooLargeUnpacked := !in.Asker.Host && unpacked > mostUnpacked
	if tooLargeUnpacked || errors.Is(err, store.ErrTooLarge) {
		err = reply.Refuse(tooLarge)
	}
	if err != nil {
		discard()
		return reply.Reply{}, err
	}
	warning := reply.Text("It holds your secrets and your players' ids, so keep it to yourself. " +
		"`/campaign import` reads it, in any server.")
	return reply.Reply{
		Outcome: fmt.Sprintf("%s is exported, with %s", campaign.Name, prose.Count(entriesIn(in), "log entry")),
		Next:    []string{warning},
		File:    &reply.File{Name: "huntbot-campaign.jsonl.gz", Size: packed.size, Content: file, Discard: discard},
		Private: true,
	}, nil
}
