// Picture prints the Discord payloads of a few real replies, for render.mjs to draw.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"huntbot/bot/render"
	"huntbot/commands"
	"huntbot/commands/call"
	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
)

// session is played with seeded dice, so that the pictures are always the same.
var session = []struct{ command, options string }{
	{"hunter set", "name=Brenna weapon=long-bow wis=15 proficiency=1"},
	{"hunter set", "name=Corin"},
	{"campaign set", "season=autumn"},
	{"forage-hunt", "game=deer"},
	{"track wounded", ""},
	{"butcher", "kill=all"},
	{"larder show", ""},
	{"odds", "size=5 attempts=4 enough=10"},
	{"hunt", "hunter=Corin rank=3 dice=2,97,40,3,4,80"},
	{"hunt", "weapon=light-crossbow"},
	{"forage-hunt", "size=5"},
	{"forage-hunt", "split=alone attempts=2"},
}

// seed has the party hunt kill one deer and wound another.
const seed = 90

type scene struct {
	Command string            `json:"command"`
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
	engine := commands.New(db, configs.Printed(), rand.NewPCG(seed, 0))
	var scenes []scene
	for _, step := range session {
		request := call.Request{Command: step.command, Options: map[string]string{}, Caller: call.Caller{ID: "1", Name: "GM", Manager: true}}
		for option := range strings.FieldsSeq(step.options) {
			name, value, _ := strings.Cut(option, "=")
			request.Options[name] = value
		}
		r, err := engine.Run(context.Background(), request)
		s := scene{step.command, render.Reply(r), map[string][]byte{}}
		if refusal, is := errors.AsType[*reply.Refusal](err); is {
			s.Message = render.Refused(refusal)
		} else if err != nil {
			return err
		}
		for _, file := range s.Message.Files {
			s.Files[file.Name], _ = io.ReadAll(file.Reader())
		}
		scenes = append(scenes, s)
	}
	return json.NewEncoder(os.Stdout).Encode(scenes)
}
