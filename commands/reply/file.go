package reply

import "io"

// A File is an attachment. Discard, if set, must be called once the reply has been sent.
type File struct {
	Name    string
	Size    int64
	Content io.ReaderAt
	Discard func()
}

// Reader reads the file from its start.
func (f *File) Reader() io.Reader { return io.NewSectionReader(f.Content, 0, f.Size) }

// Discard frees whatever holds the reply's file.
func (r *Reply) Discard() {
	if r.File != nil && r.File.Discard != nil {
		r.File.Discard()
	}
}
