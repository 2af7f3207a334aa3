package bot

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

const mostIdleWorkers = 128

// workers are the goroutines that run the engine, which needs four times the stack that a reply does. An interaction's
// own goroutine would have to grow that much, and then hold it for as long as Discord takes to answer.
type workers struct {
	mu   sync.Mutex
	idle []*worker
}

type worker struct {
	jobs    chan func() error
	results chan error
}

// do runs a job at once, however many others are running, and turns a panic into an error.
func (w *workers) do(job func() error) error {
	taken := w.take()
	defer w.putBack(taken)
	taken.jobs <- job
	return <-taken.results
}

// take prefers the latest to finish, whose stack the collector has had least time to shrink.
func (w *workers) take() *worker {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.idle) == 0 {
		fresh := &worker{jobs: make(chan func() error), results: make(chan error)}
		go fresh.serve()
		return fresh
	}
	latest := w.idle[len(w.idle)-1]
	w.idle = w.idle[:len(w.idle)-1]
	return latest
}

func (w *workers) putBack(finished *worker) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.idle) == mostIdleWorkers {
		close(finished.jobs)
		return
	}
	w.idle = append(w.idle, finished)
}

func (w *worker) serve() {
	for job := range w.jobs {
		growStack()
		w.results <- recovering(job)
	}
}

// growStack takes a stack to 32 KiB while it is empty. Go would double it in mid-job, and move every frame each time.
//
//go:noinline
func growStack() {
	var room [16 << 10]byte
	runtime.KeepAlive(&room)
}

func recovering(job func() error) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = panicError(panicked)
		}
	}()
	return job()
}

func panicError(panicked any) error { return fmt.Errorf("panic: %v\n%s", panicked, debug.Stack()) }
