package bot_test

import (
	"bytes"
	"fmt"
	"image/png"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/discordtest"
	"huntbot/commands"
	"huntbot/configs"
	"huntbot/store/storetest"
)

func TestAPartyHuntsPursuesAcrossARestartAndButchers(t *testing.T) {
	r := newRig(t).start()
	r.say(ana, "hunter set name:Brenna wis:15 proficiency:1")
	r.say(gm, "hunter set name:Corin")
	hunt := r.say(gm, "forage-hunt game:deer dice:'18 9 5 3 8 6 2'", "50 - 5 for company", "[Long shot]")
	if hunt.Content != "The party kills a deer and wounds another" || hunt.Private() {
		t.Errorf("with embeds off: %q", hunt.Content)
	}
	r.stop()
	r.engine = commands.New(storetest.Open(t, r.address), configs.Printed(), rand.NewPCG(3, 4))
	r.start()

	if card := r.next(r.Press(ana, hunt, "Close in"), "d4", "[Butcher"); strings.Contains(card.Text(), "Long shot") || card.Type != 7 {
		t.Errorf("the used buttons are still there:\n%s", card.Text())
	}
	r.next(r.Press(ana, hunt, "Butcher"), "Brenna butchers a deer", "Larder now")
}

func TestEveryCommandAndSuggestionIsAValidPayload(t *testing.T) {
	r := newRig(t).start()
	r.say(gm, "hunt attempts:2 dice:'18 5 3 8 6 7 2 18 6 1 7 1'")
	for _, command := range commands.All {
		for _, declared := range command.Options {
			o := declared.Declaration()
			if o.Suggest != nil && r.say(gm, command.Name+" "+o.Name+":…").Type != 8 {
				t.Errorf("/%s %s did not autocomplete", command.Name, o.Name)
			}
			if command.Name == "help" {
				for _, topic := range o.Choices {
					if len(r.say(ana, "help topic:"+topic).Sent.Files) > 0 {
						t.Errorf("the topic %s does not fit in a message", topic)
					}
				}
			}
		}
		r.say(gm, command.Name)
	}
	r.say(gm, "log show entry:abc…")
	r.say(gm, "log show entry:1…", "#1 ")
	if log := r.log.String(); strings.Contains(log, `"error"`) {
		t.Error(log)
	}
}

func TestTheLargestExpeditionLosesNoDie(t *testing.T) {
	r := newRig(t).start()
	var names []string
	for i := range 20 {
		names = append(names, fmt.Sprintf("%s%02d", strings.Repeat("*", 62), i))
	}
	everyShotHits := strings.Repeat("1 1 6 6 "+strings.Repeat("9 ", 12), 180)
	line := fmt.Sprintf("forage-hunt hunters:'%s' split:alone attempts:24 dice:'%s'", strings.Join(names, ","), everyShotHits)
	m := r.say(gm, line, "person-days")
	press := r.Press(ana, m, "Dice")
	account := string(r.next(press, "The attached file has it all").Sent.Files["full-account.txt"])
	searches := strings.Count(account, " d100 ")
	shots := strings.Count(account, " 9*")
	if searches != 480 || shots != 180*12 {
		t.Errorf("the full account has %d searches and %d typed shots", searches, shots)
	}
	r.pick(gm, m, "#1", "is waiting", "[Close in]")
}

