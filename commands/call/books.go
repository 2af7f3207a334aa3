package call

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"sync"

	"huntbot/commands/reply"
	"huntbot/configs"
	"huntbot/store"
)

// houseRules holds a campaign's rules file, cut down to what it changes.
var houseRules = store.Define[string]("rules")

// SetHouseRules gives the campaign a rules file, or takes it away if file is nil.
func (c *Call) SetHouseRules(file []byte) {
	settings := c.Campaign.Settings
	if settings.Rules = ""; file == nil {
		houseRules.Delete(c.Campaign, "")
	} else {
		digest := sha256.Sum256(file)
		settings.Rules = hex.EncodeToString(digest[:12])
		houseRules.Put(c.Campaign, "", string(file))
	}
	c.Campaign.Set(settings)
}

// CheckHouseRules refuses a campaign whose house rules do not load.
func (c *Call) CheckHouseRules(campaign *store.Campaign) error {
	_, err := c.engine.books.of(campaign)
	return err
}

// A shelf keeps campaigns' rules loaded, up to a budget of memory.
type shelf struct {
	host *configs.Book

	mu     sync.Mutex
	books  map[edition]*configs.Book
	weight int
}

// An edition is keyed by campaign too, since an imported digest cannot be trusted.
type edition struct {
	campaign int64
	digest   string
}

func (s *shelf) of(campaign *store.Campaign) (*configs.Book, error) {
	wanted := edition{campaign.ID, campaign.Settings.Rules}
	if wanted.digest == "" {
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
	const budget, perBook, perByte = 8 << 20, 20 << 10, 16
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.books == nil || s.weight > budget {
		s.books, s.weight = map[edition]*configs.Book{}, 0
	}
	s.books[wanted], s.weight = book, s.weight+perBook+perByte*len(file)
	return book, nil
}
