package render

import (
	"regexp"
	"strings"
	"unicode"

	"huntbot/commands/reply"
)

// CommandIDs finds the id that Discord gave a command. Without it, a command is drawn as code and cannot be tapped.
type CommandIDs func(name string) (id string, known bool)

// markdown draws a reply's text so that Discord shows exactly its characters.
func (ids CommandIDs) markdown(text string) string { return reply.Draw(text, escape, ids.toType) }

var commandLine = regexp.MustCompile(`^/([a-z-]+(?: [a-z-]+)?)(?: ([a-z0-9-]+:.*))?$`)

// toType draws something to type. A command is a mention, which cannot hold options, so they follow it.
func (ids CommandIDs) toType(text string) string {
	parts := commandLine.FindStringSubmatch(text)
	if parts == nil || ids == nil {
		return code(text)
	}
	name := parts[1]
	options := parts[2]
	id, known := ids(name)
	if !known {
		return code(text)
	}
	mention := "</" + name + ":" + id + ">"
	if options == "" {
		return mention
	}
	return mention + " " + code(options)
}

var icons = map[reply.Icon]string{
	reply.Pass: "✅ ", reply.Fail: "❌ ", reply.Game: "🐾 ", reply.Shot: "🏹 ",
	reply.Hurt: "💥 ", reply.Knife: "🔪 ", reply.Plants: "🌿 ", reply.Fish: "🎣 ", reply.Camp: "⛺ ",
	reply.Food: "🍖 ", reply.Water: "💧 ", reply.Animals: "🐴 ", reply.Magic: "✨ ", reply.Load: "🎒 ",
}

func (ids CommandIDs) pen() reply.Pen {
	bold := func(text string) string { return "**" + ids.markdown(text) + "**" }
	return reply.Pen{Text: ids.markdown, Strong: bold, Faces: bold, Icon: func(icon reply.Icon) string { return icons[icon] }}
}

func code(text string) string { return "`" + strings.ReplaceAll(text, "`", "'") + "`" }

// plain is for the places where Discord draws no markdown: footers, labels and files.
func plain(text string) string { return reply.Draw(text, reply.Verbatim, reply.Verbatim) }

func escape(text string) string {
	var escaped strings.Builder
	copied := 0
	for i := range len(text) {
		if needsEscape(text, i) {
			escaped.WriteString(text[copied:i])
			escaped.WriteByte('\\')
			copied = i
		}
	}
	if escaped.Len() == 0 {
		return text
	}
	return escaped.String() + text[copied:]
}

func needsEscape(text string, i int) bool {
	switch text[i] {
	case '\\', '*', '_', '~', '|', '`', '[', ']', '<':
		return true
	case '>', '-': // a quote, a list or small print
		return i == 0
	case '#': // a heading
		return i == 0 && strings.HasPrefix(strings.TrimLeft(text, "#"), " ")
	case '.':
		return numbersAList(text, i) || endsAHost(text[i+1:])
	case ':': // a link or an emoji's name
		return i+1 < len(text) && text[i+1] != ' '
	case '@': // it cannot ping, but would still be drawn as a mention
		return strings.HasPrefix(text[i:], "@everyone") || strings.HasPrefix(text[i:], "@here")
	}
	return false
}

func numbersAList(text string, dot int) bool {
	return dot > 0 && strings.HasPrefix(text[dot:], ". ") && strings.Trim(text[:dot], "0123456789") == ""
}

// endsAHost finds the "gg/" of discord.gg/abc. Discord links its own invites, gifts and templates with no https:// in front.
func endsAHost(afterDot string) bool {
	rest := strings.TrimLeftFunc(afterDot, unicode.IsLetter)
	return len(rest) < len(afterDot) && strings.HasPrefix(rest, "/")
}
