package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/configs/words"
)

// Typed is the options that were given, by name, each in its standard spelling.
type Typed map[string]string

// Again is the options for a button that repeats the call. Typed dice are never repeated.
func (t Typed) Again() map[string]string {
	options := map[string]string{}
	maps.Copy(options, t)
	delete(options, Dice.Name)
	return options
}

// parseOptions reads the options of a call. A button's were read when it was made, so any quotes in them are meant.
func (c *call) parseOptions(command *Command, options map[string]string) (Typed, error) {
	if len(options) == 0 {
		return nil, nil
	}
	stored := c.press != nil
	unlistedToo := stored || c.request.Host
	typed := Typed{}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		option := command.Option(name)
		if option == nil || (option.Unlisted && !unlistedToo) {
			return nil, reply.Refuse("`/%s` has no option “%s”. Leave it out.", command.Name, words.Cut(words.Clean(name), 32))
		}
		parse := option.read
		if stored {
			parse = option.Parse
		}
		value, err := parse(options[name])
		if err != nil {
			return nil, err
		}
		if value != "" {
			typed[name] = value
		}
	}
	return typed, nil
}

// typedSoFar is as much as makes sense of a command that is still being typed.
func typedSoFar(command *Command, options map[string]string) Typed {
	typed := Typed{}
	for name, text := range options {
		if option := command.Option(name); option != nil {
			typed[name], _ = option.read(text)
		}
	}
	return typed
}

// checkedAgainst gives a copy in which the options whose choices depend on the rules have been matched.
func (t Typed) checkedAgainst(command *Command, book *configs.Book) (checked Typed, err error) {
	checked = maps.Clone(t)
	for _, declared := range command.Options {
		o := declared.Declaration()
		if o.Among == nil || !o.In(t) {
			continue
		}
		checked[o.Name], err = o.Choose(o.Value(t), o.Among(book))
		if err != nil {
			return nil, err
		}
	}
	return checked, nil
}

// read is [Option.Parse] for what a person typed, who may have put quotes round it as in a shell.
func (o *Option) read(typed string) (string, error) {
	if o.Kind != File {
		typed = words.Unquote(words.Clean(typed))
	}
	return o.Parse(typed)
}

// keepSavedQuotes puts back the quotes of a name that was saved with them, as earlier releases allowed.
func (c *call) keepSavedQuotes(in *Input) {
	for name, value := range in.Typed {
		o := c.command.Option(name)
		whole := words.Clean(c.request.Options[name])
		if o.Suggest == nil || whole == value || words.Unquote(whole) != value {
			continue
		}
		if slices.ContainsFunc(o.Suggest(*in, whole), func(s Suggestion) bool { return words.SameName(s.Value, whole) }) {
			in.Typed[name] = whole
		}
	}
}

// Parse checks a typed value and gives its standard spelling.
func (o *Option) Parse(typed string) (string, error) {
	if o.Kind == File {
		return typed, nil
	}
	longest := words.LongestName
	if o.Kind == Words && o.Max > 0 {
		longest = o.Max
	}
	typed = words.Clean(typed)
	switch {
	case typed == "":
		return "", nil
	case o.Kind == Number:
		return o.parseNumber(typed)
	case utf8.RuneCountInString(typed) > longest:
		return "", reply.Refuse("`%s` can be at most %d characters. Shorten it.", o.Name, longest)
	case o.Kind == YesNo:
		return o.Choose(typed, []string{Yes, No})
	case o.Choices != nil:
		return o.Choose(typed, o.Choices)
	}
	return typed, nil
}

func (o *Option) parseNumber(typed string) (string, error) {
	digits := words.Cut(typed, words.LongestName)
	if label, isLabel := strings.CutPrefix(digits, "#"); isLabel { // a pasted command has the whole of a suggestion
		digits, _, _ = strings.Cut(label, " ")
	}
	number, isNumber := words.Number(digits)
	if !isNumber || number < o.Min || number > o.Max {
		return "", reply.Refuse("`%s` must be a whole number from %d to %d, not “%s”.", o.Name, o.Min, o.Max, words.Cut(typed, 20))
	}
	return strconv.Itoa(number), nil
}

// Choose matches a typed word to one of choices, or refuses it with the ones that would do.
func (o *Option) Choose(typed string, choices []string) (string, error) {
	const fewEnoughToList = 8
	choice, among := words.Choose(typed, choices)
	switch {
	case choice != "":
		return choice, nil
	case len(among) > 0 && len(choices) > fewEnoughToList:
		return "", reply.Refuse("`%s` cannot be “%s”. Did you mean %s?", o.Name, typed, prose.Or(among...))
	case len(choices) > fewEnoughToList:
		return "", reply.Refuse("`%s` cannot be “%s”. Pick one of its suggestions, such as %s.", o.Name, typed, prose.Or(choices[:3]...))
	}
	return "", reply.Refuse("`%s` cannot be “%s”. Choose %s.", o.Name, typed, prose.Or(choices...))
}
