package bot

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"path"

	"huntbot/commands/reply"
)

// addFiles turns a JSON request into a multipart one that streams its files.
func addFiles(request *http.Request, files []*reply.File) {
	var framing bytes.Buffer
	var pieces []io.Reader
	form := multipart.NewWriter(&framing)
	frame := func() {
		request.ContentLength += int64(framing.Len())
		pieces = append(pieces, bytes.NewReader(bytes.Clone(framing.Bytes())))
		framing.Reset()
	}
	part := func(disposition, contentType string, content io.Reader) {
		_, _ = form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {contentType}}) // a buffer cannot fail
		frame()
		pieces = append(pieces, content)
	}
	part(`form-data; name="payload_json"`, "application/json", request.Body)
	for i, file := range files {
		disposition := mime.FormatMediaType("form-data", map[string]string{"name": fmt.Sprintf("files[%d]", i), "filename": file.Name})
		contentType, known := map[string]string{".png": "image/png", ".gz": "application/gzip"}[path.Ext(file.Name)]
		if !known {
			contentType = "text/plain; charset=utf-8"
		}
		part(disposition, contentType, file.Reader())
		request.ContentLength += file.Size
	}
	form.Close()
	frame()
	request.Body, request.GetBody = io.NopCloser(io.MultiReader(pieces...)), nil
	request.Header.Set("Content-Type", form.FormDataContentType())
}

// fetch opens an attachment, if it is on Discord's CDN or the configured origin. It follows no redirect.
func (r *rest) fetch(ctx context.Context, address string) (io.ReadCloser, error) {
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	onCDN := get.URL.Scheme == "https" && (get.URL.Host == "cdn.discordapp.com" || get.URL.Host == "media.discordapp.net")
	if !onCDN && (r.origin == nil || get.URL.Scheme != r.origin.Scheme || get.URL.Host != r.origin.Host) {
		return nil, errors.New("the attachment is not on Discord")
	}
	response, err := r.transport.RoundTrip(get)
	if err != nil {
		return nil, withoutURL(err)
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, &restError{status: response.StatusCode}
	}
	return response.Body, nil
}
