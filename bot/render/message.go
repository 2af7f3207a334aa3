// Package render draws replies as Discord messages, within Discord's limits.
package render

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

// Discord's limits, in characters. The footer's is what the others leave of an embed's 6,000.
const (
	longestContent     = 2000
	longestTitle       = 256
	longestDescription = 4096
	longestFooter      = 1600
	longestLabel       = 80
	longestChoice      = 100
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
type NoMentions struct{}

// MarshalJSON implements [json.Marshaler].
func (NoMentions) MarshalJSON() ([]byte, error) { return []byte(`{"parse":[]}`), nil }

// Private reports whether only the caller sees the message.
func (m *Message) Private() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (m *Message) attach(file *reply.File, description string) {
	m.Attachments = append(m.Attachments, attachment{fmt.Sprint(len(m.Files)), file.Name, description})
	m.Files = append(m.Files, file)
}

func fileOf(name string, content []byte) *reply.File {
	return &reply.File{Name: name, Size: int64(len(content)), Content: bytes.NewReader(content)}
}

var colours = map[reply.Tone]int{reply.Good: 0x3ba55d, reply.Mixed: 0xe6a23c, reply.Quiet: 0x80848e, reply.Danger: 0xd83c3e, "": 0x5b8def}

// Reply draws a reply. One that is too long is cut down, and has its full account attached.
func Reply(r reply.Reply) *Message {
	outcome, footer := markdown(r.Outcome), plain(strings.Join(r.Footer(), "\n"))
	embed := &discordgo.MessageEmbed{Title: cut(outcome, longestTitle), Description: r.Body(markdownPen), Color: colours[r.Tone]}
	m := &Message{Content: cut(outcome, longestContent), Embeds: []*discordgo.MessageEmbed{embed}, Components: rows(r.Buttons)}
	if r.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	if footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: cut(footer, longestFooter)}
	}
	if !fits(embed.Description, longestDescription) || !fits(footer, longestFooter) {
		embed.Description = abridge(r)
		m.attach(fileOf("full-account.txt", []byte(plain(r.Outcome)+"\n"+r.Body(reply.PlainPen(plain))+"\n\n"+footer+"\n")), "")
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

// abridge folds the empty attempts, then keeps as much of the rest as fits beside the totals.
func abridge(r reply.Reply) string {
	sections := slices.DeleteFunc(slices.Clone(r.Sections), func(s reply.Section) bool { return s.Empty })
	pointer := "The attached file has it all."
	if empty := len(r.Sections) - len(sections); empty > 0 {
		pointer = fmt.Sprintf("Attempts that found nothing: %d. The attached file has every die.", empty)
	}
	ending := reply.Reply{Sections: []reply.Section{reply.List("", pointer)}, Totals: r.Totals, Next: r.Next, ForGM: r.ForGM}
	end := wholeLines(ending.Body(markdownPen), longestDescription/2)
	const mostThatCanFit = 200
	start := reply.Reply{Scene: r.Scene, Sections: sections[:min(len(sections), mostThatCanFit)]}
	return wholeLines(start.Body(markdownPen), longestDescription-utf8.RuneCountInString(end)-2) + "\n\n" + end
}

// Refusal draws a private note.
func Refusal(reason string, details ...string) *Message {
	text := markdown(reason)
	for _, detail := range details {
		text += "\n• " + markdown(detail)
	}
	m := &Message{Content: wholeLines(text, longestContent), Flags: discordgo.MessageFlagsEphemeral}
	if !fits(text, longestContent) {
		m.attach(fileOf("details.txt", []byte(plain(reason+"\n"+strings.Join(details, "\n")+"\n"))), "")
	}
	return m
}

// Refused draws a command's refusal, with any buttons that offer the cure.
func Refused(refusal *reply.Refusal) *Message {
	m := Refusal(refusal.Reason, refusal.Details...)
	m.Components = rows(refusal.Buttons)
	return m
}

func fits(text string, most int) bool {
	return len(text) <= most || utf8.RuneCountInString(text) <= most
}

func cut(text string, most int) string {
	if fits(text, most) {
		return text
	}
	return strings.TrimRight(string([]rune(text)[:most-1]), `\`) + "…"
}

// wholeLines cuts at the end of a line where it can, so that no markup is left open.
func wholeLines(text string, most int) string {
	if fits(text, most) {
		return text
	}
	kept := cut(text, most)
	if end := strings.LastIndexByte(kept, '\n'); end > 0 {
		return kept[:end] + "\n…"
	}
	return kept
}
