package bot_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"huntbot/bot/discordtest"
	"huntbot/commands/engine"
	"huntbot/store/storetest"
)

// registerIn starts another bot with this DISCORD_GUILD_ID, and waits until it has registered.
func (r *rig) registerIn(server string) {
	r.t.Helper()
	registrations := func() int { return strings.Count(r.log.String(), "commands registered") }
	before := registrations()
	if r.stop != nil {
		r.stop()
	}
	r.config.GuildID = server
	r.launch()
	r.await("a registration", func() bool { return registrations() > before })
}

func (r *rig) wantLists(want string) {
	r.t.Helper()
	var lists []string
	for _, server := range []string{"", "1", "2"} {
		if len(r.Listed(server)) > 0 {
			lists = append(lists, "["+server+"]")
		}
	}
	if got := strings.Join(lists, ""); got != want {
		r.t.Errorf("the lists with commands are %s, want %s", got, want)
	}
}

func TestRegistration(t *testing.T) {
	r := newRig(t)
	r.registerIn("")
	r.logged("client_id=" + discordtest.Application + "&scope=bot+applications.commands&permissions=0")
	if all := r.Registered(); len(all) != 1 || !bytes.Contains(all[0].JSON, []byte(`"contexts":[0,1]`)) {
		t.Errorf("registered: %s", all)
	}
	if hello := r.Hellos()[0]; hello.Intents != 0 {
		t.Errorf("intents: %d", hello.Intents)
	}
	r.registerIn("1")
	if second := r.Registered()[1]; !strings.Contains(second.Path, "/guilds/1/") || bytes.Contains(second.JSON, []byte("contexts")) {
		t.Errorf("registered: %s", second)
	}
}

func TestTheEarlierListIsCleared(t *testing.T) {
	r := newRig(t)
	for _, server := range []string{"", "1", "2", "2", ""} {
		r.registerIn(server)
		r.wantLists("[" + server + "]")
	}
	if puts := len(r.Registered()); puts != 5+3 {
		t.Errorf("five starts with three changes made %d registrations", puts)
	}
}

func TestAListThatThisDatabaseDidNotRegisterIsLeftWithAWarning(t *testing.T) {
	r := newRig(t)
	r.registerIn("")
	storetest.Exec(t, storetest.Raw(t, r.address), "DELETE FROM registrations")
	if _, err := r.engine.AddRegistration(t.Context(), engine.Registration{Application: "another application's"}); err != nil {
		t.Fatal(err)
	}
	r.registerIn("1")
	r.wantLists("[][1]")
	r.logged("start once without DISCORD_GUILD_ID")
	if strings.Contains(r.log.String(), "cannot clear") {
		t.Error("it tried to clear another application's list")
	}
	r.registerIn("")
	r.registerIn("1")
	r.wantLists("[1]")
}

func TestAListIsRememberedUntilItIsGone(t *testing.T) {
	r := newRig(t)
	failIn := func(server string, status int) {
		r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
			fails := strings.Contains(request.URL.Path, "/guilds/"+server+"/")
			if fails {
				discordtest.Refuse(w, status, 0)
			}
			return fails
		})
	}
	r.registerIn("1")
	failIn("1", http.StatusBadRequest)
	r.registerIn("2")
	r.logged("cannot clear the earlier list")
	failIn("2", http.StatusForbidden) // the bot has left that server
	r.registerIn("")
	r.wantLists("[][2]")
	if kept := storetest.Count(t, storetest.Raw(t, r.address), "SELECT COUNT(*) FROM registrations"); kept != 1 {
		t.Errorf("%d lists are remembered", kept)
	}
}

func TestEveryProcessLearnsTheCommandsIDs(t *testing.T) {
	r := newRig(t)
	r.config.ShardCount = 2
	r.config.ShardIDs = []int{1}
	second := r.start().bot
	r.logged("has not registered")
	r.config.ShardIDs = []int{0}
	r.launch()
	r.logged("commands registered")
	for _, listed := range r.Listed("") {
		r.await("the id of "+listed.Name, func() bool {
			here, _ := r.bot.CommandID(listed.Name + " subcommand")
			there, _ := second.CommandID(listed.Name)
			return here == listed.ID && there == listed.ID
		})
	}
	if _, known := second.CommandID("no-such"); known || len(r.Registered()) != 1 {
		t.Errorf("known: %v, after %d registrations", known, len(r.Registered()))
	}
}
