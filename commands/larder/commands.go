// Package larder is the /larder commands: the party's food, carcasses and hides.
package larder

import (
	"huntbot/commands/call"
	"huntbot/commands/saved"
	"huntbot/rules/hunger"
	"huntbot/rules/larder"
)

const mostFood = 100_000

// Commands are the /larder commands.
var Commands = []*call.Command{showCommand, preserveCommand, eatCommand, adjustCommand}

// figures is the --json result of every larder command.
type figures struct {
	Day       int `json:"day"`
	Fresh     int `json:"fresh"`
	Preserved int `json:"preserved"`
	Carcasses int `json:"carcasses"`
	Hungry    int `json:"hungry"`
}

func figuresOf(day int, food larder.Larder, backlog saved.Backlog, hungry hunger.Count) figures {
	return figures{
		Day:       day,
		Fresh:     food.Fresh(),
		Preserved: food.Preserved,
		Carcasses: backlog.GoodOn(day),
		Hungry:    hungry.Days(),
	}
}
