package main

import (
	"bytes"
	"io"
	"os"
	"time"

	"github.com/rs/zerolog"

	"huntbot/cmd/huntbot/terminal"
	"huntbot/configs"
)

func newLog(settings configs.Settings) zerolog.Logger {
	var out io.Writer = redacting{os.Stderr, []byte(settings.Token)}
	onTerminal := terminal.IsTerminal(os.Stderr)
	if settings.LogFormat == "console" || settings.LogFormat == "" && onTerminal {
		out = zerolog.ConsoleWriter{Out: out, NoColor: !onTerminal || os.Getenv("NO_COLOR") != "", TimeFormat: time.TimeOnly}
	}
	level, _ := zerolog.ParseLevel(settings.LogLevel) // the settings have checked it
	return zerolog.New(out).Level(level).With().Timestamp().Logger()
}

// redacting is the last guard against the token reaching the log.
type redacting struct {
	to     io.Writer
	secret []byte
}

func (r redacting) Write(line []byte) (int, error) {
	const shortestReal = 8 // a shorter one is a stand-in, and would mangle ordinary words
	if len(r.secret) < shortestReal || !bytes.Contains(line, r.secret) {
		return r.to.Write(line)
	}
	_, err := r.to.Write(bytes.ReplaceAll(line, r.secret, []byte("[token]")))
	return len(line), err
}
