// Package builtins binds the fabric to Starlark. Each builtin carries its own documentation,
// from which help, completion and the reference page are made. Protocol logic lives below.
package builtins

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fault"
)

// Exit statuses. After a signal the status is 128 and its number.
const (
	ExitClean    = 0
	ExitFindings = 1
	ExitUsage    = 2
	ExitError    = 3 // an incomplete scan too

)

// maxCallDepth stops runaway recursion long before the interpreter's own limit, which takes 400 MB.
const maxCallDepth = 1000

// Session is what the builtins of one run share.
type Session struct {
	Client *client.Client
	Stdout io.Writer
	Stderr io.Writer
	Files  *Files
	Format format.Options
	JSON   bool // show values as JSON
	Load   func(*starlark.Thread, string) (starlark.StringDict, error)
	// LoadFile is Load for a file that Files allows.
	LoadFile func(*starlark.Thread, string) (starlark.StringDict, error)

	Host Host

	// Invocation starts a command line with the same simulator and keys, such as "ibsh --sim=demo".
	Invocation string

	status   int
	deferred []func(*starlark.Thread) error
}

// A task is the state of one Starlark thread.
type task struct {
	session *Session
	ctx     context.Context
	turn    *sync.Mutex // under pmap, held by the one thread that runs Starlark
	depth   int         // calls on the stacks of the threads that started this one
}

const taskKey = "ibsh.task"

func taskOf(thread *starlark.Thread) *task { return thread.Local(taskKey).(*task) }

// NewThread returns a thread that ctx cancels, whether it is computing or waiting.
func (s *Session) NewThread(ctx context.Context) *starlark.Thread {
	thread, _ := (&task{session: s, ctx: ctx}).start()
	return thread
}

func (t *task) start() (thread *starlark.Thread, release func() bool) {
	const stepsBetweenChecks = 1000
	thread = &starlark.Thread{
		Load: t.session.Load,
		Print: func(thread *starlark.Thread, text string) {
			if err := t.session.print(t.ctx, text+"\n"); err != nil {
				thread.Cancel(err.Error())
			}
		},
		OnMaxSteps: func(thread *starlark.Thread) {
			if t.depth+thread.CallStackDepth() > maxCallDepth {
				thread.Cancel(fmt.Sprintf("calls are nested more than %d deep", maxCallDepth))
			}
			thread.SetMaxExecutionSteps(thread.ExecutionSteps() + stepsBetweenChecks)
		},
	}
	thread.SetMaxExecutionSteps(stepsBetweenChecks)
	thread.SetLocal(taskKey, t)
	return thread, context.AfterFunc(t.ctx, func() { thread.Cancel("interrupted") })
}

// print escapes what a script prints, since that may hold node descriptions.
func (s *Session) print(ctx context.Context, text string) error {
	_, err := io.WriteString(interruptibleWriter{ctx, s.Stdout}, format.EscapeLines(text))
	return err
}

// Raise makes the exit status at least that.
func (s *Session) Raise(status int) { s.status = max(s.status, status) }

// ExitStatus is what the results so far call for.
func (s *Session) ExitStatus() int { return s.status }

// Incomplete says what could not be read, and makes the exit status show it.
func (s *Session) Incomplete(message string) {
	s.Raise(ExitError)
	fmt.Fprintln(s.Stderr, "ibsh: incomplete:", format.EscapeLines(message))
}

// RunDeferred calls the deferred functions, last first, and all of them even if some fail.
// After an interrupt, pass a context that is not cancelled.
func (s *Session) RunDeferred(ctx context.Context) error {
	var failures []error
	for len(s.deferred) > 0 {
		last := s.deferred[len(s.deferred)-1]
		s.deferred = s.deferred[:len(s.deferred)-1]
		failures = append(failures, fault.Catch(func() error { return last(s.NewThread(ctx)) }))
	}
	return errors.Join(failures...)
}

// SetDeferredAside hides the functions deferred so far from RunDeferred, until restore is called.
func (s *Session) SetDeferredAside() (restore func()) {
	earlier := s.deferred
	s.deferred = nil
	return func() { s.deferred = append(earlier, s.deferred...) }
}

// DescribeChange returns a change as it is shown in a dry run or before asking: old and new, a field a line.
func (s *Session) DescribeChange(change client.Change) string {
	lines := append([]string{format.Escape(change.What)}, s.Format.Changes(change.Old, change.New)...)
	return strings.Join(lines, "\n  ") + "\n"
}
