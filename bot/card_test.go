package bot_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"huntbot/bot/discordtest"
	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store/storetest"
)

func labels(m discordtest.Message) string {
	var all []string
	for _, button := range m.Buttons() {
		all = append(all, button.Label)
	}
	return strings.Join(all, ", ")
}

func (r *rig) wantButtons(card discordtest.Message, want string) {
	r.t.Helper()
	if got := labels(r.Current(card)); got != want {
		r.t.Errorf("the card's buttons are %q, not %q", got, want)
	}
}

// add presses a button that must add to its card, and gives the card as it then stands.
func (r *rig) add(from discordtest.User, card discordtest.Message, label string, wants ...string) discordtest.Message {
	r.t.Helper()
	m := r.next(r.Press(from, card, label), wants...)
	if m.Type != 7 || m.Content == "" || m.ID != card.ID {
		r.t.Fatalf("%s did not add to its card: %s", label, m.Sent.JSON)
	}
	return r.Current(card)
}

// postAnew presses a button that must change only its card's buttons, and gives the follow-up.
func (r *rig) postAnew(from discordtest.User, card discordtest.Message, label string, wants ...string) discordtest.Message {
	r.t.Helper()
	before := r.Current(card)
	press := r.Press(from, card, label)
	first := r.next(press)
	after := r.Current(card)
	before.Components = nil
	after.Components = nil
	if first.Type != 7 || before.Text() != after.Text() || !slices.Equal(before.Attachments, after.Attachments) {
		r.t.Fatalf("%s did not only trim its card: %s", label, first.Sent.JSON)
	}
	m := r.next(press, wants...)
	if m.Sent.Method != http.MethodPost {
		r.t.Fatalf("%s was followed by a %s", label, m.Sent.Method)
	}
	return m
}

// restate presses a button that must change its card's words, and gives the follow-up.
func (r *rig) restate(from discordtest.User, card discordtest.Message, label, cardSays string) discordtest.Message {
	r.t.Helper()
	press := r.Press(from, card, label)
	r.next(press, cardSays)
	return r.next(press)
}

// secondKill hunts until closing in finishes the wounded deer, and gives that card and the hunt's number.
func (r *rig) secondKill() (discordtest.Message, int) {
	r.t.Helper()
	for range 200 {
		card := r.add(gm, r.say(gm, deerHunt), "Close in")
		if strings.Count(labels(card), "Butcher") == 2 {
			return card, r.entries() - 1
		}
	}
	r.t.Fatal("no pursuit made a kill")
	return discordtest.Message{}, 0
}

func TestATurnIsOneMessage(t *testing.T) {
	r := newRig(t).start()
	hunt := r.say(gm, deerHunt, "23%")
	card := r.add(ana, hunt, "Butcher", "#2", "Larder", "23%")
	if card.Content != hunt.Content {
		t.Errorf("butchering changed the headline to %q", card.Content)
	}
	card = r.add(gm, card, "Let it go", "#2", "#3")
	if strings.Contains(card.Text(), "23%") || !strings.HasPrefix(card.Content, hunt.Content) || card.Content == hunt.Content {
		t.Errorf("after the deer was let go:\n%s", card.Text())
	}
	r.say(gm, "larder adjust preserved:700")
	card = r.add(ana, card, "Skin", "#2", "#3", "#5", " 70")
	if strings.Count(card.Text(), "Larder") != 1 {
		t.Errorf("the larder is not there once:\n%s", card.Text())
	}
	r.wantButtons(card, "Hunt again, Preserve")
	if single := r.say(ana, "log show entry:1"); single.Content != hunt.Content || strings.Contains(single.Text(), "butchers") {
		t.Errorf("the log shows:\n%s", single.Text())
	}
	r.postAnew(gm, card, "Hunt again")
	r.wantButtons(card, "Preserve")
}

