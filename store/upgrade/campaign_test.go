package upgrade

import "testing"

func TestALotGetsItsSpeciesAndSize(t *testing.T) {
	for old, want := range map[string]string{
		`{"what":"a hare","count":1,"food":2}`:  `{"count":1,"food":2,"name":"hare","size":"S"}`,
		`{"what":"a goat","count":1,"food":3}`:  `{"count":1,"food":3,"name":"goat","size":"M"}`,
		`{"what":"an elk","count":1,"food":6}`:  `{"count":1,"food":6,"name":"elk","size":"L"}`,
		`{"what":"6 geese","count":6,"food":6}`: `{"count":6,"food":6,"name":"goose","plural":"geese","size":"S"}`,
	} {
		if got, err := new(campaign).record("carcass", []byte(old)); err != nil || string(got) != want {
			t.Errorf("%s becomes %s, %v; want %s", old, got, err, want)
		}
	}
}
