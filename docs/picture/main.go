// Picture prints the Discord payloads of real replies of every kind, for render.mjs to draw.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"huntbot/bot/render"
	"huntbot/commands"
	"huntbot/commands/engine"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
)

// seed has the first hunt find nothing, and the first days wound no large game.
const seed = 1

// A scene is one reply as Discord would get it, with the most pixels that it may take on a phone.
type scene struct {
	Name    string            `json:"name"`
	Command string            `json:"command"`
	Caller  string            `json:"caller"`
	Tallest int               `json:"tallest"`
	Message *render.Message   `json:"message"`
	Files   map[string][]byte `json:"files"`
}

func main() {
	if err := play(); err != nil {
		log.Fatal(err)
	}
}

func play() error {
	folder, err := os.MkdirTemp("", "picture")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	db, err := store.Open(context.Background(), filepath.Join(folder, "picture.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	engines := map[string]*engine.Engine{} // so that a new step changes only its own server's dice
	var scenes []scene
	var last reply.Reply
	for _, step := range session {
		if engines[step.server] == nil {
			engines[step.server] = commands.New(db, configs.Printed(), rand.NewPCG(seed, 0))
		}
		request := step.request(last)
		played, err := engines[step.server].Run(context.Background(), request)
		last = *cmp.Or(played, new(reply.Reply))
		if last.Card != nil && last.Card.Whole != nil {
			last = *last.Card.Whole
		}
		if err != nil && step.name != "refusal" { // or it would pass for a short card
			return fmt.Errorf("%s: %w", step.line, err)
		}
		message, err := draw(last, err)
		if err != nil {
			return err
		}
		if step.name == "" {
			continue
		}
		files := map[string][]byte{}
		for _, file := range message.Files {
			files[file.Name], err = io.ReadAll(file.Reader())
			if err != nil {
				return err
			}
		}
		scenes = append(scenes, scene{step.name, cmp.Or(request.Command, "hunt"), request.Caller.Name, step.tallest, message, files})
	}
	return json.NewEncoder(os.Stdout).Encode(scenes)
}

func draw(r reply.Reply, err error) (*render.Message, error) {
	ids := func(string) (string, bool) { return "1", true }
	if refusal, is := errors.AsType[*reply.Refusal](err); is {
		return render.Refused(refusal, ids), nil
	}
	return render.Reply(r, ids), err
}