func TestASecondKillsButtonsAreToldApart(t *testing.T) {
	r := newRig(t).start()
	card, hunt := r.secondKill()
	r.wantButtons(card, fmt.Sprintf("Butcher #%[1]d, Skin #%[1]d, Butcher #%[2]d, Skin #%[2]d, Hunt again", hunt, hunt+1))
	card = r.add(ana, card, fmt.Sprintf("Butcher #%d", hunt+1))
	card = r.add(ana, card, "Butcher")
	r.wantButtons(card, fmt.Sprintf("Skin #%d, Skin #%d, Hunt again, Preserve", hunt, hunt+1))
	if strings.Count(card.Text(), "butchers") != 2 || strings.Count(card.Text(), "Larder") != 1 {
		t.Errorf("after both were butchered:\n%s", card.Text())
	}

	// The log shows the pursuit alone, and that message is a card of its own.
	shown := r.add(ana, r.say(ana, fmt.Sprintf("log show entry:%d", hunt+1)), "Skin")
	r.wantButtons(shown, "")
}

func TestACardOffersEachWaitingAnimalOnce(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, threeWounded, "[#1: ", "[#1 (2nd)")
	card = r.add(gm, card, "Let it go", "[Let it go]")
	if strings.Count(card.Text(), "[#1: ") != 1 || strings.Contains(card.Text(), "[#1 (2nd)") {
		t.Errorf("with two left:\n%s", card.Text())
	}
	r.add(gm, r.add(gm, card, "Let it go"), "Let it go", "#2", "#3", "#4")
	r.wantButtons(card, "Butcher, Skin, Hunt again, Dice")
}

// pick picks a row of a card's menu, which must reset the menu and leave the card as it is. It gives the follow-up.
func (r *rig) pick(from discordtest.User, card discordtest.Message, label string, wants ...string) discordtest.Message {
	r.t.Helper()
	m := r.postAnew(from, card, label, wants...)
	if now := r.Current(card); now.Text() != card.Text() {
		r.t.Fatalf("picking %s changed the card to:\n%s", label, now.Text())
	}
	return m
}

func TestTheSameRowOfAMenuCanBePickedAgain(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, threeWounded)
	r.pick(gm, card, "#1: ", "is waiting")
	r.pick(delayed(gm, r.config.Deadline*2/3), card, "#1: ", "is waiting")

	release := storetest.Stall(t, r.address)
	slow := r.Press(r.nearlyDue(gm), card, "#1: ")
	r.next(slow)
	release()
	r.next(slow, "is waiting")

	r.say(gm, "undo entry:1")
	if !r.pick(gm, card, "#1: ", "was undone").Private() {
		t.Error("the refusal is public")
	}
	r.pick(gm, card, "#1: ", "was undone")
}

func TestACardWithHiddenEmbedsIsNotAddedTo(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, deerHunt)
	card.Flags = 4
	r.postAnew(ana, card, "Butcher", "butchers", "Larder")
	r.postAnew(gm, card, "Let it go", "deer")
	r.wantButtons(card, "Skin, Hunt again")
}

func TestTheResultIsPostedAnewIfItsCardIsDeletedMeanwhile(t *testing.T) {
	r := newRig(t).start()
	card := r.say(gm, deerHunt)
	r.interfere(func(w http.ResponseWriter, request *http.Request) bool {
		if request.Method == http.MethodPatch {
			discordtest.Refuse(w, http.StatusNotFound, 10008)
		}
		return request.Method == http.MethodPatch
	})
	press := r.Press(delayed(ana, r.config.Deadline*2/3), card, "Butcher")
	r.next(press)
	if m := r.next(press, "butchers"); m.Sent.Method != http.MethodPost || m.Private() {
		t.Errorf("the result was a %s of %s", m.Sent.Method, m.Sent.JSON)
	}
}

