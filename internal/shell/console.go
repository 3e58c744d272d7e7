package shell

import (
	"bufio"
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	flushDelay    = 20 * time.Millisecond
	progressDelay = time.Second
	progressEvery = 200 * time.Millisecond
)

// console keeps results, diagnostics and the progress line in order.
type console struct {
	onFailure func(error) // called when stdout cannot be written

	mu       sync.Mutex
	stdout   *bufio.Writer
	progress bool // the progress line is on the screen
	midLine  bool // the last output did not end its line
}

func (c *console) writeResult(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeRoom(p)
	if c.stdout.Buffered() == 0 {
		time.AfterFunc(flushDelay, c.flush)
	}
	n, err := c.stdout.Write(p)
	if err != nil {
		c.onFailure(err)
	}
	// A failure ends the script through onFailure. It is not returned, because
	// a deferred function that prints must still get to undo its change.
	return max(n, len(p)), nil
}

func (c *console) writeDiagnostic(p []byte) (int, error) {
	c.flush()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeRoom(p)
	_, _ = os.Stderr.Write(p) // there is nowhere left to report this
	return len(p), nil
}

func (c *console) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.makeRoom(nil)
	if err := c.stdout.Flush(); err != nil {
		c.onFailure(err)
	}
}

// makeRoom removes the progress line before p is written.
func (c *console) makeRoom(p []byte) {
	if c.progress {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		c.progress = false
	}
	if len(p) > 0 {
		c.midLine = p[len(p)-1] != '\n'
	}
}

// endLine moves to a fresh line, so that the prompt does not wipe unfinished output.
func (c *console) endLine() {
	c.mu.Lock()
	midLine := c.midLine
	c.mu.Unlock()
	if midLine {
		_, _ = c.writeResult([]byte("\n"))
	}
	c.flush()
}

// showProgress keeps what status returns on the last line of a terminal, from a second after now until stop.
// While status is empty nothing is drawn.
func (c *console) showProgress(status func() string) (stop func()) {
	if !isTerminal(os.Stderr) {
		return func() {}
	}
	stopped, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for delay := progressDelay; ; delay = progressEvery {
			select {
			case <-stopped:
				return
			case <-time.After(delay):
			}
			c.mu.Lock()
			if text := status(); text != "" && !c.midLine && c.stdout.Buffered() == 0 {
				width, _ := terminalSize(os.Stderr)
				fmt.Fprintf(os.Stderr, "\r%s\x1b[K\r", paint(faint, text[:min(len(text), width-1)]))
				c.progress = true
			}
			c.mu.Unlock()
		}
	}()
	return func() {
		close(stopped)
		<-done
		c.flush()
	}
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

func terminalSize(f *os.File) (width, height int) {
	width, height, err := term.GetSize(int(f.Fd()))
	if err != nil || width == 0 || height == 0 {
		return 80, 24
	}
	return width, height
}

type colour string

const (
	red    colour = "1;31"
	green  colour = "1;32"
	yellow colour = "1;33"
	faint  colour = "2"
)

// paint colours text for stderr or the prompt.
func paint(c colour, text string) string {
	if os.Getenv("NO_COLOR") != "" || !isTerminal(os.Stderr) {
		return text
	}
	return "\x1b[" + string(c) + "m" + text + "\x1b[0m"
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
