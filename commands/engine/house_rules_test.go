package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"huntbot/configs"
)

func TestOnlyAServersOwnLargeRulesFilesQueueBehindIt(t *testing.T) {
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	patient, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	nothing := func() error { return nil }
	eve := Job{Server: "1", UserID: "eve"}
	ana := Job{Server: "2", UserID: "ana"}
	err := eve.OnRulesFile(patient, largestSmallFile+1, func() error {
		if eve.OnRulesFile(impatient, largestSmallFile+1, nothing) == nil {
			t.Error("a second large file did not queue")
		}
		return errors.Join(eve.OnRulesFile(impatient, largestSmallFile, nothing), ana.OnRulesFile(patient, largestSmallFile+1, nothing))
	})
	if err != nil {
		t.Errorf("a small file, or another server's large one: %v", err)
	}
}

func TestTheRulesUsedLongestAgoMakeRoom(t *testing.T) {
	cache := newRulesCache(3 * loadedRules{}.weight())
	for _, digest := range []string{"a", "b", "b", "c"} {
		cache.add(loadedRules{digest: digest})
	}
	cache.get("a")
	cache.add(loadedRules{digest: "larger", fileSize: 100})
	for digest, want := range map[string]bool{"a": true, "b": false, "c": false, "larger": true} {
		if _, cached := cache.get(digest); cached != want {
			t.Errorf("%s is cached: %t", digest, cached)
		}
	}
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestRulesHoldAboutWhatTheyWeigh(t *testing.T) {
	host := configs.Printed()
	for animals, copies := range map[int]int{1: 200, 400: 2} {
		file := "animals:\n"
		for number := range animals {
			file += fmt.Sprintf("  beast %d: {size: M, terrains: [%s]}\n", number, strings.Repeat("mountains, ", min(animals, 50)))
		}
		books := make([]*configs.Book, copies)
		before := heapInUse()
		for i := range books {
			books[i], _ = host.Restore(file)
		}
		held := (heapInUse() - before) / copies
		if weight := (loadedRules{fileSize: len(file)}).weight(); held < weight/2 || held > weight*3/2 {
			t.Errorf("%d animals weigh %d and hold %d", animals, weight, held)
		}
		runtime.KeepAlive(books)
	}
}
