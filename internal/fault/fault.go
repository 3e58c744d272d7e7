// Package fault keeps a panic from ending the process before a script's deferred calls have run.
package fault

import (
	"fmt"
	"runtime/debug"
	"sync"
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

// Parallel runs work in n goroutines and waits for them. If one panics, so does the caller.
func Parallel(n int, work func(worker int)) {
	var workers sync.WaitGroup
	failures := make([]error, n)
	for i := range n {
		workers.Go(func() { failures[i] = Catch(func() error { work(i); return nil }) })
	}
	workers.Wait()
	for _, failure := range failures {
		if failure != nil {
			panic(failure)
		}
	}
}
