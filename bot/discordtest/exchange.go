package discordtest

import (
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An Exchange is one interaction, and whatever the bot sends for it.
type Exchange struct {
	ID, Token string

	discord      *Discord
	kind         discordgo.InteractionType
	server       string
	payload      []byte
	made         time.Time
	sent         chan Sent
	acknowledged bool
	// original is the message that was pressed, until the first response makes another.
	original string
	pressed  source
}

// Next waits for the bot's next request about this interaction.
func (e *Exchange) Next(patience time.Duration) (sent Sent, came bool) {
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case sent = <-e.sent:
		return sent, true
	case <-timeout.C:
		return sent, false
	}
}

// Deliver sends the interaction to every connection with its server's shard. It may be repeated.
func (e *Exchange) Deliver() *Exchange {
	server, _ := strconv.Atoi(e.server)
	for _, c := range e.discord.Connections() {
		if c.shards < 2 || (server>>counterBits)%c.shards == c.shard {
			c.dispatch("INTERACTION_CREATE", e.payload)
		}
	}
	return e
}

// Expire forgets the interaction, as Discord does when its token runs out.
func (e *Exchange) Expire() { e.discord.Change(func() { delete(e.discord.exchanges, e.Token) }) }

// Discord's error codes.
const (
	unknownWebhook      = 10015
	unknownInteraction  = 10062
	alreadyAcknowledged = 40060
	invalidBody         = 50035
)

// answer takes a response, a follow-up or an edit.
func (d *Discord) answer(w http.ResponseWriter, r *http.Request) {
	sent := d.read(r)
	d.mu.Lock()
	e := d.exchanges[r.PathValue("token")]
	status, code := d.statusFor(e, sent)
	if status != http.StatusNoContent {
		d.mu.Unlock()
		Refuse(w, status, code)
		return
	}
	e.acknowledged = true
	sent.pressed = e.pressed
	d.record(e, &sent)
	loseAnswer := d.LoseAnswer
	d.mu.Unlock()
	e.sent <- sent
	if loseAnswer == nil || !loseAnswer(w, sent) {
		w.WriteHeader(status)
	}
}

// statusFor gives Discord's answer to a request about an interaction. The caller has the lock.
func (d *Discord) statusFor(e *Exchange, sent Sent) (status, code int) {
	switch {
	case e == nil || sent.IsCallback() && d.Deadline > 0 && time.Since(e.made) > d.Deadline:
		return http.StatusNotFound, unknownInteraction
	case e.acknowledged && sent.IsCallback():
		return http.StatusBadRequest, alreadyAcknowledged
	case !e.acknowledged && !sent.IsCallback():
		return http.StatusNotFound, unknownWebhook
	case sent.answers(modal) && e.kind == discordgo.InteractionModalSubmit:
		return http.StatusBadRequest, invalidBody
	case (sent.answers(update) || sent.answers(deferredUpdate)) && e.kind != discordgo.InteractionMessageComponent && e.pressed.id == "":
		return http.StatusBadRequest, invalidBody
	}
	return http.StatusNoContent, 0
}
