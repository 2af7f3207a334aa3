package reply

// A Chart is labelled bars, or else the Course of an amount from now and after each day.
type Chart struct {
	Title  string
	Bars   []Bar
	Course []Range
	// Legs, if there are any, divide the course's days.
	Legs []Leg
}

// A Leg is so many days of a course.
type Leg struct {
	Label string
	Days  int
}

// A Range is an amount on the middle trip, and on the worst and best 1 in 20.
type Range struct{ Low, Middle, High int }

// A Bar has a Length from 0 to 1.
type Bar struct {
	Label, Value string
	Length       float64
	Best         bool
}
