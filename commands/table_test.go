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
	"strings"
	"testing"

	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // -rapid.seed=0 explores afresh
	_ = flag.Set("rapid.checks", "40")
	os.Exit(m.Run())
}

type tester interface {
	Helper()
	Fatalf(string, ...any)
}

// A seat is someone at a table, typing commands as on Discord.
type seat struct {
	t      tester
	engine *call.Engine
	call.Request
}

// A table has a GM, two players, and a manager of another server.
type table struct {
	gm, ana, bo, outsider seat
	address               string
}

func newTable(t testing.TB) table { return tableAt(t, storetest.Address(t)) }

func tableAt(t testing.TB, address string) table {
	engine := commands.New(storetest.Open(t, address), configs.Printed(), rand.NewPCG(1, 2))
	sit := func(server, id, name string, manager bool) seat {
		return seat{t, engine, call.Request{Place: store.Place{Server: server, Channel: "table"}, Caller: call.Caller{ID: id, Name: name, Manager: manager}}}
	}
	return table{sit("1", "10", "Gail", true), sit("1", "1100110011", "Anabel", false), sit("1", "12", "Boris", false), sit("2", "13", "Oscar", true), address}
}

// typing reads "hunt size:2 dice:18,5,3". An underscore in a value is a space.
func (s seat) typing(line string) call.Request {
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

func (s seat) run(request call.Request) answer {
	s.t.Helper()
	r, err := s.engine.Run(context.Background(), request)
	plain := func(text string) string { return reply.Draw(text, reply.Verbatim, reply.Verbatim) }
	if refusal, is := errors.AsType[*reply.Refusal](err); is {
		return answer{Reply: reply.Reply{Buttons: refusal.Buttons}, t: s.t, refused: true, text: plain(refusal.Reason + "\n" + strings.Join(refusal.Details, "\n"))}
	} else if err != nil {
		s.t.Fatalf("%s %v: %v", request.Command, request.Options, err)
	}
	text := r.Outcome + "\n" + r.Body(reply.PlainPen(plain)) + "\n" + strings.Join(r.Footer(), "\n")
	for _, button := range r.Buttons {
		text += "\n[" + button.Label + "]"
	}
	return answer{Reply: r, t: s.t, text: text}
}

func (s seat) try(line string) answer { s.t.Helper(); return s.run(s.typing(line)) }
func (s seat) say(line string) answer { s.t.Helper(); return s.try(line).ok() }

func (s seat) press(on answer, label string) answer {
	s.t.Helper()
	for _, button := range on.Buttons {
		if strings.HasPrefix(button.Label, label) {
			s.Button = button.ID
			return s.run(s.Request)
		}
	}
	s.t.Fatalf("no button %q on:\n%s", label, on.text)
	return answer{}
}

func (s seat) with(file []byte) seat {
	s.Open = func(context.Context, string) (call.Upload, error) {
		return call.Upload{ReadCloser: io.NopCloser(bytes.NewReader(file)), Size: int64(len(file))}, nil
	}
	return s
}

func (s seat) in(channel, parent string) seat {
	s.Channel, s.Parent = channel, parent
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

func (a answer) refusedWith(reason string) {
	a.t.Helper()
	if !a.refused {
		a.t.Fatalf("not refused:\n%s", a.text)
	}
	a.says(reason)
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

type figures struct{ Food, Fresh, Preserved, Carcasses, Butchered, Eaten, Spoiled, Undone, Killed, Wounded int }

func (a answer) figures() (f figures) {
	if a.Result != nil {
		if err := json.Unmarshal(a.Result, &f); err != nil {
			a.t.Fatalf("%v", err)
		}
	}
	return f
}

// killAndWound is dice for one medium animal killed and another wounded.
const killAndWound = "dice:18,5,3,8,6,7,2"

// huntUntil has a player, who cannot type dice, hunt until a reply has all the buttons named.
func (s seat) huntUntil(line string, labels ...string) answer {
	s.t.Helper()
	for range 500 {
		a, all := s.say(line), true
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
