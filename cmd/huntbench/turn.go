package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"huntbot/bot/discordtest"
)

// A turn is one GM's go in their server. Its number counts the turns of a load.
type turn struct {
	*process
	user   discordtest.User
	number int
}

// idOf is the id of a server, and of its one channel and GM.
func idOf(server int) string { return strconv.Itoa(100_000_000_000_000_000 + server) }

func (p *process) gm(server int) turn {
	id := idOf(server)
	return turn{process: p, user: discordtest.User{ID: id, Name: "Brenna", Server: id, Channel: id, Manager: true}}
}

func (t turn) say(line string) discordtest.Sent { return t.await(t.Command(t.user, line)) }

func (t turn) sayf(format string, values ...any) discordtest.Sent {
	return t.say(fmt.Sprintf(format, values...))
}

func (t turn) press(on discordtest.Message, label string) discordtest.Sent {
	return t.await(t.Press(t.user, on, label))
}

// await waits for an answer, and fails the run if it is a refusal.
func (t turn) await(exchange *discordtest.Exchange) discordtest.Sent {
	sent := answerTo(exchange)
	if !accepted(sent) {
		t.fail(string(sent.JSON))
	}
	return sent
}

// beRefused fails the run unless the line is refused for that reason.
func (t turn) beRefused(line, reason string) {
	sent := answerTo(t.Command(t.user, line))
	if accepted(sent) || !bytes.Contains(sent.JSON, []byte(reason)) {
		t.fail("not refused: " + string(sent.JSON))
	}
}

// accepted tells an answer from a refusal, which is private plain text. So are the answers to an import and a deletion.
func accepted(sent discordtest.Sent) bool {
	publicText := sent.IsCallback() && holds(sent, `"content"`) && !holds(sent, `"flags":64`)
	if holds(sent, `{"type":9,`) { // a form
		return true
	}
	return holds(sent, `"embeds"`) || holds(sent, `"choices"`) || publicText || holds(sent, " is imported") || holds(sent, " is deleted")
}

func holds(sent discordtest.Sent, text string) bool { return bytes.Contains(sent.JSON, []byte(text)) }

// answerTo waits past any deferral, and past a card that only lost its used buttons.
func answerTo(exchange *discordtest.Exchange) discordtest.Sent {
	defer exchange.Expire()
	for {
		sent, came := exchange.Next(time.Minute)
		if !came || accepted(sent) || holds(sent, `"content"`) {
			return sent
		}
	}
}

func (t turn) export() []byte {
	return t.say("campaign export").Files["huntbot-campaign.jsonl.gz"]
}

func (t turn) deleteCampaign() { t.press(t.say("campaign delete").Message(), "Delete") }

// pick varies a load: it goes round the choices, at a pace that other lengths of list do not share.
func (t turn) pick(choices ...string) string { return choices[t.number%len(choices)] }

func (t turn) place() string {
	terrain := t.pick("forest", "hills", "plains", "mountains", "swamp")
	season := t.pick("spring", "summer", "autumn", "winter")
	return "terrain:" + terrain + " season:" + season
}

func (t turn) sheet() string {
	weapon := t.pick("long-bow", "short-bow", "sling")
	return fmt.Sprintf("weapon:%s proficiency:%d wis:%d ac5:%d", weapon, t.number%2, 7+t.number%11, 9+t.number%7)
}

var (
	optionName = regexp.MustCompile(`(\w+):`)
	quotedWord = regexp.MustCompile(`('[^']*'|\S)+`)
)

// runInTerminal respells a line's options as flags. Each server's export has a file of its own.
func (t turn) runInTerminal(line string) {
	export := t.user.Server + ".gz"
	if strings.HasPrefix(line, "campaign export") {
		os.Remove(filepath.Join(t.folder, export))
	}
	var args []string
	for _, word := range quotedWord.FindAllString(optionName.ReplaceAllString(line, "--$1="), -1) {
		args = append(args, strings.NewReplacer("'", "", "export.gz", export).Replace(word))
	}
	command := exec.Command(t.binary, append(args, "--server", t.user.Server)...)
	command.Dir = t.folder
	command.Env = []string{"DATABASE_URL=" + database}
	if output, err := command.CombinedOutput(); err != nil {
		t.fail(string(output))
	}
}
