// Package render draws replies as Discord messages, within Discord's limits.
package render

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// A Message is the body of a response, a follow-up or an edit.
type Message struct {
	Content         string                    `json:"content"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds,omitempty"`
	Components      []Row                     `json:"components,omitempty"`
	Attachments     []attachment              `json:"attachments,omitempty"`
	AllowedMentions NoMentions                `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags    `json:"flags,omitempty"`

	Files []*reply.File `json:"-"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// NoMentions keeps a message from pinging anyone. It has no other value, so it cannot be forgotten.
type NoMentions struct {
	Parse [0]string `json:"parse"`
}

// Private reports whether only the caller sees the message.
func (m *Message) Private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (m *Message) attach(file *reply.File, description string) {
	m.Attachments = append(m.Attachments, attachment{fmt.Sprint(len(m.Files)), file.Name, description})
	m.Files = append(m.Files, file)
}

func fileOf(name string, content []byte) *reply.File {
	return &reply.File{Name: name, Size: int64(len(content)), Content: bytes.NewReader(content)}
}

var colours = map[reply.Tone]int{
	reply.Good:   0x3ba55d,
	reply.Mixed:  0xe6a23c,
	reply.Quiet:  0x80848e,
	reply.Danger: 0xd83c3e,
	"":           0x5b8def,
}

// Reply draws a reply. One that is too long is cut down, and has its full account attached.
func Reply(r reply.Reply, ids CommandIDs) *Message {
	footer := plain(strings.Join(r.Footer(), "\n"))
	embed := &discordgo.MessageEmbed{Description: r.Body(ids.pen()), Color: colours[r.Tone]}
	m := &Message{Content: truncate(ids.markdown(r.Headline()), maxContent), Components: rows(r.Buttons)}
	if embed.Description != "" || footer != "" {
		m.Embeds = []*discordgo.MessageEmbed{embed}
	}
	if r.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: truncate(footer, maxFooter)}
	}
	if !fits(embed.Description, maxDescription) || !fits(footer, maxFooter) {
		embed.Description = abridge(r, ids.pen())
		account := plain(r.Headline()) + "\n" + r.Body(reply.PlainPen(plain)) + "\n\n" + footer + "\n"
		m.attach(fileOf("full-account.txt", []byte(account)), "")
	}
	if r.Chart != nil {
		if picture, err := chart(r.Chart); err == nil { // the numbers are in the text as well
			embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://odds.png"}
			m.attach(fileOf("odds.png", picture), "A chart of the figures in this message")
		}
	}
	if r.File != nil {
		m.attach(r.File, "")
	}
	return m
}

// abridge keeps as many of the sections as fit beside the totals.
func abridge(r reply.Reply, pen reply.Pen) string {
	pointer := reply.List("", "The attached file has it all.")
	ending := reply.Reply{Sections: []reply.Section{pointer}, Totals: r.Totals, Held: r.Held, Next: r.Next, ForGM: r.ForGM}
	end := truncateLines(ending.Body(pen), maxDescription/2)
	const maxSections = 200
	start := reply.Reply{Scene: r.Scene, Sections: r.Sections[:min(len(r.Sections), maxSections)]}
	return truncateLines(start.Body(pen), maxDescription-utf8.RuneCountInString(end)-4) + "\n\n" + end
}

// Refusal draws a private note that suggests no command.
func Refusal(reason string) *Message { return Refused(&reply.Refusal{Reason: reason}, nil) }

// Refused draws a refusal in private, with any buttons that offer the cure.
func Refused(refusal *reply.Refusal, ids CommandIDs) *Message {
	text := ids.markdown(refusal.Reason)
	for _, detail := range refusal.Details {
		text += "\n• " + ids.markdown(detail)
	}
	m := &Message{Content: truncateLines(text, maxContent), Components: rows(refusal.Buttons), Flags: discordgo.MessageFlagsEphemeral}
	if !fits(text, maxContent) {
		details := plain(refusal.Reason + "\n" + strings.Join(refusal.Details, "\n") + "\n")
		m.attach(fileOf("details.txt", []byte(details)), "")
	}
	return m
}
