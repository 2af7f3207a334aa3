package call

import (
	"errors"
	"io"
	"io/fs"

	"huntbot/commands/reply"
)

// An Upload is an open file and its size, where that is known.
type Upload struct {
	io.ReadCloser
	Size int64
}

// OpenFile opens the file that an option names, once the caller is known to be allowed the command.
// Past a limit of most bytes, unless that is 0, it refuses with tooLarge.
func (c *Call) OpenFile(o Text, most int64, tooLarge string) (io.ReadCloser, error) {
	if err := c.Vet(); err != nil {
		return nil, err
	}
	upload, err := c.Open(c.Context, o.Value(c))
	if missing, is := errors.AsType[*fs.PathError](err); is {
		return nil, reply.Refuse("Cannot read %q: %v. Check the path.", missing.Path, missing.Err)
	} else if err != nil {
		return nil, reply.Refuse("That attachment could not be fetched from Discord. Attach it again.")
	}
	if most == 0 {
		return upload, nil
	}
	if upload.Size > most {
		upload.Close()
		return nil, &reply.Refusal{Reason: reply.Marked(tooLarge)}
	}
	return struct {
		io.Reader
		io.Closer
	}{io.LimitReader(upload, most+1), upload}, nil
}
