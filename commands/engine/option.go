package engine

import (
	"fmt"
	"strconv"

	"huntbot/commands/prose"
	"huntbot/configs"
	"huntbot/configs/words"
)

// An Option is the declaration of one option. Commands hold it through [Int], [Flag] or [Text].
type Option struct {
	Name, Help string
	Kind       Kind
	// Min and Max bound a number. For text, Max is the most characters, by default a name's.
	Min, Max int
	Choices  []string
	// Among gives choices that depend on the campaign's rules.
	Among func(*configs.Book) []string
	// Suggest offers values for what has been typed so far.
	Suggest func(in Input, typed string) []Suggestion
	// Label goes before the value when a reply mentions it, as in "Wisdom 10". Says is for where that would not be plain.
	Label string
	Says  func(value string) string
	// Routine is the group of numbers that the option is one of. Such a number is said in full, as its own name is short for something.
	Routine string
	// Evident options show in the reply itself, so the small print has them only when typed over something saved.
	Evident bool

	ForGM bool
	// Confirm says when a player's value needs a GM's Confirm. Usual values never do.
	// Claims words the question to the GM, where [Option.Say] would not be plain.
	Confirm ConfirmRule
	Usual   []string
	Claims  func(value string) string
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

// The values of a [YesNo] option.
const (
	Yes = "yes"
	No  = "no"
)

// Declared is any handle on an option.
type Declared interface{ Declaration() *Option }

// Declaration implements [Declared].
func (o *Option) Declaration() *Option { return o }

// In reports whether the option was typed.
func (o *Option) In(typed Typed) bool { return typed[o.Name] != "" }

// Value is the option in its standard spelling, or "".
func (o *Option) Value(typed Typed) string { return typed[o.Name] }

// Say writes a value of the option for a reply.
func (o *Option) Say(value string) string {
	switch {
	case o.Says != nil:
		return o.Says(value)
	case o.Kind == YesNo:
		return prose.If(value == Yes, "", "no ") + words.Spaced(o.Name)
	case o.Label != "":
		return o.Label + " " + value
	case o.Kind == Number:
		return words.Spaced(o.Name) + " " + value
	}
	return words.Spaced(value)
}

// Counting is an [Option.Says] for a number of things, with any words before it.
func Counting(before, noun string) func(string) string {
	return func(value string) string {
		number, _ := strconv.Atoi(value)
		return before + prose.Count(number, noun)
	}
}

// Int is an option that takes a whole number.
type Int struct{ *Option }

// NewInt declares a number.
func NewInt(o Option) Int {
	o.Kind = Number
	return Int{&o}
}

// Or is the number typed, or else fallback.
func (o Int) Or(typed Typed, fallback int) int {
	if !o.In(typed) {
		return fallback
	}
	number, _ := strconv.Atoi(o.Value(typed))
	return number
}

// Flag is an option that is yes or no.
type Flag struct{ *Option }

// NewFlag declares a flag.
func NewFlag(o Option) Flag {
	o.Kind = YesNo
	return Flag{&o}
}

// On reports whether yes was typed.
func (o Flag) On(typed Typed) bool { return o.Value(typed) == Yes }

// Text is an option that takes words, a choice, an id or a file.
type Text struct{ *Option }

// NewText declares text.
func NewText(o Option) Text {
	if o.Among != nil {
		o.Suggest = func(in Input, typed string) []Suggestion { return SuggestFrom(typed, o.Among(in.Book)) }
	}
	return Text{&o}
}

// The options that mean the same in any command.
var (
	Modifier = NewInt(Option{
		Name:   "modifier",
		Help:   "A bonus to the main roll, or with a minus a penalty",
		Min:    -100,
		Max:    100,
		Usual:  []string{"0"},
		Claims: claimModifier,
	})
	Dice = NewText(Option{
		Name:  "dice",
		Help:  "GM: use dice that you rolled yourself, in order, such as 18 5 3",
		Max:   6000,
		ForGM: true,
	})
	Secret  = NewFlag(Option{Name: "secret", Help: "GM: roll in private, and change nothing until you reveal it", ForGM: true})
	Confirm = NewFlag(Option{Name: "confirm", Help: "Go ahead without asking", Unlisted: true, Confirm: Never})
	Private = NewFlag(Option{Name: "private", Help: "Show it only to you, without its buttons", Unlisted: true})

	// EveryRoll ends the options of each command that rolls.
	EveryRoll = []Declared{Modifier, Dice, Secret}
)

func claimModifier(value string) string {
	modifier, _ := strconv.Atoi(value)
	return fmt.Sprintf("a modifier of %+d", modifier)
}
