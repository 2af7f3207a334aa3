package bot_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"huntbot/bot/discordtest"
	"huntbot/commands"
	"huntbot/configs"
	"huntbot/store"
	"huntbot/store/storetest"
)

// form waits for a form that has each of wants.
func (r *rig) form(e *discordtest.Exchange, wants ...string) discordtest.Form {
	r.t.Helper()
	sent := r.next(e).Sent
	f := sent.Form()
	for _, want := range append(wants, "Scores") {
		if !strings.Contains(f.Text(), want) {
			r.t.Fatalf("no %q in the form:\n%s\n%s", want, f.Text(), sent.JSON)
		}
	}
	return f
}

func TestJoinRedrawsThePartysCardAndShowsTheSheetInPrivate(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, "party", "[Join]")
	form := r.form(r.Press(ana, card, "Join"), "Join the party").With("Name", "*Brenna*").With("Weapon", "Long bow").
		With("Scores", "STR 18/76", "attack +3").With("Skills", "Hunting", "A net").With("Job", "Hunt")
	sent := r.Submit(ana, form)
	redrawn := r.next(sent, `Hunting: \*Brenna\*`, "[Join]", "[*Brenna*]")
	sheet := r.next(sent, "is saved", "Strength 18", "[Edit]")
	if redrawn.ID != card.ID || !sheet.Private() {
		t.Errorf("got %s and then %s", redrawn.Sent.JSON, sheet.Sent.JSON)
	}
	r.form(r.Press(ana, sheet, "Edit"), "Name: *Brenna*", "[Long bow]", "STR 18, attack +3", "[Hunting][A net]", "Job: [Hunt]")
	r.next(r.Press(discordtest.User{ID: "12", Server: "1"}, sheet, "Edit"), "belongs to Ana")
}

func TestABareHunterSetAndANewcomersButtonOpenTheForm(t *testing.T) {
	r := newRig(t).start()
	r.form(r.Press(gm, r.say(gm, "hunt dice:'99'"), "Save a hunter"))
	longest := strings.Repeat("🏹", 64)
	form := r.form(r.Command(ana, "hunter set")).With("Name", longest).
		With("Scores", "STR 50 DEX 50 CON 50 WIS 50 attack -35 rank 30 PER 50 KNOW 50 LUCK 50")
	if saved := r.next(r.Submit(ana, form), "is saved"); saved.Type != 4 || saved.Private() {
		t.Errorf("got %s", saved.Sent.JSON)
	}
	r.next(r.Submit(ana, r.form(r.Command(ana, "hunter set"), longest, "LUCK 50")), "no change")
}

func TestAJoinThatIsTriedAgainPostsThePartysCardAnew(t *testing.T) {
	r := newRig(t).start()
	form := r.form(r.Press(ana, r.say(gm, "party"), "Join")).With("Name", "Brenna").With("Weapon", "Spear").With("Scores", "wsi 14")
	refusal := r.next(r.Submit(ana, form), "“wsi”", "[Try again]")
	sent := r.Submit(ana, r.form(r.Press(ana, refusal, "Try again"), "Brenna", "[Spear]", "wsi 14").With("Scores", "wis 14"))
	card := r.next(sent, "The party: 1 hunter")
	sheet := r.next(sent, "Spear", "Wisdom 14")
	if !refusal.Private() || card.Private() || card.ID == refusal.ID || !sheet.Private() {
		t.Errorf("got %s and then %s", card.Sent.JSON, sheet.Sent.JSON)
	}
}

func TestAJoinThatWaitsIsPostedForAGMAndLeavesTheCard(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, "party followers:1")
	form := r.form(r.Press(ana, card, "Join")).With("Name", "Brenna").With("Scores", "STR 25")
	waiting := r.next(r.Submit(ana, form), "Strength 25", "[Confirm]")
	if waiting.Private() || strings.Contains(r.Current(card).Text(), "Brenna") {
		t.Errorf("got %s, and the card says:\n%s", waiting.Sent.JSON, r.Current(card).Text())
	}
}

func TestAGMTicksWhoComes(t *testing.T) {
	r := newRig(t).start()
	for i := range 26 {
		r.say(gm, fmt.Sprint("hunter set name:H", i))
	}
	card := r.say(gm, "party")
	refused := r.Tick(ana, card, "H1")
	if reset := r.next(refused); reset.Type != 7 || !r.next(refused, "Only a GM").Private() {
		t.Errorf("the menu was not reset: %s", reset.Sent.JSON)
	}
	if redrawn := r.next(r.Tick(gm, card, "H1", "H2"), "3 hunters", "H1, H2, H25"); redrawn.ID != card.ID {
		t.Errorf("got %s", redrawn.Sent.JSON)
	}
	r.next(r.Tick(gm, r.Current(card)), "everyone is away")
}

