package gateway

import (
	"net"
	"testing"

	"github.com/bwmarrin/discordgo"
)

func establishedSession() *session {
	s := (&Gateway{NewSession: func() *discordgo.Session { return new(discordgo.Session) }}).newSession(0, "")
	s.established = true
	s.identifies.Store(1)
	return s
}

func TestLateNewsOfAnOldSocketLeavesTheNewOneAlone(t *testing.T) {
	s := establishedSession()
	s.onDisconnect() // while dialling
	conn, _ := net.Pipe()
	s.socket.Store(&socket{Conn: conn, session: s})
	s.onDisconnect()
	if len(s.dropped) > 0 {
		t.Fatal("an open socket was taken as dropped")
	}
	s.closeSocket()
	s.onDisconnect()
	if len(s.dropped) == 0 {
		t.Fatal("a closed socket was not")
	}
}

func TestASessionThatCannotBeOpenedAgainIsGivenUp(t *testing.T) {
	if !establishedSession().end(net.ErrClosed).resumable {
		t.Error("a failure to dial ended the session")
	}
	if establishedSession().end(discordgo.ErrWSAlreadyOpen).resumable {
		t.Error("it would be tried for ever")
	}
}
