package ask

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"huntbot/commands/engine"
	"huntbot/commands/prose"
	"huntbot/commands/reply"
	"huntbot/configs/words"
	"huntbot/rules/camp"
	"huntbot/rules/sheet"
)

// ScoreFields are the fields that are copied from a character sheet as text, in the order that they are written.
var ScoreFields = []Field{Str, Dex, Con, Wis, AC5, Rank, Per, Know, Luck}

const (
	attack = "attack"
	thac0  = "thac0"
	// Armour class 5 is 15 where armour class counts upward, and 5 easier to hit than armour class 0.
	ascendingAC5 = 15
	easierThan0  = 5
)

// scoreLabels gives the field that each word stands for. Those that stand for none are on sheets, but have no use here.
var scoreLabels = map[string]sheet.Field{
	"str": sheet.Str, "strength": sheet.Str,
	"dex": sheet.Dex, "dexterity": sheet.Dex,
	"con": sheet.Con, "constitution": sheet.Con,
	"wis": sheet.Wis, "wisdom": sheet.Wis,
	"per": sheet.Per, "perc": sheet.Per, "perception": sheet.Per,
	"know": sheet.Know, "kno": sheet.Know, "knowledge": sheet.Know,
	"luck": sheet.Luck, "lck": sheet.Luck,
	"rank": sheet.Rank,
	"ac5":  sheet.AC5, attack: sheet.AC5, thac0: sheet.AC5,
	"int": "", "intelligence": "", "cha": "", "chr": "", "charisma": "", "com": "", "comeliness": "",
	"ac": "", "hp": "", "hd": "", "xp": "", "level": "", "lvl": "", "speed": "", "move": "", "initiative": "", "passive": "",
}

// Scores is what a text says of a sheet.
type Scores struct {
	Values map[sheet.Field]string
	// Unused is the labels of the numbers that were passed over.
	Unused []string
}

// ReadScores reads what people copy from a sheet, such as "STR 18/76, Dex: 16 (+2) wis 14, attack +3".
// It refuses what it cannot place, unless that is the rest of a whole stat block.
func ReadScores(text string) (Scores, error) {
	s := Scores{Values: map[sheet.Field]string{}}
	all := statsIn(text)
	for _, stat := range all {
		if err := s.take(stat); err != nil {
			return Scores{}, err
		}
	}
	isBlock := !slices.ContainsFunc([]Field{Str, Dex, Con, Wis}, func(f Field) bool { return s.Values[f.Key()] == "" })
	for _, stat := range all {
		if err := stat.doubt(); err != nil && !isBlock {
			return Scores{}, err
		}
	}
	if len(s.Values) == 0 && len(s.Unused) == 0 && strings.TrimSpace(text) != "" {
		return Scores{}, reply.Refuse("Scores has no score in it. " + howToWriteScores)
	}
	return s, nil
}

const howToWriteScores = "Write each one's name and number, like STR 16, WIS 14, attack +3."

func (s *Scores) take(stat stat) error {
	key := scoreLabels[stat.label]
	value, found := stat.value()
	if key == "" || !found {
		if label := stat.name(); len(stat.figures) > 0 && label != "" && s.Values[key] == "" && !slices.Contains(s.Unused, label) {
			s.Unused = append(s.Unused, label)
		}
		return nil
	}
	field := FieldCalled(key)
	least, most := field.Min, field.Max
	switch stat.label {
	case attack:
		least, most = ascendingAC5-field.Max, 2*ascendingAC5
	case thac0:
		least, most = 1, field.Max+easierThan0
	}
	if value < least || value > most {
		return reply.Refuse("In Scores, %s must be from %d to %d, not %d.", stat.name(), least, most, value)
	}
	switch stat.label { // no roll is under 1, so that serves for the very best
	case attack:
		value = max(1, ascendingAC5-value)
	case thac0:
		value = max(1, value-easierThan0)
	}
	if earlier := s.Values[key]; earlier != "" && earlier != strconv.Itoa(value) {
		return reply.Refuse("Scores gives %s twice, with different numbers. Keep one of them.", scoreName(field))
	}
	s.Values[key] = strconv.Itoa(value)
	return nil
}

func (s stat) name() string { return strings.ToUpper(words.Cut(s.label, 20)) }

// value picks a score out from beside its modifier.
func (s stat) value() (int, bool) {
	const worstModifier = -5
	if s.label == attack && len(s.figures) > 0 {
		return s.figures[0].value, true
	}
	if scores := s.unsigned(); len(scores) > 0 {
		return scores[0].value, true
	}
	if len(s.figures) > 0 && s.figures[0].value < worstModifier { // the minus is a dash, as in "Dex-16"
		return -s.figures[0].value, true
	}
	if len(s.figures) > 0 && s.label == string(sheet.Rank) {
		return s.figures[0].value, true
	}
	return 0, false
}

// doubt refuses what may be a slip, which would otherwise lose a score without a word.
func (s stat) doubt() error {
	key, known := scoreLabels[s.label]
	_, found := s.value()
	switch {
	case s.label == "":
		return reply.Refuse("Scores does not say what %d is. "+howToWriteScores, s.figures[0].value)
	case !known && len(s.figures) > 0:
		return reply.Refuse("In Scores, “%s” is not one that huntbot knows. "+
			"Use STR, DEX, CON, WIS, attack, THAC0, rank, PER, KNOW or LUCK, or leave it out.", words.Cut(s.label, 20))
	case key == "":
		return nil
	case len(s.figures) == 0:
		return reply.Refuse("In Scores, %s has no number. "+howToWriteScores, s.name())
	case !found:
		return reply.Refuse("In Scores, %s %+d is a modifier. Give the score itself, like %[1]s 14.", s.name(), s.figures[0].value)
	case len(s.unsigned()) > 1:
		return reply.Refuse("In Scores, %s has more than one number. "+howToWriteScores, s.name())
	}
	return nil
}

func scoreName(f Field) string {
	switch f.Key() {
	case sheet.AC5:
		return attack
	case sheet.Rank:
		return f.Name
	}
	return strings.ToUpper(f.Name)
}

// WriteScores writes a sheet's scores so that [ReadScores] gives them back.
func WriteScores(values map[sheet.Field]string) string {
	var written []string
	for _, field := range ScoreFields {
		value := values[field.Key()]
		if roll, err := strconv.Atoi(value); err == nil && field.Key() == sheet.AC5 {
			value = fmt.Sprintf("%+d", ascendingAC5-roll)
		}
		if value != "" {
			written = append(written, scoreName(field)+" "+value)
		}
	}
	return strings.Join(written, ", ")
}

// NameScores lists the scores that count in the campaign's system.
func NameScores(in engine.Input) string {
	system := SavedSystem(in)
	skilled := &camp.Hunter{Slots: 1, Weapon: in.Book.Weapons[in.Book.Assumed.Weapon]}
	used := slices.Concat(
		system.Reads(&in.Camp.Rules, skilled),
		system.Traits().MayRead,
		system.SkillReads(camp.Butchering),
		[]sheet.Field{sheet.Str, sheet.Con}, // for hunger
	)
	if system.Traits().ByGrounds {
		used = append(used, sheet.Per, sheet.Know)
	}
	var names []string
	for _, field := range ScoreFields {
		if slices.Contains(used, field.Key()) {
			names = append(names, prose.If(field.Key() == sheet.AC5, "attack or THAC0", scoreName(field)))
		}
	}
	return strings.Join(names, ", ")
}
