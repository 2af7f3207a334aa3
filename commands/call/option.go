package call

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// An Option is the declaration of one option. Commands hold it through [Int], [Flag] or [Text].
type Option struct {
	Name, Help string
	Kind       Kind
	// Min and Max bound a number. For text, Max is the most characters, by default a name's.
	Min, Max int
	Choices  []string
	// Suggest offers values for what has been typed so far.
	Suggest func(c *Call, typed string) []Suggestion
	// Label goes before the value when a reply mentions it, as in "WIS 10".
	Label string

	ForGM bool
	// Unlisted options are for buttons and the terminal, and are not registered with Discord.
	Unlisted bool
}

// A Kind is what sort of value an option takes.
type Kind int

// The kinds of option. User and Role are ids, and File is whatever [Request.Open] can read.
const (
	Words Kind = iota
	Number
	YesNo
	User
	Role
	File
)

// A Suggestion is one row of autocomplete.
type Suggestion struct{ Label, Value string }

// Declared is any handle on an option.
type Declared interface{ Declaration() *Option }

// Declaration implements [Declared].
func (o *Option) Declaration() *Option { return o }

// Typed reports whether the option was given, without counting that as a use of it.
func (o *Option) Typed(c *Call) bool { return c.values[o.Name] != "" }

// Value is the option in its standard spelling, or "". Reading it counts as its having an effect.
func (o *Option) Value(c *Call) string {
	value := c.values[o.Name]
	if value != "" {
		c.used[o.Name] = true
	}
	return value
}

// Say writes a value of the option for a reply.
func (o *Option) Say(value string) string {
	switch {
	case o.Kind == YesNo:
		return prose.If(value == "yes", "", "no ") + words.Spaced(o.Name)
	case o.Label != "":
		return o.Label + " " + value
	case o.Kind == Number:
		return words.Spaced(o.Name) + " " + value
	}
	return words.Spaced(value)
}

// Parse checks a typed value and gives its standard spelling.
func (o *Option) Parse(typed string) (string, error) {
	longest := words.LongestName
	if o.Kind == Words && o.Max > 0 {
		longest = o.Max
	}
	if o.Kind == File {
		return typed, nil
	}
	if typed = words.Clean(typed); o.Kind != Number && utf8.RuneCountInString(typed) > longest {
		return "", reply.Refuse("`%s` can be at most %d characters. Shorten it.", o.Name, longest)
	}
	switch {
	case typed == "":
	case o.Kind == Number:
		number, err := strconv.Atoi(strings.TrimRight(words.Signs(norm.NFKC.String(typed)), " %"))
		if err != nil || number < o.Min || number > o.Max {
			return "", reply.Refuse("`%s` must be a whole number from %d to %d, not “%s”.", o.Name, o.Min, o.Max, words.Cut(typed, 20))
		}
		return strconv.Itoa(number), nil
	case o.Kind == YesNo:
		return o.Choose(typed, []string{"yes", "no"})
	case o.Choices != nil:
		return o.Choose(typed, o.Choices)
	}
	return typed, nil
}

// Choose matches a typed word to one of choices, or refuses it with the ones that would do.
func (o *Option) Choose(typed string, choices []string) (string, error) {
	if choice, known := words.Match(typed, choices); known {
		return choice, nil
	}
	if nearest, distance := words.Nearest(typed, choices); distance <= 2 && len(choices) > 8 {
		return "", reply.Refuse("`%s` cannot be “%s”. Did you mean %s?", o.Name, typed, nearest)
	}
	return "", reply.Refuse("`%s` cannot be “%s”. Choose %s.", o.Name, typed, prose.Or(choices...))
}

// Int is an option that takes a whole number.
type Int struct{ *Option }

// NewInt declares a number.
func NewInt(o Option) Int {
	o.Kind = Number
	return Int{&o}
}

// Or is the number typed, or else fallback.
func (o Int) Or(c *Call, fallback int) int {
	if number, err := strconv.Atoi(o.Value(c)); err == nil {
		return number
	}
	return fallback
}

// Flag is an option that is yes or no.
type Flag struct{ *Option }

// NewFlag declares a flag.
func NewFlag(o Option) Flag {
	o.Kind = YesNo
	return Flag{&o}
}

// On reports whether yes was typed.
func (o Flag) On(c *Call) bool { return o.Value(c) == "yes" }

// Text is an option that takes words, a choice, an id or a file.
type Text struct{ *Option }

// NewText declares text.
func NewText(o Option) Text { return Text{&o} }

// Among checks the text, if typed, against choices that depend on the campaign's rules.
func (o Text) Among(c *Call, choices []string) error {
	if !o.Typed(c) {
		return nil
	}
	choice, err := o.Choose(c.values[o.Name], choices)
	if err == nil {
		c.values[o.Name] = choice
	}
	return err
}

// Conceal has the reply's notes use a stand-in for what was typed, to keep a person's name out of the log.
func (o Text) Conceal(c *Call, standIn string) { c.standIns[o.Name] = standIn }

// SuggestFrom ranks plain words for autocomplete.
func SuggestFrom(typed string, choices []string) (suggestions []Suggestion) {
	for _, choice := range words.Rank(typed, choices) {
		suggestions = append(suggestions, Suggestion{choice, choice})
	}
	return suggestions
}

// The options that the engine itself acts on.
var (
	Modifier = NewInt(Option{Name: "modifier", Help: "Added to the main roll's chance; positive helps", Min: -100, Max: 100})
	Dice     = NewText(Option{Name: "dice", Help: "GM: faces rolled at the table, in order, such as 18 5 3", Max: 6000, ForGM: true})
	Secret   = NewFlag(Option{Name: "secret", Help: "GM: roll in private, and change nothing until you reveal it", ForGM: true})
	Confirm  = NewFlag(Option{Name: "confirm", Help: "Go ahead without asking", Unlisted: true})

	// EveryRoll ends the options of each command that rolls.
	EveryRoll = []Declared{Modifier, Dice, Secret}
)
