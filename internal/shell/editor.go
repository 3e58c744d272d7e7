package shell

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/chzyer/readline"
)

// editor is the line editor, with the readline library's defects mended.
type editor struct {
	lines *readline.Instance
	keys  *keyboard
	plain *bufio.Reader // instead of lines, where the screen cannot be redrawn
}

var errLineCancelled = readline.ErrInterrupt

// completeFunc returns the word that ends the text, and the words that it may become.
type completeFunc func(text string) (word string, candidates []string)

func newEditor(complete completeFunc) (*editor, error) {
	e := &editor{keys: &keyboard{}}
	if !isTerminal(os.Stdout) {
		e.plain = bufio.NewReader(e.keys)
		return e, nil
	}
	var err error
	e.lines, err = readline.NewEx(&readline.Config{
		Stdin:                  io.NopCloser(e.keys),
		HistoryFile:            historyFile(),
		HistoryLimit:           10000,
		HistorySearchFold:      true,
		DisableAutoSaveHistory: true,
		EOFPrompt:              "\n",
		AutoComplete:           complete,
		FuncGetWidth:           editorWidth,
		FuncFilterInputRune:    e.filterKey,
	})
	return e, err
}

func editorWidth() int {
	width, _ := terminalSize(os.Stdout)
	return max(width, 4)
}

// readLine returns io.EOF for Ctrl-D and errLineCancelled for Ctrl-C.
// If ctx ends first, the editor is left waiting and must not be used again.
func (e *editor) readLine(ctx context.Context, prompt string) (string, error) {
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		if e.plain != nil {
			fmt.Fprint(os.Stderr, prompt)
			line, err := e.plain.ReadString('\n')
			done <- result{strings.TrimSuffix(line, "\n"), err}
			return
		}
		// The library can loop for ever on a prompt that fills a line.
		if measure := (readline.Runes{}); measure.WidthAll(measure.ColorFilter([]rune(prompt))) >= editorWidth() {
			fmt.Println(prompt)
			prompt = "> "
		}
		e.lines.SetPrompt(prompt)
		line, err := e.lines.Readline()
		done <- result{line, err}
	}()
	select {
	case r := <-done:
		return r.line, r.err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}

// close restores the terminal. The library's own Close would wait for a key.
func (e *editor) close() {
	if e.lines != nil {
		_ = e.lines.Terminal.ExitRawMode()
	}
}

// historyFile is in a folder that only its owner can enter, because the library
// makes the file itself readable by all. Without such a folder nothing is saved.
func historyFile() string {
	state := os.Getenv("XDG_STATE_HOME")
	if !filepath.IsAbs(state) {
		home, err := os.UserHomeDir()
		if err != nil {
			return ""
		}
		state = filepath.Join(home, ".local", "state")
	}
	dir := filepath.Join(state, "ibsh")
	if os.MkdirAll(dir, 0o700) != nil || os.Chmod(dir, 0o700) != nil {
		return ""
	}
	return filepath.Join(dir, "history")
}

var mentionsKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(\b|_)(m|sm|sa|cc|vs|service)_?key\w*["']?\]?\s*[=:]`)
})

// remember adds a line to the history, unless it may hold a key.
func (e *editor) remember(line string) {
	if mentionsKey().MatchString(line) {
		line = "" // which also ends the browsing of the history
	}
	if e.lines != nil {
		_ = e.lines.SaveHistory(line) // a full disk should not stop the work at hand
	}
}

// filterKey takes over Ctrl-Z, with which the library would stop the parent process too.
func (e *editor) filterKey(key rune) (rune, bool) {
	if key != readline.CharCtrlZ {
		return key, true
	}
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, syscall.SIGCONT)
	defer signal.Stop(resumed)
	e.lines.Clean()
	_ = e.lines.Terminal.ExitRawMode()
	_ = syscall.Kill(0, syscall.SIGTSTP)
	select {
	case <-resumed:
	case <-time.After(200 * time.Millisecond): // without job control the signal is ignored
	}
	_ = e.lines.Terminal.EnterRawMode()
	e.lines.Refresh()
	return readline.CharBell, true
}

// Do implements readline.AutoCompleter.
func (complete completeFunc) Do(line []rune, pos int) (endings [][]rune, length int) {
	text := string(line[:pos])
	if strings.TrimSpace(text) == "" {
		return [][]rune{[]rune("    ")}, 0 // a typed or pasted indent
	}
	word, candidates := complete(text)
	if len(candidates) == 0 {
		return nil, 0
	}
	shared, longest := candidates[0], 0
	for _, candidate := range candidates {
		for !strings.HasPrefix(candidate, shared) {
			shared = shared[:len(shared)-1]
		}
		longest = max(longest, len(candidate))
	}
	// The library garbles a list that is taller than the screen, and panics on one that is wider.
	width, height := terminalSize(os.Stdout)
	room := (width - 1) / (longest + 1) * max(height-3, 0)
	switch {
	case len(shared) > len(word):
		candidates = []string{strings.ToValidUTF8(shared, "")}
	case len(candidates) > room && room > 2:
		candidates = append(candidates[:room-1:room-1], word) // the bare word shows that there are more
	case len(candidates) > room:
		return nil, 0
	}
	for _, candidate := range candidates {
		endings = append(endings, []rune(candidate[len(word):]))
	}
	return endings, len([]rune(word))
}

// keyboard hands the terminal's input to the library a line at a time, so that it knows what follows a pasted line.
type keyboard struct {
	mu      sync.Mutex
	pending []byte
}

var keyRewrites = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"\x00", "", // Ctrl-Space would read as the end of input
		"\x1b[3~", " \x04\x7f", // so would Delete on an empty line: type a space, delete, rub it out
		"\x1b[1~", "\x01", "\x1b[4~", "\x05", // Home and End under tmux and screen
		"\x1b[1;5D", "\x1bb", "\x1b[1;5C", "\x1bf", // Ctrl-Left and Ctrl-Right
		"\r\n", "\n", "\r", "\n",
	)
})

func (k *keyboard) Read(p []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for len(k.pending) == 0 {
		k.mu.Unlock()
		n, err := os.Stdin.Read(p)
		k.mu.Lock()
		if err != nil {
			return 0, err
		}
		k.pending = []byte(keyRewrites().Replace(string(p[:n])))
	}
	line := k.pending
	if end := bytes.IndexByte(line, '\n'); end >= 0 {
		line = line[:end+1]
	}
	n := copy(p, line)
	k.pending = k.pending[n:]
	return n, nil
}

// indentFollows reports whether the next line that is not blank has already arrived, and is indented.
func (k *keyboard) indentFollows() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	for line := range bytes.Lines(k.pending) {
		if len(bytes.TrimSpace(line)) > 0 {
			return line[0] == ' ' || line[0] == '\t'
		}
	}
	return false
}
