package saved

import (
	"reflect"
	"slices"
	"testing"

	"huntbot/rules/camp"
	"huntbot/store"
	"huntbot/store/storetest"
)

func TestEveryFieldOfTheCampIsInAPart(t *testing.T) {
	givenByTheEngine := []string{"Rules", "Colour"}
	db := storetest.Open(t, storetest.Address(t))
	err := db.View(t.Context(), func(tx *store.Tx) error {
		campaign := tx.Create("1", "Main")
		settings.Put(campaign, "", camp.Settings{DaysPassed: 1})
		for field, value := range reflect.ValueOf(&Load(campaign).Camp).Elem().Fields() {
			if field.IsExported() && value.IsZero() && !slices.Contains(givenByTheEngine, field.Name) {
				t.Errorf("%s is never loaded or saved: add it to parts", field.Name)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
