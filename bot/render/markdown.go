package render

import (
	"strings"
	"unicode"

	"huntbot/commands/reply"
)

// markdown draws a reply's text so that Discord shows exactly its characters.
func markdown(text string) string { return reply.Draw(text, escape, code) }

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

var markdownPen = reply.Pen{
	Text: markdown, Scene: markdown, Title: bold, Total: bold,
	Gutter: func(dice string) string { return "`" + dice + "`\u2002" },
}

func bold(text string) string { return "**" + markdown(text) + "**" }