func TestNamesStayText(t *testing.T) {
	r := newRig(t).start()
	unescaped := regexp.MustCompile(`\\(.)`)
	for name, drawn := range map[string]string{
		"@everyone": `\@everyone`, "Bo<@123>": `Bo\<@123>`, "**Bo": `\*\*Bo`, "[a](https://example.com)": `\[a\](https\://example.com)`,
		"```": "\\`\\`\\`", "# Big": `\# Big`, "> q": `\> q`, `back\`: `back\\`, "1. first": `1\. first`, "||spoiler||": `\|\|spoiler\|\|`,
		"discord.gg/abc": `discord\.gg/abc`, "Discord.com/invite/a": `Discord\.com/invite/a`, "discord.gift/a": `discord\.gift/a`,
		"St.John": "St.John",
	} {
		reply := r.say(gm, "hunt dice:99 hunter:'"+name+"'")
		refusal := r.say(gm, "hunt weapon:dart hunter:'"+name+"'")
		for _, m := range []discordtest.Message{reply, refusal} {
			if !strings.HasPrefix(m.Content, drawn+" ") || !strings.HasPrefix(unescaped.ReplaceAllString(m.Content, "$1"), name) {
				t.Errorf("%s is drawn as %s", name, m.Content)
			}
		}
	}
	r.say(discordtest.User{ID: "7", Name: "\x1b[31m\x021\x02\u202eEve", Server: "1"}, "hunt", `\[31m1Eve`)
}

func TestDirectMessagesAndThreads(t *testing.T) {
	r := newRig(t).start()
	r.say(discordtest.User{ID: "11", Name: "Ana"}, "hunt dice:99", "Ana finds no game", "#1")
	r.say(gm, "campaign use name:North")
	r.say(gm, "campaign set climate:subarctic")
	thread := ana
	thread.Channel = "6"
	thread.Parent = ana.Channel
	r.say(thread, "hunt", "Subarctic")

	// The stand-in gives every channel a category with the id 2, which is not a parent to inherit from.
	category := gm
	category.Channel = "2"
	other := ana
	other.Channel = "8"
	r.say(category, "campaign use name:North")
	r.say(other, "hunt", "Temperate")
}

func TestTwiceActsOnce(t *testing.T) {
	r := newRig(t).start()
	delivery := r.Command(gm, "hunt "+killAndWound).Deliver()
	hunt := r.next(delivery)
	r.logged(`"outcome":"duplicate"`)
	anasPress := r.Press(ana, hunt, "Butcher")
	gmsPress := r.Press(gm, hunt, "Butcher")
	toAna := r.next(anasPress)
	toGM := r.next(gmsPress)
	if toAna.Private() == toGM.Private() || r.entries() != 2 {
		t.Errorf("%d entries after:\n%s\nand:\n%s", r.entries(), toAna.Text(), toGM.Text())
	}
}

func TestOddInteractionsAreAnswered(t *testing.T) {
	r := newRig(t).start()
	for kind, fields := range map[discordgo.InteractionType]string{
		2: `"data":{"name":"hunt","type":1,"options":[{"name":"attempts","type":4,"value":{"odd":true}}]}`,
		3: `"data":{"component_type":2,"custom_id":"x/y"},` +
			`"message":{"id":"1","components":[{"type":17,"id":1,"components":[{"type":10,"content":"x"}]}]}`,
		4: `"data":{"name":["not","a","name"]}`,
		5: `"data":{"custom_id":"modal","components":[{"type":18,"component":{"type":4}}]}`,
	} {
		if !r.next(r.Raw(ana, kind, fields)).Private() {
			t.Errorf("kind %d was not refused", kind)
		}
	}
	r.say(ana, "snare", "no such command")
}

func TestFiles(t *testing.T) {
	r := newRig(t).start()
	odds := r.say(ana, "odds size:5 chart:true", "In pairs")
	chart, err := png.Decode(bytes.NewReader(odds.Sent.Files["odds.png"]))
	if err != nil || chart.Bounds().Dx() < 400 {
		t.Errorf("the chart: %v", err)
	}
	rules := r.say(gm, "campaign rules").Sent.Files["huntbot-rules.yaml"]
	edited := bytes.Replace(rules, []byte("minutes: 40"), []byte("minutes: 45"), 1)
	r.say(gm, "campaign rules file:"+r.Upload(edited), "1 change", "wsg.minutes: 45, was 40")
	refusal := r.say(gm, "campaign rules file:"+r.Upload([]byte(strings.Repeat("wgs: 1\n", 150))), "150 mistakes")
	if !bytes.Contains(refusal.Sent.Files["details.txt"], []byte("line 150")) {
		t.Error("not every mistake is listed")
	}
	export := r.say(gm, "campaign export")
	if !export.Private() {
		t.Error("the export is public")
	}
	elsewhere := gm
	elsewhere.Server = "2"
	r.say(elsewhere, "campaign import file:"+r.Upload(export.Sent.Files["huntbot-campaign.jsonl.gz"]), "imported")
	r.say(elsewhere, "hunt", "45 min")
}

func TestAttachmentsComeOnlyFromDiscord(t *testing.T) {
	r := newRig(t).start()
	stranger := discordtest.Start()
	defer stranger.Close()
	var visits atomic.Int32
	stranger.Change(func() {
		stranger.Interfere = func(http.ResponseWriter, *http.Request) bool {
			visits.Add(1)
			return true
		}
	})
	r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
		if request.URL.Path == "/moved" {
			http.Redirect(w, request, stranger.URL, http.StatusFound)
		}
		return request.URL.Path == "/moved"
	})
	for _, url := range []string{stranger.URL + "/rules.yaml", r.URL + "/moved"} {
		r.say(gm, "campaign rules file:"+url, "could not be fetched")
	}
	if visits.Load() > 0 {
		t.Error("the bot fetched from another origin")
	}
}
