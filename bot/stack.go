package bot

import "runtime"

// growStack takes a new goroutine's stack to the 16 KiB that a command needs, while it is still empty.
// Go would double it in mid-command, and move every frame each time.
//
//go:noinline
func growStack() {
	var room [8 << 10]byte
	runtime.KeepAlive(&room)
}