func TestACardDropsWhatTypedCommandsHaveSettled(t *testing.T) {
	r := newRig(t).start()
	hunt := r.say(gm, deerHunt, "23%")
	r.say(gm, "track wounded action:let-go")
	r.say(gm, "skin")
	if card := r.add(ana, hunt, "Butcher"); strings.Contains(card.Text(), "23%") {
		t.Errorf("it still offers the deer:\n%s", card.Text())
	}
	r.wantButtons(hunt, "Hunt again, Preserve")
}

func TestPressesAtOnceAreAllShown(t *testing.T) {
	r := newRig(t).start()
	for range 10 {
		hunt := r.say(gm, deerHunt)
		var presses []*discordtest.Exchange
		for _, label := range []string{"Butcher", "Hunt again", "Skin", "Let it go"} {
			presses = append(presses, r.Press(gm, hunt, label))
		}
		for _, press := range presses {
			r.next(press)
		}
		r.wantButtons(hunt, "Preserve")
		if card := r.Current(hunt); !strings.Contains(card.Text(), "butchers") || !strings.Contains(card.Text(), "skins") {
			t.Fatalf("a press was overwritten:\n%s", card.Text())
		}
	}
}

func TestASlowUpdateHoldsUpOnlyItsOwnCard(t *testing.T) {
	r := newRig(t).start()
	slow := r.say(gm, deerHunt)
	other := r.say(gm, deerHunt)
	held := make(chan struct{})
	release := make(chan struct{})
	r.logged("commands registered")
	r.interfere(func(http.ResponseWriter, *http.Request) bool {
		r.interfere(nil)
		close(held)
		<-release
		return false
	})
	first := r.Press(gm, slow, "Butcher")
	<-held
	second := r.Press(r.nearlyDue(gm), slow, "Skin")
	r.add(gm, other, "Skin")
	waited := r.next(second)
	close(release)
	r.next(first, "butchers")
	if m := r.next(second, "butchers", "skins"); waited.Type != 6 || m.Sent.Method != http.MethodPatch || m.ID != slow.ID {
		t.Errorf("the second press got %s and then a %s", waited.Sent.JSON, m.Sent.Method)
	}
}

func TestAFullCardOnlyLosesItsButton(t *testing.T) {
	r := newRig(t)
	r.config.CardHeight = 0 // the real one
	r.start()
	r.add(ana, r.say(gm, "hunt game:hare dice:'1 2 1 9'"), "Butcher")
	var names []string
	for i := range 8 {
		names = append(names, "Hunter"+strconv.Itoa(i))
	}
	everyShotHits := strings.Repeat("1 1 6 6 "+strings.Repeat("9 ", 12), 24)
	full := r.say(gm, fmt.Sprintf("forage-hunt hunters:%s split:alone attempts:3 dice:'%s'", strings.Join(names, ","), everyShotHits))
	r.postAnew(gm, full, "Butcher", "butchers")
	if strings.Contains(labels(r.Current(full)), "Butcher") {
		t.Error("the used button is still there")
	}
}

func TestACardsAgeIsByDiscordsClock(t *testing.T) {
	r := newRig(t)
	r.Skew = -72 * time.Hour
	r.start()
	hunt := r.say(gm, deerHunt)
	r.Change(func() { r.Skew += 9 * time.Minute })
	r.add(gm, hunt, "Skin")
	r.Change(func() { r.Skew += 2 * time.Minute })
	r.postAnew(gm, hunt, "Let it go", "deer")
	r.Change(func() { r.Skew = 0 })
	if r.postAnew(ana, hunt, "Butcher", "butchers", "Larder").Private() {
		t.Error("the result is private")
	}
	r.wantButtons(hunt, "Hunt again")
}

