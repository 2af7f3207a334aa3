package commands_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed=0 explores afresh
	_ = flag.Set("rapid.checks", "40")
	debug.SetGCPercent(800) // the heap is so small that collecting it would take a fifth of the time
	os.Exit(m.Run())
}

type tester interface {
	Helper()
	Fatalf(string, ...any)
}

// A seat is someone at a table, typing commands as on Discord.
type seat struct {
	t      tester
	engine *engine.Engine
	engine.Request
}

// A table has a GM, two players, and a manager of another server.
type table struct {
	gm, ana, bo, outsider seat
	address               string
}

func newTable(t testing.TB) table { return tableAt(t, storetest.Address(t)) }

// quickTable is for a test that saves thousands of times, and has no need of the address.
func quickTable(t testing.TB) table {
	return tableOn(t, commands.New(storetest.Quick(t), configs.Printed(), rand.NewPCG(1, 2)), "")
}

func tableAt(t testing.TB, address string) table {
	return tableOn(t, commands.New(storetest.Open(t, address), configs.Printed(), rand.NewPCG(1, 2)), address)
}

func tableOn(t testing.TB, game *engine.Engine, address string) table {
	sit := func(server, id, name string, manager bool) seat {
		s := seat{t: t, engine: game}
		s.Place = store.Place{Server: server, Channel: "table"}
		s.Caller = engine.Caller{ID: id, Name: name, Manager: manager}
		return s
	}
	return table{
		gm:       sit("1", "10", "Gail", true),
		ana:      sit("1", "1100110011", "Anabel", false),
		bo:       sit("1", "12", "Boris", false),
		outsider: sit("2", "13", "Oscar", true),
		address:  address,
	}
}

// elsewhere seats the same people in another server, which is quicker than making another database.
func (t table) elsewhere(server string) table {
	for _, s := range []*seat{&t.gm, &t.ana, &t.bo} {
		s.Server = server
	}
	t.outsider.Server = "outside " + server
	return t
}

// typing reads "hunt size:2 dice:18,5,3". An underscore in a value is a space.
func (s seat) typing(line string) engine.Request {
	request := s.Request
	request.Options = map[string]string{}
	for word := range strings.FieldsSeq(line) {
		if name, value, isOption := strings.Cut(word, ":"); isOption {
			request.Options[name] = strings.ReplaceAll(value, "_", " ")
		} else {
			request.Command = strings.TrimSpace(request.Command + " " + word)
		}
	}
	return request
}

// An answer is a reply or a refusal, as text.
type answer struct {
	reply.Reply
	t       tester
	refused bool
	text    string
}

func (s seat) run(request engine.Request) answer {
	s.t.Helper()
	r, err := s.engine.Run(context.Background(), request)
	if refusal, is := errors.AsType[*reply.Refusal](err); is {
		text := plain(refusal.Reason + "\n" + strings.Join(refusal.Details, "\n"))
		return answer{Reply: reply.Reply{Buttons: refusal.Buttons, Card: refusal.Card}, t: s.t, refused: true, text: text}
	} else if err != nil {
		s.t.Fatalf("%s %v: %v", request.Command, request.Options, err)
	}
	return told(s.t, *r)
}

func plain(text string) string { return reply.Draw(text, reply.Verbatim, reply.Verbatim) }

func told(t tester, r reply.Reply) answer {
	text := r.Headline() + "\n" + r.Body(reply.PlainPen(plain)) + "\n" + strings.Join(r.Footer(), "\n")
	for _, button := range r.Buttons {
		text += "\n[" + button.Label + "]"
	}
	return answer{Reply: r, t: t, text: text}
}

func (s seat) try(line string) answer {
	s.t.Helper()
	return s.run(s.typing(line))
}

func (s seat) say(line string) answer {
	s.t.Helper()
	return s.try(line).ok()
}

func (s seat) press(on answer, label string) answer {
	s.t.Helper()
	on.t = s.t // a card that a test has built has none
	return s.run(s.pressing(on.button(label)))
}

func (s seat) pressing(button reply.Button) engine.Request {
	s.Button = button.ID
	return s.Request
}

func (a answer) button(label string) reply.Button {
	a.t.Helper()
	at := slices.IndexFunc(a.Buttons, func(b reply.Button) bool { return strings.HasPrefix(b.Label, label) })
	if at < 0 {
		a.t.Fatalf("no button %q on:\n%s", label, a.text)
	}
	return a.Buttons[at]
}

