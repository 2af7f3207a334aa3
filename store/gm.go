package store

import "strconv"

// A GM is a person or a role named to run a campaign. GMs belong to a server, and are not exported.
type GM struct {
	Person int    `json:"person,omitempty"`
	Role   string `json:"role,omitempty"`
	Name   string `json:"name,omitempty"`
}

// Key is what the GM is saved under.
func (gm GM) Key() string { return strconv.Itoa(gm.Person) + "/" + gm.Role }

// GMs holds a campaign's named GMs.
var GMs = Define[GM]("gm")
