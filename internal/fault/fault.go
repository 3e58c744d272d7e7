// Package fault keeps a panic from ending the process before a script's deferred calls have run.
package fault

import (
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Error is a panic, with the stack of the goroutine where it began.
type Error struct {
	value any
	stack []byte
}

func (e *Error) Error() string {
	return fmt.Sprintf("a fault in ibsh itself; please report it: %v\n%s", e.value, e.stack)
}

// Catch returns what work does, or its panic as an *Error.
func Catch(work func() error) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Error:
			err = value
		default:
			err = &Error{value, debug.Stack()}
		}
	}()
	return work()
}

// Guard returns work with its panic caught, for an errgroup.
func Guard(work func() error) func() error { return func() error { return Catch(work) } }

// Group is a set of goroutines whose panic, if any, goes to the one that waits for them.
type Group struct {
	running sync.WaitGroup
	failure atomic.Pointer[error]
}

// Go runs work in a new goroutine.
func (g *Group) Go(work func()) {
	g.running.Go(func() {
		if err := Catch(func() error { work(); return nil }); err != nil {
			g.failure.CompareAndSwap(nil, &err)
		}
	})
}

// Wait waits for all the goroutines, and panics if one did.
func (g *Group) Wait() {
	g.running.Wait()
	if failure := g.failure.Load(); failure != nil {
		panic(*failure)
	}
}

// Parallel runs work in n goroutines and waits for them. If one panics, so does the caller.
func Parallel(n int, work func(worker int)) {
	var workers Group
	for i := range n {
		workers.Go(func() { work(i) })
	}
	workers.Wait()
}
