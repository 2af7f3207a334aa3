package discordtest

import (
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"strings"
)

// Sent is one request from the bot. JSON is its body, or the payload_json of a multipart one.
type Sent struct {
	Method, Path string
	JSON         []byte
	Files        map[string][]byte
	// MessageID is the message that it made or changed, if any.
	MessageID string

	// pressed is the message that its interaction came from, if any.
	pressed source
}

// IsCallback reports whether this is an interaction's first response.
func (s Sent) IsCallback() bool { return strings.HasSuffix(s.Path, "/callback") }

func (d *Discord) read(r *http.Request) Sent {
	sent := Sent{Method: r.Method, Path: r.URL.Path}
	if strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		sent.readForm(r)
	} else if r.ContentLength > 0 {
		sent.JSON = make([]byte, r.ContentLength)
		if _, err := io.ReadFull(r.Body, sent.JSON); err != nil {
			sent.JSON = nil // the bot was killed mid-request
		}
	}
	if d.Check != nil && sent.JSON != nil {
		d.Check(sent)
	}
	return sent
}

func (s *Sent) readForm(r *http.Request) {
	_, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	form := multipart.NewReader(r.Body, params["boundary"])
	s.Files = map[string][]byte{}
	for {
		part, err := form.NextPart()
		if err != nil {
			return
		}
		content, _ := io.ReadAll(part)
		if part.FormName() == "payload_json" {
			s.JSON = content
		} else {
			s.Files[part.FileName()] = content
		}
	}
}
