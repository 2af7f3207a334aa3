package bot

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"mime/multipart"
	"net/textproto"
	"path"

	"github.com/bwmarrin/discordgo"

	"huntbot/commands/reply"
)

var contentTypes = map[string]string{".png": "image/png", ".gz": "application/gzip"}

// withFiles turns a JSON request into a multipart one that streams its files. discordgo's own would copy them into memory.
func withFiles(files []*reply.File) discordgo.RequestOption {
	return func(config *discordgo.RequestConfig) {
		request := config.Request
		form := newStreamedForm()
		form.add(`form-data; name="payload_json"`, "application/json", request.Body, request.ContentLength)
		for i, file := range files {
			disposition := multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), file.Name)
			form.add(disposition, cmp.Or(contentTypes[path.Ext(file.Name)], "text/plain; charset=utf-8"), file.Reader(), file.Size)
		}
		form.writer.Close()
		form.takeFraming()

		request.Body = io.NopCloser(io.MultiReader(form.pieces...))
		request.GetBody = nil
		request.ContentLength = form.size
		request.Header.Set("Content-Type", form.writer.FormDataContentType())
	}
}

// A streamedForm holds only the text between its parts, and readers for the parts themselves.
type streamedForm struct {
	writer  *multipart.Writer
	framing bytes.Buffer
	pieces  []io.Reader
	size    int64
}

func newStreamedForm() *streamedForm {
	f := &streamedForm{}
	f.writer = multipart.NewWriter(&f.framing)
	return f
}

func (f *streamedForm) add(disposition, contentType string, content io.Reader, size int64) {
	header := textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}
	_, _ = f.writer.CreatePart(header) // a buffer cannot fail
	f.takeFraming()
	f.pieces = append(f.pieces, content)
	f.size += size
}

func (f *streamedForm) takeFraming() {
	f.pieces = append(f.pieces, bytes.NewReader(bytes.Clone(f.framing.Bytes())))
	f.size += int64(f.framing.Len())
	f.framing.Reset()
}