func TestACardOfTheFirstRelease(t *testing.T) {
	r := newRig(t)
	released, err := os.ReadFile("../commands/testdata/formats/v1.db")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "released.db")
	if err := os.WriteFile(path, released, 0o600); err != nil {
		t.Fatal(err)
	}
	r.engine = commands.New(storetest.Open(t, path), configs.Printed(), rand.NewPCG(1, 2))
	r.start()
	const body = `{"content":"Brenna kills a deer and wounds another","embeds":[{"description":"as it was"}],
		"attachments":[{"filename":"full-account.txt"}],"components":[{"type":1,"components":[
		{"type":2,"label":"Let it go","custom_id":"%[1]s/5/quarry/1"},{"type":2,"label":"Butcher","custom_id":"%[1]s/5/butcher/2"}]}]}`
	message := fmt.Sprintf(body, strconv.FormatInt(2168067223403281460, 36))

	old := r.Post(message, 72*time.Hour)
	r.postAnew(gm, old, "Butcher", "butchers")
	r.wantButtons(old, "Close in, Let it go, Hunt again")

	fresh := r.add(gm, r.Post(message, time.Minute), "Let it go", "the wait pays off", "#14")
	if strings.Contains(fresh.Text(), "23%") {
		t.Errorf("it still offers the deer:\n%s", fresh.Text())
	}
	r.wantButtons(fresh, "Hunt again")
}

func TestAPressAfterAnUndo(t *testing.T) {
	r := newRig(t).start()
	card := r.add(ana, r.say(gm, deerHunt), "Butcher")
	r.say(gm, "undo")
	card = r.add(ana, card, "Skin", "[Butcher]")
	if strings.Contains(card.Text(), "butchers") || strings.Contains(card.Text(), "Larder") {
		t.Errorf("the undone entry is still there:\n%s", card.Text())
	}
	r.say(gm, "undo")
	r.say(gm, "undo entry:1")
	if !r.postAnew(ana, card, "Butcher", "was undone").Private() {
		t.Error("the refusal is public")
	}
	r.wantButtons(card, "")

	card, hunt := r.secondKill()
	r.say(gm, "undo")
	press := r.Press(gm, card, fmt.Sprintf("Skin #%d", hunt+1))
	r.next(press, "23%")
	if !r.next(press, "was undone").Private() {
		t.Error("the refusal is public")
	}
	r.wantButtons(card, "Close in, Let it go, Butcher, Skin, Hunt again")
}

func TestADeferredPress(t *testing.T) {
	r := newRig(t).start()
	hunt := r.say(gm, deerHunt)
	late := func(label string) *discordtest.Exchange {
		press := r.Press(delayed(gm, r.config.Deadline*2/3), hunt, label)
		if m := r.next(press); m.Type != 6 {
			t.Fatalf("%s was first answered with %s", label, m.Sent.JSON)
		}
		return press
	}
	if m := r.next(late("Butcher"), "butchers"); m.Sent.Method != http.MethodPatch || m.ID != hunt.ID {
		t.Errorf("the addition was a %s", m.Sent.Method)
	}
	if m := r.next(late("Butcher"), "already done"); m.Sent.Method != http.MethodPost || !m.Private() {
		t.Errorf("the refusal was a %s of %s", m.Sent.Method, m.Sent.JSON)
	}
	again := late("Hunt again")
	r.next(again)
	if m := r.next(again); m.Sent.Method != http.MethodPost || m.Private() {
		t.Errorf("the next hunt was a %s of %s", m.Sent.Method, m.Sent.JSON)
	}
	r.wantButtons(hunt, "Close in, Let it go, Skin, Preserve")
}

func TestWhatIsPrivateStaysOffPublicCards(t *testing.T) {
	r := newRig(t).start()
	secret := r.say(gm, deerHunt+" secret:true")
	revealed := r.restate(gm, secret, "Reveal", "Revealed")
	r.wantButtons(secret, "")
	if !r.postAnew(gm, revealed, "Hunt again").Private() || revealed.Private() {
		t.Error("the wrong one of the two hunts is private")
	}
	r.add(ana, revealed, "Butcher")

	private := r.Current(revealed)
	private.Flags = 64
	if r.postAnew(ana, private, "Skin", "skins").Private() {
		t.Error("only the presser saw the result")
	}
}

