package discordtest

import (
	"encoding/json"
	"net/http"
	"slices"
	"time"
)

// A Listed command is one that the application has registered.
type Listed struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Listed gives a server's own list of commands, or for "" the global list.
func (d *Discord) Listed(server string) (all []Listed) {
	d.Change(func() { all = d.lists[server] })
	return all
}

// Registered lists each bulk registration of commands.
func (d *Discord) Registered() (all []Sent) {
	d.Change(func() { all = d.registered })
	return all
}

// register replaces a list. A command that was in it before keeps its id.
func (d *Discord) register(w http.ResponseWriter, r *http.Request) {
	sent := d.read(r)
	var commands []Listed
	if json.Unmarshal(sent.JSON, &commands) != nil {
		Refuse(w, http.StatusBadRequest, invalidBody)
		return
	}
	d.Change(func() {
		before := d.lists[r.PathValue("server")]
		for i, command := range commands {
			commands[i].ID = d.newID(time.Now())
			if at := slices.IndexFunc(before, func(old Listed) bool { return old.Name == command.Name }); at >= 0 {
				commands[i].ID = before[at].ID
			}
		}
		d.lists[r.PathValue("server")] = commands
		d.registered = append(d.registered, sent)
	})
	d.list(w, r)
}

func (d *Discord) list(w http.ResponseWriter, r *http.Request) {
	_ = json.NewEncoder(w).Encode(append([]Listed{}, d.Listed(r.PathValue("server"))...)) // the bot may have hung up
}
