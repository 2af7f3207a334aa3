package wsg

import (
	"errors"
	"fmt"
	"slices"

	"huntbot/commands/call"
	"huntbot/commands/hunting"
	"huntbot/commands/party"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/rules"
	"huntbot/rules/wsg"
	"huntbot/store"
)

// A wounded animal carries all that its pursuit needs, so that it keeps the rules it began under.
type wounded struct {
	Name    string     `json:"name"`
	Plural  string     `json:"plural,omitempty"`
	Size    rules.Size `json:"size"`
	Bird    bool       `json:"bird,omitempty"`
	Climate string     `json:"climate"`
	Food    int        `json:"food"`
	Hits    int        `json:"hits"`
	Needed  int        `json:"needed"`
	// Rounds makes every round a change, so that an undo finds the later ones.
	Rounds int `json:"rounds"`

	Party []pursuer   `json:"party"`
	Rules wsg.Pursuit `json:"rules"`
	// House is how Rules differ from the printed ones.
	House []string `json:"house,omitempty"`
}

type pursuer struct {
	wsg.Pursuer
	Name  string `json:"name"`
	Owner int    `json:"owner"`
}

// The actions of a pursuit.
const (
	closeIn  = "close-in"
	longShot = "long-shot"
	letGo    = "let-go"
)

var pursuit = &hunting.Pursuit[wounded]{
	Kind: store.Define[wounded]("wounded"), Command: "track wounded", Action: "action", Choices: wounded.choices,
	None: "No wounded animal is waiting for you. For one wounded elsewhere, give its `size`.",
}

func newWounded(c *call.Call, animal rules.Animal, climate string, hits int) *wounded {
	build := c.Book.Sizes.Of(animal.Size)
	w := &wounded{
		Name: animal.Name, Plural: animal.Plural, Size: animal.Size, Bird: animal.Bird, Climate: climate,
		Food: build.Food, Hits: hits, Needed: build.Hits, Rules: c.Book.WSG.Pursuit,
	}
	for _, change := range c.Book.House {
		if change.Bears("wsg.pursuit."+prose.If(w.enraged(), "enraged", "panicked")) || change.Bears("sizes."+string(w.Size)) {
			w.House = append(w.House, change.String())
		}
	}
	return w
}

func (w *wounded) join(c *call.Call, member *party.Member, shooter, skilled bool) {
	w.Party = append(w.Party, pursuer{wsg.Pursuer{AC5: member.Int(party.AC5, c.Book.WSG.Assumed.AC5), Shooter: shooter, Skilled: skilled}, member.Name, member.Owner})
}

// open saves the animal to wait for its hunters.
func (w *wounded) open(c *call.Call) store.Record[wounded] {
	key := c.NewKey("wounded")
	pursuit.Kind.Add(c.Campaign, key, *w)
	return store.Record[wounded]{Key: key, Value: *w}
}

// Check vets an imported animal.
func (w wounded) Check() error {
	if len(w.Party) < 1 || len(w.Party) > party.LargestParty || w.Hits < 0 || w.Hits >= w.Needed || w.Needed > 10 || w.Food < 1 || w.Food > 1000 ||
		w.Rules.Panicked.Die < 1 || w.Rules.Panicked.Die > 100 || w.Rules.Panicked.Hits < 1 || w.Rules.Panicked.Hits > 10 {
		return errors.New("a wounded animal has numbers that no hunt gives")
	}
	return nil
}

func (w wounded) animal() rules.Animal {
	return rules.Animal{Name: w.Name, Plural: w.Plural, Size: w.Size, Bird: w.Bird}
}

func (w wounded) enraged() bool { return w.Size == rules.Large }

func (w wounded) names(c *call.Call) (names []string) {
	for _, p := range w.Party {
		names = append(names, c.Named(p.Name))
	}
	return names
}

func (w wounded) pursuers() (all []wsg.Pursuer) {
	for _, p := range w.Party {
		all = append(all, p.Pursuer)
	}
	return all
}

// marksman is the first skilled hunter's place in the party, or -1.
func (w wounded) marksman() int {
	return slices.IndexFunc(w.Party, func(p pursuer) bool { return p.Skilled })
}

// Describe implements [hunting.Quarry].
func (w wounded) Describe() string {
	return w.Name + " wounded by " + w.Party[0].Name + prose.If(len(w.Party) > 1, "'s group", "")
}

// Owners implements [hunting.Quarry].
func (w wounded) Owners() (owners []int) {
	for _, p := range w.Party {
		owners = append(owners, p.Owner)
	}
	return owners
}

func (w wounded) choices() ([]string, []hunting.Move) {
	moves := []hunting.Move{{Action: closeIn, Label: "Close in", Style: reply.Primary}, {Action: letGo, Label: "Let it go"}}
	if w.enraged() {
		kill, injury := w.Rules.Enraged.Odds(w.pursuers(), w.Hits, w.Needed)
		return []string{
			"The wounded " + w.Name + " is enraged.",
			fmt.Sprintf("Close in: %s to kill it this round, %s to be hurt", prose.Percent(kill), prose.Percent(injury)),
		}, moves
	}
	near, far := w.Rules.Panicked.Odds(w.pursuers())
	lines := []string{"The wounded " + w.Name + " runs. You get one try.", "Close in: " + prose.Percent(near) + " to kill it"}
	if w.marksman() < 0 {
		return lines, moves
	}
	return append(lines, "Long shot: "+prose.Percent(far)), slices.Insert(moves, 1, hunting.Move{Action: longShot, Label: "Long shot", Style: reply.Primary})
}