func (s seat) with(file []byte) seat {
	s.Open = func(context.Context, string) (engine.Upload, error) {
		return engine.Upload{ReadCloser: io.NopCloser(bytes.NewReader(file)), Size: int64(len(file))}, nil
	}
	return s
}

func (s seat) in(channel, parent string) seat {
	s.Channel = channel
	s.Parent = parent
	return s
}

func (s seat) suggest(line, focused string) string {
	s.t.Helper()
	suggestions, err := s.engine.Suggest(context.Background(), s.typing(line), focused)
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	var labels []string
	for _, suggestion := range suggestions {
		labels = append(labels, suggestion.Label)
	}
	return strings.Join(labels, "\n")
}

func (s seat) export() []byte {
	file := s.say("campaign export").File
	defer file.Discard()
	content, err := io.ReadAll(file.Reader())
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return content
}

func (a answer) ok() answer {
	a.t.Helper()
	if a.refused {
		a.t.Fatalf("refused: %s", a.text)
	}
	return a
}

func (a answer) refusedWith(reason string) answer {
	a.t.Helper()
	if !a.refused || reason == "" {
		a.t.Fatalf("not refused with %q:\n%s", reason, a.text)
	}
	return a.says(reason)
}

func (a answer) says(wants ...string) answer {
	a.t.Helper()
	for _, want := range wants {
		if !strings.Contains(a.text, want) {
			a.t.Fatalf("no %q in:\n%s", want, a.text)
		}
	}
	return a
}

func (a answer) hides(secrets ...string) answer {
	a.t.Helper()
	for _, secret := range secrets {
		if strings.Contains(a.text+string(a.Result), secret) {
			a.t.Fatalf("%q shows in:\n%s\n%s", secret, a.text, a.Result)
		}
	}
	return a
}

func (a answer) private(want bool) answer {
	a.t.Helper()
	if a.ok().Private != want {
		a.t.Fatalf("private is %v for:\n%s", a.Private, a.text)
	}
	return a
}

// result reads one key of a reply's --json result, which must be there.
func result[T any](a answer, key string) (value T) {
	a.t.Helper()
	var all map[string]json.RawMessage
	if json.Unmarshal(a.ok().Result, &all) != nil || json.Unmarshal(all[key], &value) != nil {
		a.t.Fatalf("no %T called %q in %s, for:\n%s", value, key, a.Result, a.text)
	}
	return value
}

func (a answer) figure(key string) int {
	a.t.Helper()
	return result[int](a, key)
}

// has checks figures, written as "fresh=3 day=2".
func (a answer) has(figures string) answer {
	a.t.Helper()
	for pair := range strings.FieldsSeq(figures) {
		key, want, _ := strings.Cut(pair, "=")
		if got := strings.Trim(string(result[json.RawMessage](a, key)), `"`); got != want {
			a.t.Fatalf("%s is %s, want %s, in:\n%s", key, got, want, a.text)
		}
	}
	return a
}

func (a answer) offers(label string) bool {
	return slices.ContainsFunc(a.Buttons, func(b reply.Button) bool { return b.Label == label })
}

// waits checks that an entry was played in public, and waits for a GM with a reason that its card gives.
func (a answer) waits() answer {
	a.t.Helper()
	if !a.private(false).offers("Confirm") || len(a.Held) == 0 {
		a.t.Fatalf("did not wait for a GM:\n%s", a.text)
	}
	return a.says(a.Held...)
}

func (a answer) counts() answer {
	a.t.Helper()
	if a.ok().offers("Confirm") {
		a.t.Fatalf("waits for a GM:\n%s", a.text)
	}
	return a
}

// killAndWound is dice for one medium animal killed and another wounded.
const killAndWound = "dice:18,5,3,8,6,7,2"

// huntUntil has a player, who cannot type dice, hunt until a reply has all the buttons named.
func (s seat) huntUntil(line string, labels ...string) answer {
	s.t.Helper()
	for range 500 {
		a := s.say(line)
		all := true
		for _, label := range labels {
			all = all && strings.Contains(a.text, "["+label+"]")
		}
		if all {
			return a
		}
	}
	s.t.Fatalf("%s never gave %v", line, labels)
	return answer{}
}
