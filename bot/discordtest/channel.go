package discordtest

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"strconv"
	"time"
)

// The kinds of first response.
const (
	posted         = 4
	deferred       = 5
	deferredUpdate = 6
	update         = 7
	autocomplete   = 8
	modal          = 9
)

// answers reports whether this is a first response of a kind.
func (s Sent) answers(kind int) bool {
	return s.IsCallback() && bytes.HasPrefix(s.JSON, []byte(`{"type":`+strconv.Itoa(kind)))
}

// record makes or changes the message that a request is about. The caller has the lock.
func (d *Discord) record(e *Exchange, sent *Sent) {
	switch {
	case sent.answers(posted) || sent.answers(deferred):
		e.original = d.newID(time.Now())
		sent.MessageID = e.original
	case sent.answers(update) || sent.Method == http.MethodPatch:
		sent.MessageID = e.original
		delete(d.picks, e.original)
	case sent.Method == http.MethodDelete:
		delete(d.messages, e.original)
	case !sent.IsCallback():
		sent.MessageID = d.newID(time.Now())
	}
	if sent.MessageID != "" && !d.Forgetful {
		d.messages[sent.MessageID] = append(d.messages[sent.MessageID], *sent)
	}
}

// Current is a message as it now stands. As on Discord, an edit replaces the fields that it has and leaves the rest.
func (d *Discord) Current(m Message) Message {
	var history []Sent
	d.Change(func() { history = d.messages[m.ID] })
	fields := map[string]json.RawMessage{}
	for _, sent := range history {
		var body struct{ Data map[string]json.RawMessage }
		if sent.IsCallback() {
			_ = json.Unmarshal(sent.JSON, &body) // Check reports a body that is not JSON
		} else {
			_ = json.Unmarshal(sent.JSON, &body.Data)
		}
		maps.DeleteFunc(body.Data, func(_ string, value json.RawMessage) bool { return string(value) == "null" })
		maps.Copy(fields, body.Data)
	}
	whole, _ := json.Marshal(fields)
	return Sent{JSON: whole, MessageID: m.ID}.Message()
}

// Post puts a message in the channel as if the bot had sent it some time ago.
func (d *Discord) Post(body string, ago time.Duration) Message {
	sent := Sent{Method: http.MethodPost, JSON: []byte(body)}
	d.Change(func() {
		sent.MessageID = d.newID(time.Now().Add(-ago))
		d.messages[sent.MessageID] = []Sent{sent}
	})
	return sent.Message()
}