func TestAFormOpensWhileWritesWaitAndItsAnswerIsDeferred(t *testing.T) {
	r := newRig(t).start()
	r.say(ana, "hunter set name:Brenna wis:14")
	release := storetest.Stall(t, r.address)
	hunt := r.Command(r.nearlyDue(gm), "hunt")
	r.next(hunt) // it is deferred, and holds the server's lock
	card := r.say(gm, "party")
	sent := r.Submit(r.nearlyDue(ana), r.form(r.Press(ana, card, "Join"), "WIS 14").With("Job", "Fish"))
	waited := r.next(sent)
	release()
	if redrawn := r.next(sent, "Fishing: Brenna"); waited.Type != 6 || redrawn.Sent.Method != http.MethodPatch || redrawn.ID != card.ID {
		t.Errorf("got %s and then a %s", waited.Sent.JSON, redrawn.Sent.Method)
	}
	if sheet := r.next(sent, "job: fish"); !sheet.Private() {
		t.Errorf("got %s", sheet.Sent.JSON)
	}
}

// startWithReadsHeld gives the bot a store whose readers are all taken until release is called, or the test ends.
func (r *rig) startWithReadsHeld() (release func()) {
	db := storetest.Open(r.t, r.address)
	r.engine = commands.New(db, configs.Printed(), rand.NewPCG(1, 2))
	r.start().logged("commands registered")
	held, release := context.WithCancel(r.t.Context())
	const readers = 6
	var busy sync.WaitGroup
	busy.Add(readers)
	for range readers {
		go db.View(context.Background(), func(*store.Tx) error {
			busy.Done()
			<-held.Done()
			return nil
		})
	}
	busy.Wait()
	return release
}

func TestASlowReadOpensNoForm(t *testing.T) {
	r := newRig(t)
	r.config.Deadline = 2 * time.Second
	r.startWithReadsHeld()
	var responses atomic.Int32
	r.interfere(func(http.ResponseWriter, *http.Request) bool {
		responses.Add(1)
		return false
	})
	if note := r.say(ana, "hunter set", "in time to open the form"); note.Type != 4 || !note.Private() {
		t.Errorf("got %s", note.Sent.JSON)
	}
	r.awaitOutcomes("expired", 1)
	if responses.Load() != 1 {
		t.Errorf("it responded %d times", responses.Load())
	}
}

func TestAFormThatIsAskedForLateIsStillGivenTimeToOpen(t *testing.T) {
	r := newRig(t)
	release := r.startWithReadsHeld()
	late := r.Command(delayed(ana, r.config.Deadline*2/3), "hunter set")
	time.AfterFunc(inHand, release)
	r.form(late)
}

func TestALateAnswerToATypedCommandsFormIsDeferredAsACommandIs(t *testing.T) {
	r := newRig(t).start()
	form := r.form(r.Command(ana, "hunter set")).With("Name", "Brenna")
	sent := r.Submit(delayed(ana, r.config.Deadline*2/3), form)
	placeholder := r.next(sent)
	if saved := r.next(sent, "is saved"); placeholder.Type != 5 || saved.ID != placeholder.ID {
		t.Errorf("got %s and then a %s", placeholder.Sent.JSON, saved.Sent.Method)
	}
}

// rejectNextResponse has Discord find fault with one first response.
func (r *rig) rejectNextResponse() {
	r.interfere(onCallback(func(w http.ResponseWriter) {
		r.interfere(nil)
		discordtest.Refuse(w, http.StatusBadRequest, 50035)
	}))
}

func TestARejectedFormSaysWhatToTypeInstead(t *testing.T) {
	r := newRig(t).start()
	r.rejectNextResponse()
	if note := r.say(ana, "hunter set", "Type your values instead"); !note.Private() {
		t.Errorf("got %s", note.Sent.JSON)
	}
	r.awaitOutcomes("simplified", 1)
}

func TestASheetIsShownThoughThePartysNewCardIsRejected(t *testing.T) {
	r := newRig(t).start()
	form := r.form(r.Press(ana, r.say(gm, "party"), "Join")).With("Name", "Brenna").With("Scores", "wsi 14")
	refusal := r.next(r.Submit(ana, form), "[Try again]")
	form = r.form(r.Press(ana, refusal, "Try again")).With("Scores", "wis 14")
	r.rejectNextResponse()
	if sheet := r.next(r.Submit(ana, form), "Wisdom 14"); sheet.Type != 4 {
		t.Errorf("got %s", sheet.Sent.JSON)
	}
}

func TestNoMoreFieldsAreReadThanAFormCanHave(t *testing.T) {
	r := newRig(t).start()
	form := r.form(r.Command(ana, "hunter set")).With("Name", "Brenna")
	form.Fields = slices.Concat(form.Fields, form.With("Name", "Corin").Fields)
	r.next(r.Submit(ana, form), "Brenna")
}

func TestTicksChangeOnlyTheRowsOfTheirOwnMenu(t *testing.T) {
	r := newRig(t).start()
	r.say(gm, "hunter set name:Ash")
	r.say(gm, "hunter set name:Bo")
	components := r.say(gm, "party").Buttons()
	menu := components[len(components)-1]
	const untickAll = `"data":{"component_type":3,"custom_id":%[1]q,"values":[]},"message":{"id":"1","components":[
		{"components":[{"custom_id":%[1]q,"options":[{"value":%[2]q}]}]},
		{"components":[{"custom_id":"another","options":[{"value":%[3]q}]}]}]}`
	fields := fmt.Sprintf(untickAll, menu.CustomID, menu.Options[0].Value, menu.Options[1].Value)
	r.next(r.Raw(gm, discordgo.InteractionMessageComponent, fields))
	r.say(gm, "party", "The party: 1 hunter")
}
