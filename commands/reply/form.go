package reply

// A Form asks for several values at once.
type Form struct {
	// ID comes back with the answers.
	ID    string
	Title string
	// About tells the command what the form was opened for.
	About  string
	Fields []Field
}

// A Field is one question of a form. With Choices it is a menu, and otherwise it takes text.
type Field struct {
	Name, Label, Hint string
	// Example shows while the field is empty.
	Example  string
	Required bool
	// Longest is the most characters of text.
	Longest int
	Choices []Choice
	// Several lets a menu take more than one choice, and text more than one line.
	Several bool
	Answer
}

// An Answer is what a field holds, and what it held when its form was opened. A menu's choices are joined by [Between].
type Answer struct {
	Was string `json:"was,omitempty"`
	Now string `json:"now,omitempty"`
}

// Between parts the choices of an [Answer].
const Between = ","

// Changed reports whether the field was not left as it was.
func (a Answer) Changed() bool { return a.Now != a.Was }

// A Draft is a form as someone has filled it in, with its answers by field.
type Draft struct {
	About   string            `json:"about,omitempty"`
	Answers map[string]Answer `json:"answers,omitempty"`
}

// A Choice is a row of a menu.
type Choice struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Ticked bool   `json:"ticked,omitempty"`
}

// MostChoices is how many rows a menu holds.
const MostChoices = 25
