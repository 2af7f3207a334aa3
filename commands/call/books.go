package call

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"sync"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
)

// houseRules holds a campaign's rules file, cut down to what it changes.
var houseRules = store.Define[string]("rules")

// SetHouseRules gives the campaign a rules file that loads as book, or takes it away if file is nil.
func (c *Call) SetHouseRules(file []byte, book *configs.Book) {
	settings := c.Campaign.Settings
	if settings.Rules = ""; file == nil {
		houseRules.Delete(c.Campaign, "")
	} else {
		settings.Rules = digest(string(file))
		c.engine.books.put(string(file), book)
		houseRules.Put(c.Campaign, "", string(file))
	}
	c.Campaign.Set(settings)
}

// CheckHouseRules refuses a campaign whose house rules do not load.
func (c *Call) CheckHouseRules(campaign *store.Campaign) error {
	if file, has := houseRules.Get(campaign, ""); has != (campaign.Settings.Rules != "") || has && digest(file) != campaign.Settings.Rules {
		return &store.Damaged{Problem: errors.New("its house rules do not match their digest")}
	}
	_, err := c.engine.books.of(campaign)
	return err
}

// A shelf keeps campaigns' rules loaded, up to a budget of memory.
type shelf struct {
	host *configs.Book

	mu     sync.Mutex
	books  map[string]*configs.Book
	weight int
}

func digest(file string) string {
	sum := sha256.Sum256([]byte(file))
	return hex.EncodeToString(sum[:12])
}

func (s *shelf) of(campaign *store.Campaign) (*configs.Book, error) {
	wanted := campaign.Settings.Rules
	if wanted == "" {
		return s.host, nil
	}
	s.mu.Lock()
	book := s.books[wanted]
	s.mu.Unlock()
	if book != nil {
		return book, nil
	}
	file, _ := houseRules.Get(campaign, "")
	book, err := s.host.With(strings.NewReader(file))
	if err != nil {
		refusal := reply.Refuse("This campaign's house rules no longer fit the host's. A GM can upload them again with `/campaign rules`, or drop them with `reset:true`.")
		refusal.Details = strings.Split(err.Error(), "\n")
		return nil, refusal
	}
	s.put(file, book)
	return book, nil
}

func (s *shelf) put(file string, book *configs.Book) {
	const budget, perBook, perByte = 4 << 20, 4 << 10, 64
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.books == nil || s.weight > budget {
		s.books, s.weight = map[string]*configs.Book{}, 0
	}
	// Shelved by its own digest, since an imported campaign could claim any.
	s.books[digest(file)], s.weight = book, s.weight+perBook+perByte*len(file)
}
