package campaign

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/commands/saved"
	"huntbot/configs"
	"huntbot/store"
)

var (
	ruleKey   = engine.NewText(engine.Option{Name: "key", Help: "Which rule, such as larder.keeps_days", Max: 300, Suggest: suggestKeys})
	ruleValue = engine.NewText(engine.Option{
		Name: "value", Help: "What it becomes; leave it out to see what it is", Max: 2000, Suggest: suggestValues,
	})
	resetRule = engine.NewFlag(engine.Option{Name: "reset", Help: "Drop this campaign's house rule for that key"})

	ruleCommand = &engine.Command{
		Name:              "campaign rule",
		Summary:           "Change one house rule, and keep the others",
		Access:            engine.GM,
		Options:           []engine.Declared{ruleKey, ruleValue, resetRule},
		IgnoresHouseRules: true,
		Lane:              engine.LongJobs,
		Runs:              houseRule,
	}
)

// nowMark sets a suggested key apart from its value.
const nowMark = " (now "

func keyIn(typed string) string {
	key, _, _ := strings.Cut(typed, nowMark)
	return key
}

func suggestKeys(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	for _, key := range in.Book.SuggestKeys(keyIn(typed)) {
		suggestion := engine.Suggestion{Label: key, Value: key}
		if _, value, found := in.Book.ValueOf(key); found && len(key+nowMark+value) < engine.LongestLabel {
			suggestion.Label += nowMark + value + ")"
		}
		suggestions = append(suggestions, suggestion)
	}
	return suggestions
}

func suggestValues(in engine.Input, typed string) (suggestions []engine.Suggestion) {
	for _, value := range in.Book.SuggestValues(keyIn(ruleKey.Value(in.Typed)), typed) {
		suggestions = append(suggestions, engine.Suggestion{Label: value, Value: value})
	}
	return suggestions
}

func houseRule(ctx context.Context, job engine.Job) (reply.Reply, error) {
	key := keyIn(ruleKey.Value(job.Typed))
	switch {
	case key == "":
		return reply.Reply{}, reply.Refuse("Say which rule, with `key`. Type a word such as meat or fish, and pick from the suggestions.")
	case ruleValue.In(job.Typed) && resetRule.On(job.Typed):
		return reply.Reply{}, reply.Refuse("Give either `value` or `reset`.")
	case ruleValue.In(job.Typed) || resetRule.On(job.Typed):
		return changeRule(ctx, job, key)
	}
	return job.Read(func(in engine.Input, _ *store.Campaign) (reply.Reply, error) { return showRule(in, key) })
}

// changeRule works between two transactions, since every server's writes would wait for a long one.
func changeRule(ctx context.Context, job engine.Job, key string) (reply.Reply, error) {
	before, err := rulesInForce(job)
	if err != nil {
		return reply.Reply{}, err
	}
	var book *configs.Book
	var kept []byte
	err = job.OnRulesFile(ctx, len(before.kept), func() (err error) {
		if resetRule.On(job.Typed) {
			book, kept, err = job.HostBook.Unset([]byte(before.kept), key)
		} else {
			book, kept, err = job.HostBook.Set([]byte(before.kept), key, ruleValue.Value(job.Typed))
		}
		return err
	})
	// Even a refusal waits for the transaction, where a second delivery finds the first one's reply.
	return job.Change(func(in engine.Input, campaign *store.Campaign) (reply.Reply, error) {
		mistakes, mistaken := errors.AsType[configs.Mistakes](err)
		switch {
		case mistaken:
			return reply.Reply{}, listing(mistakes, reply.Refuse("That rule cannot be changed so, and the rules are as they were."))
		case err != nil:
			return reply.Reply{}, err
		case saved.HouseRules(campaign) != before.kept:
			return reply.Reply{}, reply.Refuse("The house rules changed just now, so this one was not set. Send it again.")
		}
		saved.SetHouseRules(campaign, string(kept))
		job.CacheRules(string(kept), book)
		return tellRule(key, in.Book, book), nil
	})
}

func showRule(in engine.Input, key string) (reply.Reply, error) {
	if in.Misfit != nil {
		return reply.Reply{}, in.Misfit
	}
	path, value, found := in.Book.ValueOf(key)
	if !found {
		const cure = "Pick one from the suggestions for `key`, and give its `value`."
		return reply.Reply{}, reply.Refuse("There is no rule called “%s”. "+cure, key)
	}
	return reply.Reply{
		Outcome: fmt.Sprintf("%s is %s", path, value),
		Next:    []string{reply.Text("Give a `value` to change it.")},
		Result:  reply.ResultOf(ruleResult{Key: path, Value: value, Was: value}),
		Logging: reply.Unlogged,
	}, nil
}

type ruleResult struct {
	Key     string `json:"key"`
	Value   string `json:"value"`
	Was     string `json:"was"`
	Changes int    `json:"changes"`
}

func tellRule(key string, before, after *configs.Book) reply.Reply {
	changes := after.ChangesFrom(before)
	oldPath, was, _ := before.ValueOf(key)
	newPath, value, _ := after.ValueOf(key)
	result := ruleResult{Key: cmp.Or(newPath, oldPath, key), Value: value, Was: was, Changes: len(changes)}
	r := reply.Reply{Result: reply.ResultOf(result), Next: []string{reply.Text("`/undo` takes it back.")}}
	switch len(changes) {
	case 0:
		r.Outcome = fmt.Sprintf("House rule: %s stays %s", result.Key, cmp.Or(value, "as it was"))
	case 1:
		r.Outcome = "House rule for " + engine.SayRule(changes[0])
		r.Caption = []string{"key " + changes[0].Path}
	default:
		r.Outcome = "House rule: " + result.Key
		r.Sections = []reply.Section{listChanges("", changes, configs.Change.String)}
	}
	return r
}
