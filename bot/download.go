package bot

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
)

// download opens an attachment. It follows no redirect.
func (b *Bot) download(ctx context.Context, address string) (io.ReadCloser, error) {
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, cleanError(err)
	}
	if !b.onDiscord(get.URL) {
		return nil, errors.New("the attachment is not on Discord")
	}
	response, err := b.replies.Client.Do(get)
	if err != nil {
		return nil, cleanError(err)
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, &apiError{status: response.StatusCode}
	}
	return response.Body, nil
}

func (b *Bot) onDiscord(address *url.URL) bool {
	if b.APIURL != nil && address.Scheme == b.APIURL.Scheme && address.Host == b.APIURL.Host {
		return true
	}
	return address.Scheme == "https" && (address.Host == "cdn.discordapp.com" || address.Host == "media.discordapp.net")
}
