package store

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"iter"

	jsonv2 "github.com/go-json-experiment/json"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"huntbot/store/upgrade"
)

const (
	mostBlankBytes = 4 << 10
	gzipMagic      = "\x1f\x8b"
)

// An importer reads and checks one file.
type importer struct {
	Import
	limits lineLimits
	// large is set once the import holds [largeImports].
	large bool
	// upgrade is for a file of version 1.
	upgrade *upgrade.Export
	// numbers has each user's number, for a file whose buttons may hold mentions. It is nil for any other.
	numbers map[string]int

	// people and entries are the latest numbers read.
	people, entries int
	// released is the latest position at which an entry was released.
	released Position
}

// A checkedLine is a line that is ready to be written.
type checkedLine struct {
	ExportLine
	number int
	// size is its bytes in the file, and rows is how many it needs in the database.
	size, rows int
	// lastDay is when its record spoils, if it has one that does.
	lastDay int
}

// read yields each line before the end, or stops at the first that is [Damaged].
func (im *importer) read(ctx context.Context, file io.Reader) iter.Seq2[checkedLine, error] {
	im.limits = usualLine
	if im.LargeLines {
		im.limits = largeLine
	}
	return func(yield func(checkedLine, error) bool) {
		err := im.readLines(ctx, file, func(line checkedLine) bool { return yield(line, nil) })
		if err != nil {
			yield(checkedLine{}, err)
		}
	}
}

func (im *importer) readLines(ctx context.Context, file io.Reader, take func(checkedLine) (more bool)) error {
	lines, err := unpack(file, im.limits.bytes)
	if err != nil {
		return &Damaged{Problem: errors.Join(ErrNotAnExport, err)}
	}
	lines.Split(im.splitLines(ctx))
	defer im.endTurn()
	var unpacked int64
	for number := 1; ; number++ {
		line := checkedLine{number: number, rows: 1}
		err := im.next(lines, &line)
		unpacked += int64(line.size)
		switch {
		case ctx.Err() != nil:
			return &Unavailable{ctx.Err()}
		case im.MostUnpacked > 0 && unpacked > im.MostUnpacked:
			return &Damaged{number, ErrTooLarge}
		case err != nil:
			return &Damaged{number, err}
		case line.End == number:
			return im.finish(lines, line, take)
		}
		if !take(line) {
			return nil
		}
	}
}

// largeImports lets one import at a time read long lines, as a line takes about ten times its length in memory.
var largeImports = semaphore.NewWeighted(1)

// splitLines is [bufio.ScanLines], but acquires [largeImports] before it reads all of the first long line.
func (im *importer) splitLines(ctx context.Context) bufio.SplitFunc {
	const longLine = 256 << 10
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		advance, line, err = bufio.ScanLines(data, atEOF)
		if advance == 0 && len(data) >= longLine && !im.large {
			err = largeImports.Acquire(ctx, 1)
			im.large = err == nil
		}
		return advance, line, err
	}
}

func (im *importer) endTurn() {
	if im.large {
		largeImports.Release(1)
	}
}

// finish makes the checks that need the whole file. For a file of version 1, it then adds the count that its whole log gives.
func (im *importer) finish(lines *bufio.Scanner, last checkedLine, take func(checkedLine) bool) error {
	err := readPastTheEnd(lines)
	if err != nil {
		return &Damaged{last.number + 1, err}
	}
	if im.released.After > im.entries {
		return &Damaged{Problem: errors.New("an entry was released after the end of the log")}
	}
	if im.upgrade == nil {
		return nil
	}
	extra := im.upgrade.ExtraLine()
	if extra == nil {
		return nil
	}
	last.ExportLine = ExportLine{}
	err = jsonv2.Unmarshal(extra, &last.ExportLine)
	if err == nil {
		take(last)
	}
	return err
}

// unpack returns the lines of a gzipped file, or of one that a browser has unpacked already.
func unpack(file io.Reader, longestLine int) (lines *bufio.Scanner, err error) {
	buffered := bufio.NewReader(file)
	file = buffered
	start, _ := buffered.Peek(len(gzipMagic)) // a failure to read comes again with the first line
	if string(start) == gzipMagic {
		file, err = gzip.NewReader(buffered)
	}
	lines = bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	lines.Buffer(nil, longestLine+len("\r\n"))
	return lines, err
}

func (im *importer) next(lines *bufio.Scanner, line *checkedLine) error {
	scanned := lines.Scan()
	if !scanned && line.number == 1 {
		return errors.Join(ErrNotAnExport, lines.Err())
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errLongLine
	}
	text := lines.Bytes()
	if !scanned {
		return cmp.Or(lines.Err(), io.ErrUnexpectedEOF)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("it is blank")
	}
	line.size = len(text) + 1
	if line.number == 1 {
		return im.readHeader(text, &line.ExportLine)
	}
	if err := im.decode(text, &line.ExportLine); err != nil {
		return cmp.Or(lines.Err(), err) // the last line of a file that is cut short is only a part
	}
	if line.End == line.number {
		return nil
	}
	return im.check(line)
}

func (im *importer) decode(text []byte, line *ExportLine) error {
	if im.numbers != nil {
		text = upgrade.Mentions(text, func(userID string) int { return im.numbers[userID] })
	}
	text, err := filterLine(text, im.limits, im.Clean)
	if err == nil && im.upgrade != nil {
		text, err = im.upgrade.Line(text)
	}
	if err != nil {
		return err
	}
	return jsonv2.Unmarshal(text, line, lenient)
}

func (im *importer) readHeader(text []byte, line *ExportLine) error {
	err := im.decode(text, line)
	switch {
	case line.Format != exportFormat || line.Version < 1:
		return ErrNotAnExport
	case line.Version > exportVersion:
		return ErrNewerExport
	case line.items() > 0 || line.End != 0:
		return errOutOfPlace
	}
	if line.Version == 1 {
		im.upgrade = new(upgrade.Export)
	}
	if line.Version <= 2 {
		im.numbers = map[string]int{}
	}
	return cmp.Or(err, checkTally(line.Tally))
}

// readPastTheEnd also makes gzip check its checksum.
func readPastTheEnd(lines *bufio.Scanner) error {
	for blank := 0; lines.Scan(); {
		blank += len(lines.Bytes()) + 1
		if blank > mostBlankBytes || len(bytes.TrimSpace(lines.Bytes())) > 0 {
			return errors.New("there is more after the end")
		}
	}
	return lines.Err()
}
