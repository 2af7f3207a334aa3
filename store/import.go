package store

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"huntbot/rules/dice"
)

// Damaged is a file that cannot be imported. Line counts unpacked lines.
type Damaged struct {
	Line    int
	Problem error
}

func (e *Damaged) Error() string {
	if e.Line == 0 {
		return e.Problem.Error()
	}
	return fmt.Sprintf("line %d: %v", e.Line, e.Problem)
}

func (e *Damaged) Unwrap() error { return e.Problem }

// Why a file is [Damaged], where the cure is particular.
var (
	ErrNotAnExport = errors.New("it is not a campaign export")
	ErrNewerExport = errors.New("it was written by a newer huntbot")
	ErrTooLarge    = errors.New("it is too large")
)

// An Import says how to read an export.
type Import struct {
	Server string
	// MostUnpacked limits the bytes read, unless it is 0.
	MostUnpacked int64
	// CheckReply vets each entry's reply, and Check the campaign once it is all there.
	CheckReply func(json.RawMessage) error
	Check      func(*Campaign) error
}

const (
	longestLine = 8 << 20
	// chunkBytes of lines are written at a time, and other commands get their turn in between.
	chunkBytes = 64 << 10
)

// Stage reads an export into a campaign that nobody can see, for [Campaign.Replace] to put in use.
// It takes the place of any that the server had staged before.
func (s *Store) Stage(ctx context.Context, file io.Reader, how Import) (id int64, err error) {
	staged := &Campaign{ID: newID(), server: how.Server, unsaved: true}
	update := func(work func() error) error {
		return s.Update(ctx, how.Server, func(tx *Tx) error {
			staged.tx = tx
			if !staged.unsaved && !tx.isStaged(how.Server, staged.ID) {
				return &Damaged{Problem: errors.New("another import began in this server")}
			}
			return work()
		})
	}
	err = update(func() error {
		staged.tx.exec(`UPDATE campaigns SET state = 'dead' WHERE server = $1 AND state = 'staged'`, how.Server)
		staged.saveHead("staged")
		return nil
	})
	if staged.unsaved = false; err == nil {
		err = staged.readExport(file, how, update)
	}
	if err == nil {
		err = update(func() error {
			staged.saveHead("staged")
			staged.read = nil
			staged.Settings, _ = settingsKind.Get(staged, "")
			return how.Check(staged)
		})
	}
	if ctx = context.WithoutCancel(ctx); err != nil {
		_ = update(func() error { staged.tx.eraseSome(staged.ID); return nil }) // if this fails, it goes stale and is swept then
	}
	return staged.ID, cmp.Or(err, s.Sweep(ctx, how.Server))
}

func (tx *Tx) isStaged(server string, id int64) bool {
	return tx.row(`SELECT id FROM campaigns WHERE id = $1 AND server = $2 AND state = 'staged'`, id, server).scan(&id)
}

func (c *Campaign) readExport(file io.Reader, how Import, update func(func() error) error) error {
	unpacker, err := gzip.NewReader(file)
	if err != nil {
		return &Damaged{Problem: errors.Join(ErrNotAnExport, err)}
	}
	lines := bufio.NewScanner(unpacker)
	lines.Buffer(nil, longestLine)
	var chunk []func() bool
	var number, pending int
	var unpacked int64
	for ended := false; !ended; {
		number++
		if !lines.Scan() {
			return &Damaged{number, cmp.Or(lines.Err(), io.ErrUnexpectedEOF)}
		}
		if unpacked += int64(len(lines.Bytes())) + 1; how.MostUnpacked > 0 && unpacked > how.MostUnpacked {
			return &Damaged{number, ErrTooLarge}
		}
		var line exportLine
		err := json.Unmarshal(lines.Bytes(), &line)
		write := func() bool { return true }
		switch ended = line.End == number; {
		case number == 1:
			err = c.readHeader(line)
		case err == nil && !ended:
			write, err = c.readLine(line, how)
		}
		if err != nil {
			return &Damaged{number, err}
		}
		if chunk, pending = append(chunk, write), pending+len(lines.Bytes())+200; pending < chunkBytes && !ended {
			continue
		}
		if err := update(func() error {
			if i := slices.IndexFunc(chunk, func(write func() bool) bool { return !write() }); i >= 0 {
				return &Damaged{number - len(chunk) + 1 + i, errors.New("it repeats an earlier line")}
			}
			return nil
		}); err != nil {
			return err
		}
		chunk, pending = nil, 0
	}
	if lines.Scan() || lines.Err() != nil { // reading to the end checks gzip's checksum
		return &Damaged{number + 1, cmp.Or(lines.Err(), errors.New("there is more after the end"))}
	}
	return nil
}

