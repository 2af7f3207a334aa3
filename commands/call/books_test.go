package call

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"huntbot/configs"
)

func TestOnlyLargeRulesFilesQueue(t *testing.T) {
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	nothing := func() error { return nil }
	eve := Job{Server: "1", UserID: "eve"}
	ana := Job{Server: "2", UserID: "ana"}
	err := eve.OnRulesFile(t.Context(), largestSmallFile+1, func() error {
		if HighMemory.running.TryAcquire(1) {
			t.Error("there is room for a second large file")
		}
		return ana.OnRulesFile(impatient, largestSmallFile, nothing)
	})
	if err != nil {
		t.Errorf("a small file: %v", err)
	}
	if err := ana.OnRulesFile(t.Context(), largestSmallFile+1, nothing); err != nil {
		t.Errorf("the next large file: %v", err)
	}
}

func TestTheRulesUsedLongestAgoMakeRoom(t *testing.T) {
	cache := newRulesCache(3 * loadedRules{}.weight())
	for _, digest := range []string{"a", "b", "b", "c"} {
		cache.add(nil, loadedRules{digest: digest})
	}
	cache.get(nil, "a")
	cache.add(nil, loadedRules{digest: "larger", fileSize: 100})
	for digest, want := range map[string]bool{"a": true, "b": false, "c": false, "larger": true} {
		if _, cached := cache.get(nil, digest); cached != want {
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
