package render

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"huntbot/bot/discordtest"
	"huntbot/commands/reply"
)

var tooLong = strings.Repeat("é", 200)

// asResponse sends nothing, but checks a first response against Discord's limits.
func asResponse[T *Modal | *Message](t *testing.T, kind int, data T) discordtest.Sent {
	t.Helper()
	body, err := json.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	sent := discordtest.Sent{Method: http.MethodPost, Path: "/callback", JSON: fmt.Appendf(nil, `{"type":%d,"data":%s}`, kind, body)}
	if err := discordtest.CheckLimits(sent); err != nil {
		t.Error(err)
	}
	return sent
}

func TestAFormIsCutToDiscordsLimits(t *testing.T) {
	field := reply.Field{Name: "name", Label: tooLong, Hint: tooLong, Example: tooLong, Longest: 64}
	field.Answer = reply.Answer{Was: tooLong, Now: tooLong}
	form := asResponse(t, 9, Form(reply.Form{ID: "id", Title: tooLong, Fields: []reply.Field{field}})).Form()
	for _, id := range []string{form.Fields[0].Input.CustomID, "name=" + tooLong} {
		if name, was := ReadFieldID(id); name != "name" || was != strings.Repeat("é", 94)+"…" {
			t.Errorf("%s is read as %s, which was %s", id, name, was)
		}
	}
}

func TestAMenuOfTicksFitsAndCanBeCleared(t *testing.T) {
	ticks := reply.Button{ID: "id", Label: tooLong, Group: reply.TicksGroup}
	draw := func() []discordtest.Component {
		return asResponse(t, 4, Reply(reply.Reply{Outcome: "The party", Buttons: []reply.Button{ticks}}, nil)).Message().Buttons()
	}
	if menus := draw(); len(menus) > 0 {
		t.Errorf("with no rows, it drew %+v", menus)
	}
	for i := range reply.MostChoices + 1 {
		ticks.Choices = append(ticks.Choices, reply.Choice{Label: tooLong, Value: fmt.Sprint(i), Ticked: true})
	}
	if menu := draw()[0]; menu.MinValues == nil || *menu.MinValues != 0 {
		t.Error("the last row cannot be unticked")
	}
}
