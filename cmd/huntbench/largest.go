package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"
)

// timeLargest times the biggest requests in a process of their own, while another server hunts.
func timeLargest(folder string) error {
	for _, suffix := range []string{"", "-wal", "-shm"} {
		os.Remove(filepath.Join(folder, "bench.db"+suffix))
	}
	p, err := start(folder, "huntbot", "serve")
	if err != nil {
		return err
	}
	defer p.stop()
	gm, importer := p.turn(0), p.turn(1)
	report := func(name string, work func()) {
		var done atomic.Bool
		worst := make(chan time.Duration)
		go func() {
			var longest time.Duration
			for n := 0; !done.Load(); n++ {
				began := time.Now()
				say("hunt")(p.turn(2 + n%100))
				longest = max(longest, time.Since(began))
				time.Sleep(10 * time.Millisecond)
			}
			worst <- longest
		}()
		began := time.Now()
		work()
		took := time.Since(began)
		done.Store(true)
		fmt.Printf("%-40s %6d ms; others waited at most %3d ms; %.1f MB at peak\n", name, took.Milliseconds(), (<-worst).Milliseconds(), p.megabytes("VmHWM"))
	}
	fmt.Println("\nThe largest requests")
	for i := range 20 {
		say(fmt.Sprintf("hunter set name:h%d weapon:%s wis:%d proficiency:%d", i, []string{"long-bow", "javelin", "spear"}[i%3], 3+i, 1+i%2))(gm)
	}
	report("odds, 20 hunters x 24, both limits", func() { say("odds hunters:all attempts:24 modifier:50 missiles:120 enough:1200")(gm) })
	expedition := say("forage-hunt split:alone attempts:24 modifier:50")
	report("forage-hunt, 20 hunters x 24", func() { expedition(gm) })
	report("the same, 150 times", func() {
		for range 150 {
			expedition(gm)
		}
	})
	var file []byte
	report("export", func() { file = gm.await(p.Command(gm.user, "campaign export")).Files["huntbot-campaign.jsonl.gz"] })
	report(fmt.Sprintf("import, %.1f MiB packed", float64(len(file))/(1<<20)), func() { say("campaign import file:" + p.Upload(file))(importer) })
	var animals strings.Builder
	animals.WriteString("animals:\n")
	for i := range 400 {
		fmt.Fprintf(&animals, "  beast %d: {size: M, terrains: [hills, forest], like: [deer]} # %s\n", i, strings.Repeat("note ", 113))
	}
	report("rules file, 400 animals in 250 KiB", func() { say("campaign rules file:" + p.Upload([]byte(animals.String())))(gm) })
	report("a hunt under those rules", func() { say("hunt")(gm) })
	return p.err()
}