func TestAResultThatWaitsForAGMIsPostedAnew(t *testing.T) {
	r := newRig(t).start()
	r.say(gm, "campaign gm role:7")
	r.say(gm, "campaign set system:oa")
	card := r.say(ana, "hunt")
	for tries := 0; tries < 100 && !strings.Contains(labels(card), "Bagged"); tries++ {
		card = r.say(ana, "hunt")
	}
	held := r.postAnew(ana, card, "Bagged", "[Confirm]")
	r.wantButtons(card, "Hunt again")
	confirmed := r.restate(gm, held, "Confirm", "Confirmed")
	r.wantButtons(held, "")
	r.add(ana, confirmed, "Butcher", "Larder")
}

func TestAReusableButtonLeavesItsCardAlone(t *testing.T) {
	r := newRig(t).start()
	r.say(gm, "hunt attempts:8 dice:'"+strings.Repeat("1 2 1 9 ", 8)+"'")
	card := r.say(gm, "larder eat", "[Dice]")
	for range 2 {
		if m := r.next(r.Press(ana, card, "Dice")); m.Type != 4 || !m.Private() {
			t.Errorf("Dice was answered with %s", m.Sent.JSON)
		}
	}
}

// restatingRig has one command, /ask, whose private card is restated by either of its buttons.
func restatingRig(t *testing.T, restated reply.Reply) *rig {
	r := newRig(t)
	update := &reply.CardUpdate{Restated: &restated, Buttons: []reply.Button{{Label: "Undo", ID: "undo"}}}
	ask := func(engine.Input) (reply.Reply, error) {
		buttons := []reply.Button{
			{Label: "Yes", Command: "yes", Group: reply.LookGroup},
			{Label: "No", Command: "no", Group: reply.LookGroup},
		}
		return reply.Reply{Outcome: "It waits", Totals: reply.Totals("for a GM"), Buttons: buttons, Private: true}, nil
	}
	yes := func(engine.Input) (reply.Reply, error) { return reply.Reply{Outcome: "The result", Card: update}, nil }
	no := func(engine.Input) (reply.Reply, error) {
		return reply.Reply{}, &reply.Refusal{Reason: "The result", Card: update}
	}
	only := []*engine.Command{{Name: "ask", Reads: ask}, {Name: "yes", Reads: yes}, {Name: "no", Reads: no}}
	r.engine = engine.New(only, nil, storetest.Open(t, r.address), configs.Printed(), engine.FairDice())
	return r.start()
}

func TestARestatedCardIsRedrawnAndItsResultPosted(t *testing.T) {
	r := restatingRig(t, reply.Reply{Outcome: "It is settled"})
	for _, label := range []string{"Yes", "No"} {
		card := r.say(gm, "ask", "for a GM")
		r.Change(func() { r.Skew += 72 * time.Hour })
		press := r.Press(gm, card, label)
		r.next(press)
		r.next(press, "The result")
		if got := r.Current(card).Text(); got != "It is settled\n[Undo]" {
			t.Errorf("after %s, the card says:\n%s", label, got)
		}
	}
}

func TestACardThatCannotBeRestatedLosesItsButtons(t *testing.T) {
	r := restatingRig(t, reply.Reply{Outcome: "It is settled", Totals: reply.Totals("by Gail")})
	card := r.say(gm, "ask")
	r.interfere(rejecting(http.StatusBadRequest))
	r.postAnew(gm, card, "Yes", "The result")
	r.wantButtons(card, "Undo")
}

func TestATypedCommandHasNoCardToUpdate(t *testing.T) {
	r := restatingRig(t, reply.Reply{Outcome: "It is settled"})
	r.say(gm, "yes", "The result")
	r.logged(`"outcome":`)
	if log := r.log.String(); !strings.Contains(log, `"outcome":"ok"`) {
		t.Errorf("the log has:\n%s", log)
	}
}
