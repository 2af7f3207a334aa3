package engine

import (
	"context"
	"errors"

	"huntbot/commands/reply"
	"huntbot/configs/words"
)

// A Suggestion is one row of autocomplete.
type Suggestion struct{ Label, Value string }

// SuggestFrom ranks plain words for autocomplete.
func SuggestFrom(typed string, choices []string) (suggestions []Suggestion) {
	for _, choice := range words.Suggest(typed, choices) {
		suggestions = append(suggestions, Suggestion{choice, choice})
	}
	return suggestions
}

// MostSuggestions is how many rows of autocomplete Discord shows.
const MostSuggestions = 25

// LongestLabel is the most characters of a suggestion, which an option with autocomplete must accept.
const LongestLabel = 100

// Searched is how many of the latest things to look through for what was typed.
func Searched(typed string) int {
	if typed == "" {
		return MostSuggestions
	}
	return 100
}

// Suggest offers values for the option that is being typed.
func (e *Engine) Suggest(ctx context.Context, request Request, focused string) (suggestions []Suggestion, err error) {
	command := e.byName[request.Command]
	if command == nil {
		return nil, nil
	}
	option := command.Option(focused)
	if option == nil || option.Suggest == nil {
		return nil, nil
	}
	c := &call{engine: e, request: request, command: command}
	err = c.view(ctx, func(in *Input) error {
		in.Typed = typedSoFar(command, request.Options)
		suggestions = option.Suggest(*in, words.UnquoteSoFar(words.Clean(request.Options[focused])))
		suggestions = suggestions[:min(len(suggestions), MostSuggestions)]
		for i := range suggestions {
			suggestions[i].Label = withNames(in.campaign, suggestions[i].Label)
		}
		return nil
	})
	if _, refused := errors.AsType[*reply.Refusal](err); refused {
		return nil, nil // whoever may not use the command is offered nothing
	}
	return suggestions, err
}
