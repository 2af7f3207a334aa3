package configs

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"huntbot/configs/words"
)

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// isRemoval tells a null that was written from a line that was left blank.
func isRemoval(node *yaml.Node) bool { return isNull(node) && node.Value != "" }

// textOf reads a scalar, without the curly quotes that a phone puts in place of straight ones.
// It normalises the text again, since YAML escapes were not yet decoded when the file was normalised.
func textOf(node *yaml.Node) string {
	return strings.Trim(words.Clean(norm.NFKC.String(words.Clean(node.Value))), "“”‘’ ")
}

// setCell sets one cell, or says what is wrong with it.
func setCell(node *yaml.Node, into reflect.Value, at place) (problem string) {
	if isRemoval(node) && isOptional(at.tag) {
		into.SetZero()
		return ""
	}
	if node.Kind != yaml.ScalarNode || isNull(node) {
		return "expected one value here"
	}
	text := words.Cut(textOf(node), 4*words.LongestName)
	wrong := func(hint string) string { return fmt.Sprintf("“%s” will not do; %s", words.Cut(text, 40), hint) }
	if cell, readsItself := into.Addr().Interface().(encoding.TextUnmarshaler); readsItself {
		before := reflect.ValueOf(into.Interface())
		if err := cell.UnmarshalText([]byte(words.JoinThousands(words.Figures(text)))); err != nil {
			into.Set(before)
			return wrong(err.Error())
		}
		return ""
	}
	choices := strings.Fields(at.tag.Get("oneof"))
	switch {
	case into.Kind() == reflect.Int:
		low, high := bounds(at.tag)
		number, isNumber := words.Number(text)
		if !isNumber || number < low || number > high {
			return wrong(fmt.Sprintf("use a whole number from %d to %d", low, high))
		}
		into.SetInt(int64(number))
	case into.Kind() == reflect.Bool:
		answer, known := words.Match(text, []string{"yes", "no"})
		if !known {
			return wrong("use true or false")
		}
		into.SetBool(answer == "yes")
	case len(choices) > 0:
		choice, known := words.Match(text, choices)
		if !known {
			return wrong("use one of " + strings.Join(choices, ", "))
		}
		into.SetString(choice)
	default:
		text, problem = nameIn(node, at)
		into.SetString(text)
	}
	return problem
}

// nameIn reads a name: as written where it is shown in replies, and otherwise folded.
func nameIn(node *yaml.Node, at place) (name, problem string) {
	name = textOf(node)
	if at.tag.Get("text") != "name" {
		name = words.Fold(words.Cut(name, 4*words.LongestName))
	}
	switch {
	case node.Kind != yaml.ScalarNode || name == "" || utf8.RuneCountInString(name) > words.LongestName:
		return "", fmt.Sprintf("a name must be 1 to %d characters", words.LongestName)
	case strings.ContainsRune(name, utf8.RuneError):
		return "", "a letter of this name is unreadable; save the file as UTF-8"
	}
	return name, ""
}
