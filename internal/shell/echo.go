package shell

import (
	"fmt"
	"io"
	"os"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
)

const (
	minEchoLines = 60   // a record is shown whole on any terminal
	maxEchoWidth = 2000 // bytes in a line
)

// echo shows the value of an expression at the prompt, cut to about a screen.
func (sh *shell) echo(v starlark.Value) error {
	if v == starlark.None {
		return nil
	}
	sh.globals[lastValue] = v
	text, err := sh.session.Render(v, sh.session.Style())
	if err != nil {
		return err
	}
	switch v := v.(type) {
	case starlark.Int:
		if n, ok := v.Uint64(); ok && n >= 1<<32 && !sh.session.JSON {
			text = fmt.Sprintf("%d (%s)\n", n, format.GUID(n))
		}
	case starlark.Callable:
		text += paint(faint, "help(_) explains it") + "\n"
	}
	_, height := terminalSize(os.Stdout)
	_, err = io.WriteString(sh.session.Stdout, abridge(text, max(height-3, minEchoLines)))
	return err
}

func abridge(text string, limit int) string {
	var out strings.Builder
	total, cut := strings.Count(text, "\n"), false
	for line := range strings.Lines(text) {
		if limit--; limit < 0 {
			cut = true
			break
		}
		if len(line) > maxEchoWidth {
			line, cut = strings.ToValidUTF8(line[:maxEchoWidth], "")+" ...\n", true
		}
		out.WriteString(line)
	}
	if cut {
		note := fmt.Sprintf("... cut from %d lines, %d bytes; show(_) prints it all", total, len(text))
		out.WriteString(paint(faint, note) + "\n")
	}
	return out.String()
}