func (c *Campaign) readHeader(line exportLine) error {
	switch {
	case line.Format != exportFormat || line.Version < 1:
		return ErrNotAnExport
	case line.Version > exportVersion:
		return ErrNewerExport
	}
	for sides, counts := range line.Tally {
		if sides < 1 || sides > dice.MaxSides || len(counts) != sides || slices.Min(counts) < 0 {
			return errors.New("the tally of dice is wrong")
		}
	}
	c.tally = line.Tally.Pack()
	return nil
}

// readLine checks one line, and returns how to write it.
func (c *Campaign) readLine(line exportLine, how Import) (write func() bool, err error) {
	const largestCount = 1 << 40
	insert := func(table string, values ...any) func() bool {
		marks := strings.Join([]string{"$1", "$2", "$3", "$4", "$5"}[:1+len(values)], ", ")
		return func() bool {
			return c.tx.exec(`INSERT INTO `+table+` VALUES (`+marks+`) ON CONFLICT DO NOTHING`, append([]any{c.ID}, values...)...) > 0
		}
	}
	switch p, r, n, e := line.Person, line.Record, line.Count, line.Entry; {
	case p != nil && p.Number > c.people && p.Number < largestCount:
		c.people = p.Number
		return insert("people", p.Number, orNull(p.UserID), p.Name, p.Hunter), nil
	case r != nil:
		lastDay, err := checkRecord(r.Kind, r.Data)
		return insert("records", r.Kind, r.Key, orNull(int64(lastDay)), string(r.Data)), err
	case n != nil && n.Amount > 0 && n.Amount < largestCount:
		return insert("counts", n.Name, n.Day, n.Amount), nil
	case e != nil && e.Number == c.entries+1 && slices.Contains([]State{Applied, Waiting, Undone, Final}, e.State):
		c.entries = e.Number
		if strings.HasPrefix(e.Pressed, "-") { // prompts are not exported, and their numbers start afresh
			e.Pressed = ""
		}
		for _, patch := range e.Effects.Patches {
			for _, data := range []json.RawMessage{patch.Before, patch.After} {
				if data != nil && err == nil {
					_, err = checkRecord(patch.Kind, data)
				}
			}
		}
		return func() bool { return c.insert(*e) }, cmp.Or(err, how.CheckReply(e.Reply))
	}
	return nil, errors.New("it is out of place")
}

func checkRecord(kind string, data []byte) (lastDay int, err error) {
	if kinds[kind] == nil || kind == GMs.name {
		return 0, fmt.Errorf("there is no kind of record called %.20q", kind)
	}
	return kinds[kind](data)
}

// Replace puts a staged import in this campaign's place, with its name, channels and GMs, when it
// is saved. It reports false if the import is no longer staged.
func (c *Campaign) Replace(staged int64) (entries int, waiting bool) {
	if !c.tx.isStaged(c.server, staged) {
		return 0, false
	}
	heir := &Campaign{ID: staged, tx: c.tx, server: c.server}
	c.tx.row(`SELECT entries, people, tally FROM campaigns WHERE id = $1`, staged).scan(&heir.entries, &heir.people, &heir.tally)
	for _, gm := range GMs.All(c) {
		if gm.Value.Role == "" {
			old := c.Person(gm.Value.Person)
			gm.Value.Person = heir.Meet(old.UserID, old.Name).Number
		}
		GMs.Add(heir, gm.Value.Key(), gm.Value)
	}
	c.queued = append(c.queued, func() {
		heir.saveHead("live")
		heir.savePeople()
		heir.apply(heir.effects)
	})
	c.later(`UPDATE campaigns SET state = 'live', name = $2 WHERE id = $1`, staged, c.Name)
	c.later(`UPDATE bindings SET campaign = $3 WHERE server = $1 AND campaign = $2`, c.server, c.ID, staged)
	c.Delete()
	return heir.entries, true
}
