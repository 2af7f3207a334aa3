package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"huntbot/commands/call"
	"huntbot/commands/imported"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/store"
)

// Discord's limits on a campaign file. The host's terminal has none.
const (
	mostPacked   = 10 << 20
	mostUnpacked = 100 << 20
	tooLarge     = "On Discord a campaign file can be at most 10 MiB packed and 100 MiB unpacked. Ask the bot's host to do it in their terminal, which takes any size."
)

var (
	exportCommand = &call.Command{Name: "campaign export", Summary: "Get this whole campaign as a file", Access: call.GM, Discreet: true, Attaches: true, Lane: call.Transfers, Reads: export}

	campaignFile = call.NewText(call.Option{Name: "file", Kind: call.File, Help: "A file from /campaign export"})
	staged       = call.NewText(call.Option{Name: "staged", Help: "An import that was read earlier and waits to be confirmed", Unlisted: true})

	importCommand = &call.Command{
		Name: "campaign import", Summary: "Replace this campaign with an exported one", Access: call.GM, Discreet: true, Lane: call.Transfers,
		Options: []call.Declared{campaignFile, staged, call.Confirm}, Runs: thenSweep(importFile),
	}
	deleteCommand = &call.Command{
		Name: "campaign delete", Summary: "Erase this campaign for good", Access: call.GM, Discreet: true, Lane: call.Transfers,
		Options: []call.Declared{call.Confirm}, Runs: thenSweep(func(c *call.Call) (reply.Reply, error) { return c.Update(erase) }),
	}
)

// A spool is a temporary file that fails once it passes its limit.
type spool struct {
	io.Writer
	size, most int64
}

func (s *spool) Write(data []byte) (int, error) {
	if s.size += int64(len(data)); s.most > 0 && s.size > s.most {
		return 0, store.ErrTooLarge
	}
	return s.Writer.Write(data)
}

// limit is one of Discord's limits, or 0 in the terminal.
func limit(c *call.Call, bytes int64) int64 {
	if c.Host {
		return 0
	}
	return bytes
}

func export(c *call.Call) (reply.Reply, error) {
	file, err := os.CreateTemp("", "huntbot-export-")
	if err != nil {
		return reply.Reply{}, err
	}
	os.Remove(file.Name()) // where an open file can be removed, not even a crash leaves it behind
	discard := func() { file.Close(); os.Remove(file.Name()) }
	packed := &spool{Writer: file, most: limit(c, mostPacked)}
	unpacked, err := c.Campaign.Export(packed)
	if errors.Is(err, store.ErrTooLarge) || !c.Host && unpacked > mostUnpacked {
		err = reply.Refuse(tooLarge)
	}
	if err != nil {
		discard()
		return reply.Reply{}, err
	}
	return reply.Reply{
		Outcome: fmt.Sprintf("%s is exported, with %s", c.Campaign.Name, prose.Count(c.Campaign.Next()-1, "log entry")), Private: true,
		Next: []string{reply.Text("It holds your secrets and your players' ids, so keep it to yourself. `/campaign import` reads it, in any server.")},
		File: &reply.File{Name: "huntbot-campaign.jsonl.gz", Size: packed.size, Content: file, Discard: discard},
	}, nil
}

// thenSweep erases whatever campaign a handler has taken out of use.
func thenSweep(handler call.Handler) call.Handler {
	return func(c *call.Call) (reply.Reply, error) {
		r, err := handler(c)
		if err == nil && c.Store().Sweep(c.Context, c.Server) != nil {
			r.Notes = append(r.Notes, "The old records are out of use, and will be erased within the hour.")
		}
		return r, err
	}
}

func holdings(c *call.Call) string {
	return fmt.Sprintf("its %s, %s, larder and house rules", prose.Count(c.Campaign.Next()-1, "log entry"), prose.Count(party.Hunters.Count(c.Campaign), "hunter"))
}

func erase(c *call.Call) (reply.Reply, error) {
	if !call.Confirm.On(c) {
		return c.AskFirst("Delete "+c.Campaign.Name+"?", reply.Text("This erases %s, and cannot be undone. `/campaign export` keeps a copy.", holdings(c)), "Delete it", nil), nil
	}
	c.Unlogged()
	c.Campaign.Delete()
	return reply.Reply{Outcome: "The campaign " + c.Campaign.Name + " is deleted"}, nil
}

func importFile(c *call.Call) (r reply.Reply, err error) {
	id, _ := strconv.ParseInt(staged.Value(c), 36, 64)
	if id == 0 {
		if id, err = stage(c); err != nil {
			return r, err
		}
	}
	return c.Update(func(c *call.Call) (reply.Reply, error) {
		campaignFile.Value(c)
		if !c.Campaign.Empty() && !call.Confirm.On(c) {
			return c.AskFirst("Replace "+c.Campaign.Name+" with that file?",
				reply.Text("The file is sound. Importing it erases %s, and cannot be undone. `/campaign export` keeps a copy.", holdings(c)),
				"Replace it", map[string]string{staged.Name: strconv.FormatInt(id, 36)}), nil
		}
		entries, waiting := c.Campaign.Replace(id)
		if c.Unlogged(); !waiting {
			return r, reply.Refuse("That import is no longer waiting: it was used, it is over two weeks old, or another came after it. Send the file again.")
		}
		return reply.Reply{Outcome: fmt.Sprintf("%s is imported, with %s", c.Campaign.Name, prose.Count(entries, "log entry")), Tone: reply.Good}, nil
	})
}

func stage(c *call.Call) (int64, error) {
	if !campaignFile.Typed(c) {
		return 0, reply.Refuse("Give the `file` that `/campaign export` made.")
	}
	file, err := c.OpenFile(campaignFile, limit(c, mostPacked), tooLarge)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	how := imported.Into(c.Server)
	how.MostUnpacked = limit(c, mostUnpacked)
	how.IgnoreQuota = c.Host
	how.Check = func(campaign *store.Campaign) error {
		return cmp.Or(checkSettings(campaign.Settings), imported.CheckCampaign(campaign, campaign.Settings.Day()), c.CheckHouseRules(campaign))
	}
	id, err := c.Store().Stage(c.Context, file, how)
	damaged, isDamaged := errors.AsType[*store.Damaged](err)
	switch {
	case errors.Is(err, store.ErrTooLarge):
		return 0, reply.Refuse(tooLarge)
	case errors.Is(err, store.ErrNotAnExport):
		return 0, reply.Refuse("That is not a campaign file. Send the .jsonl.gz from `/campaign export`.")
	case errors.Is(err, store.ErrNewerExport):
		return 0, reply.Refuse("That file is from a newer huntbot. Ask the bot's host to upgrade.")
	case isDamaged:
		return 0, reply.Refuse("That file is damaged (%s), and nothing was changed. Export it again.", words.Cut(words.Clean(damaged.Error()), 150))
	}
	return id, err
}
