package discordtest

import (
	"fmt"
	"net/http"
	"strconv"
)

// Upload makes a file available, and returns the value for a file option.
func (d *Discord) Upload(content []byte) (id string) {
	d.Change(func() {
		id = strconv.Itoa(len(d.attachments) + 1)
		d.attachments[id] = content
	})
	return id
}

func (d *Discord) attachment(id string) (content []byte) {
	d.Change(func() { content = d.attachments[id] })
	return content
}

// resolveAttachment takes an id from Upload, or else a URL.
func (d *Discord) resolveAttachment(id string) string {
	content := d.attachment(id)
	url := id
	if content != nil {
		url = d.URL + "/attachments/" + id
	}
	return fmt.Sprintf(`"attachments":{%[1]q:{"id":%[1]q,"filename":"upload","size":%d,"url":%q}}`, id, len(content), url)
}

func (d *Discord) serveAttachment(w http.ResponseWriter, r *http.Request) {
	_, _ = w.Write(d.attachment(r.PathValue("id"))) // the bot may have hung up
}
