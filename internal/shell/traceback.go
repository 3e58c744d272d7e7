package shell

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/umad"
)

// A traceback shows the outermost frames and the innermost ones.
const outerFrames, innerFrames = 2, 3

// explain renders an error with the source lines that led to it and, where one applies, a hint.
func (sh *shell) explain(err error) string {
	var out strings.Builder
	var frames starlark.CallStack
	// Each load and each callback wraps the error again; the innermost has the deepest stack.
	cause := err
	for e := err; e != nil; e = errors.Unwrap(e) {
		switch e := e.(type) { //nolint:errorlint // this loop is the unwrapping
		case *starlark.EvalError:
			frames, cause = e.CallStack, e
		case syntax.Error, resolve.ErrorList:
			cause = e
		}
	}
	message, line := cause.Error(), ""
	switch cause := cause.(type) { //nolint:errorlint // unwrapped above
	case syntax.Error:
		sh.writeMistake(&out, cause.Pos, cause.Msg)
	case resolve.ErrorList:
		for _, mistake := range cause[:min(len(cause), 20)] {
			sh.writeMistake(&out, mistake.Pos, sh.withSuggestion(mistake.Msg))
		}
	default:
		message = sh.withoutInnerName(message, frames, cause)
		frames = sh.visibleFrames(frames)
		for i, frame := range frames {
			line = sh.sources[frame.Pos.Filename()].line(int(frame.Pos.Line))
			switch {
			case len(frames) == 1 && sh.sources[frame.Pos.Filename()].isOneTypedLine():
			case i < outerFrames || i >= len(frames)-innerFrames:
				fmt.Fprintf(&out, "%s:%d%s\n    %s\n", frame.Pos.Filename(), frame.Pos.Line, inFunction(frame.Name), clip(strings.TrimSpace(line)))
			case i == outerFrames:
				fmt.Fprintf(&out, "... %d more calls ...\n", len(frames)-outerFrames-innerFrames)
			}
		}
		message = format.EscapeLines(sh.withSuggestion(plainMessage(message)))
		fmt.Fprintf(&out, "%s %s\n", paint(red, "error:"), message)
		sh.writeHint(&out, message, line)
	}
	return out.String()
}

// visibleFrames drops Go's frames, and those of the code that is built in: to its user, a bundled script is a program.
func (sh *shell) visibleFrames(stack starlark.CallStack) (frames starlark.CallStack) {
	for _, frame := range stack {
		if from := sh.sources[frame.Pos.Filename()]; from != nil && (!from.embedded || sh.options.trace) {
			frames = append(frames, frame)
		}
	}
	return frames
}

// withoutInnerName takes off a message the name of a builtin that built-in code called: the user
// never wrote it. It stays where it tells which question a node did not answer.
func (sh *shell) withoutInnerName(message string, stack starlark.CallStack, cause error) string {
	if len(stack) < 2 || sh.options.trace {
		return message
	}
	if caller := sh.sources[stack.At(1).Pos.Filename()]; caller == nil || !caller.embedded {
		return message
	}
	name := stack.At(0).Name
	if rest, ok := strings.CutPrefix(message, name+": "); ok {
		return rest
	}
	if name == "change" || umad.KindOf(cause) == umad.KindTarget {
		return strings.TrimPrefix(message, name+" ")
	}
	return message
}

func (s *source) isOneTypedLine() bool {
	return s.typed && !strings.Contains(strings.TrimSpace(string(s.text)), "\n")
}

func inFunction(name string) string {
	if strings.HasPrefix(name, "<") {
		return ""
	}
	return ", in " + name
}

// writeMistake reports an error that was found without running anything.
func (sh *shell) writeMistake(out *strings.Builder, pos syntax.Position, message string) {
	fmt.Fprintf(out, "%s: %s %s\n", pos, paint(red, "error:"), format.EscapeLines(message))
	line := ""
	if from := sh.sources[pos.Filename()]; from != nil {
		line = from.line(int(pos.Line))
	}
	if line != "" {
		fmt.Fprintf(out, "    %s\n", clip(strings.ReplaceAll(line, "\t", " ")))
	}
	if line != "" && pos.Col > 0 && pos.Col < maxLineShown {
		fmt.Fprintf(out, "    %*s\n", int(pos.Col), "^")
	}
	sh.writeHint(out, message, line)
}

func (sh *shell) writeHint(out *strings.Builder, message, line string) {
	if advice := hint(message, line); advice != "" {
		fmt.Fprintf(out, "%s %s\n", paint(yellow, "hint:"), advice)
	}
}

const maxLineShown = 160

func clip(line string) string {
	line = format.EscapeLines(line)
	if runes := []rune(line); len(runes) > maxLineShown {
		return string(runes[:maxLineShown]) + "..."
	}
	return line
}

// plainMessage rewords the interpreter's messages where they speak of its insides.
func plainMessage(message string) string {
	if name, ok := strings.CutPrefix(message, "internal error: predeclared variable "); ok {
		return "undefined: " + strings.TrimSuffix(name, " is uninitialized")
	}
	message = strings.TrimPrefix(message, "Starlark computation cancelled: ")
	return strings.TrimPrefix(message, "fail: ")
}

// withSuggestion adds what the interpreter does not: the nearest keyword, or the nearest builtin to an undefined name.
func (sh *shell) withSuggestion(message string) string {
	unknownKeyword := regexp.MustCompile(`^(?:function )?(\w+)(?::| got an) unexpected keyword argument "(\w+)"$`)
	if match := unknownKeyword.FindStringSubmatch(message); match != nil {
		return message + builtins.Suggest(match[2], sh.parameterNames(match[1]))
	}
	name, ok := strings.CutPrefix(message, "undefined: ")
	if !ok {
		return message
	}
	name, _, _ = strings.Cut(name, " ")
	if hint("undefined: "+name, "") != "" {
		return "undefined: " + name
	}
	if strings.Contains(message, "did you mean") {
		return message
	}
	return message + builtins.Suggest(name, sh.knownNames())
}
