package shell

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
)

// signalled is the cause of a cancellation.
type signalled syscall.Signal

func (s signalled) Error() string {
	if syscall.Signal(s) == syscall.SIGINT {
		return "interrupted"
	}
	return syscall.Signal(s).String()
}

func (s signalled) exitStatus() int { return 128 + int(s) }

// lifetime turns signals into cancellations, so that deferred functions get to run.
// Ctrl-C ends the command that is running; the other signals end the shell.
type lifetime struct {
	ctx context.Context
	end context.CancelCauseFunc

	reading atomic.Bool // a script or a question waits for stdin

	mu          sync.Mutex
	command     context.Context
	stopCommand context.CancelCauseFunc
	interrupted bool
}

func newLifetime() *lifetime {
	l := &lifetime{}
	l.ctx, l.end = context.WithCancelCause(context.Background())
	l.begin()
	signal.Ignore(syscall.SIGPIPE) // the write fails instead
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for s := range signals {
			if s == syscall.SIGINT {
				l.interrupt()
			} else {
				l.end(signalled(s.(syscall.Signal)))
			}
		}
	}()
	return l
}

// begin starts a command, and returns its context.
func (l *lifetime) begin() context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stopCommand != nil {
		l.stopCommand(nil)
	}
	l.command, l.stopCommand = context.WithCancelCause(l.ctx)
	l.interrupted = false
	return l.command
}

func (l *lifetime) current() context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.command
}

func (l *lifetime) interrupt() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.interrupted {
		fmt.Fprintln(os.Stderr, "\nibsh: interrupted twice; leaving without cleaning up")
		os.Exit(signalled(syscall.SIGINT).exitStatus())
	}
	l.interrupted = true
	l.stopCommand(signalled(syscall.SIGINT))
}

// readStdin gives up when the command is stopped, which a plain read would sit out.
func (l *lifetime) readStdin(p []byte) (int, error) {
	var (
		n      int
		err    error
		buffer = make([]byte, len(p))
		done   = make(chan struct{})
	)
	l.reading.Store(true)
	defer l.reading.Store(false)
	go func() {
		defer close(done)
		n, err = os.Stdin.Read(buffer)
	}()
	select {
	case <-done:
		return copy(p, buffer[:n]), err
	case <-l.current().Done():
		return 0, context.Canceled
	}
}
