package render

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// PlainText draws a reply with no embed, button or file, for when Discord has rejected the full one.
// If it is too long, the outcome and the totals are kept.
func PlainText(r reply.Reply) *Message {
	pen := CommandIDs(nil).pen() // a mention may be what was rejected
	note := "Discord rejected the full reply, so any buttons or files are missing."
	footer := strings.Join(append([]string{note}, r.Footer()...), " · ")
	ending := "\n\n" + truncateLines(pen.Text(footer), maxContent/4)
	room := maxContent - len([]rune(ending))

	outcome := pen.Text(r.Headline()) + "\n"
	text := outcome + r.Body(pen)
	if !fits(text, room) {
		totals := reply.Reply{Totals: r.Totals}
		text = outcome + totals.Body(pen)
	}
	m := &Message{Content: truncateLines(strings.TrimSpace(text), room-1) + ending}
	if r.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}
