package bot

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// onDeepStack runs the engine's work on a goroutine of its own, and turns a panic into an error. That work needs four
// times the stack that a reply does, which would otherwise be held for as long as Discord takes to answer.
func onDeepStack(work func() error) error {
	done := make(chan error, 1)
	go func() {
		defer func() {
			if panicked := recover(); panicked != nil {
				done <- panicError(panicked)
			}
		}()
		growStack()
		done <- work()
	}()
	return <-done
}

// growStack takes a stack to 32 KiB while it is empty. Go would double it twice in mid-work, and move every frame each time.
//
//go:noinline
func growStack() {
	var room [16 << 10]byte
	runtime.KeepAlive(&room)
}

func panicError(panicked any) error { return fmt.Errorf("panic: %v\n%s", panicked, debug.Stack()) }
