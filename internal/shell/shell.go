// Package shell is ibsh's command line: it runs scripts and the REPL, and decides what they may load and touch.
package shell

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"syscall"
	"time"

	"go.starlark.net/starlark"
	"golang.org/x/term"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/fault"
	"github.com/ibsh/ibsh/internal/sim"
)

// shell is one run of ibsh.
type shell struct {
	options *options
	session *builtins.Session
	console *console
	life    *lifetime
	editor  *editor  // nil outside the REPL
	sim     *sim.Sim // nil without --sim

	predeclared starlark.StringDict
	globals     starlark.StringDict            // the REPL's, the predeclared names included
	modules     map[string]starlark.StringDict // by file; nil while it loads
	sources     map[string]*source             // by file, for loads and tracebacks

	approvedAny bool // the user has agreed to a change
	approveAll  bool // the user answered "always"
}

// Main runs ibsh with the words of its command line, and returns the exit status.
func Main(words []string) int {
	sh := newShell()
	var err error
	if sh.options, err = parseOptions(words); err == nil {
		err = sh.configure()
	}
	if err != nil {
		return sh.report(err)
	}
	defer sh.session.Client.Close()
	status := sh.report(sh.dispatch())
	status = max(status, sh.cleanUp())
	if sh.editor == nil { // what the REPL has shown along the way is not its outcome
		status = max(status, sh.session.ExitStatus())
	}
	if cause := context.Cause(sh.life.ctx); status <= builtins.ExitFindings && cause != nil {
		return sh.report(cause) // the last of the output was lost
	}
	return status
}

func newShell() *shell {
	sh := &shell{
		options: &options{},
		life:    newLifetime(),
		modules: map[string]starlark.StringDict{},
		sources: map[string]*source{},
	}
	sh.console = &console{stdout: bufio.NewWriterSize(os.Stdout, 32<<10), onFailure: func(err error) {
		if errors.Is(err, syscall.EPIPE) {
			err = signalled(syscall.SIGPIPE)
		}
		sh.life.end(err)
	}}
	stdout := writerFunc(sh.console.writeResult)
	sh.session = &builtins.Session{
		Stdout:   stdout,
		Stderr:   writerFunc(sh.console.writeDiagnostic),
		Files:    &builtins.Files{Stdin: readerFunc(sh.life.readStdin), Stdout: stdout},
		Load:     sh.load,
		LoadFile: sh.loadFile,
	}
	sh.predeclared = sh.session.Predeclared()
	help := sh.helpBuiltin()
	sh.predeclared[help.Name] = help.Value()
	for _, function := range preloaded {
		sh.predeclared[function.name] = sh.lazyFunction(function.name, function.module)
	}
	sh.globals = maps.Clone(sh.predeclared)
	return sh
}

func (sh *shell) dispatch() error {
	switch o, out := sh.options, sh.session.Stdout; {
	case o.help:
		writeUsage(out)
	case o.version:
		fmt.Fprintln(out, "ibsh", version())
	case o.list && o.json:
		return json.NewEncoder(out).Encode(listScripts())
	case o.list:
		writeListing(out, "")
	case o.completion != "":
		return sh.writeCompletion(o.completion, o.args)
	case o.check:
		status, err := sh.check(o.args)
		sh.session.Raise(status)
		return err
	case o.source && len(o.args) != 1:
		return usagef("--source needs the name of one script")
	case o.source:
		script, err := findScriptOrLibrary(o.args[0])
		if err == nil {
			_, err = out.Write(script.text)
		}
		return err
	default:
		return sh.runCode()
	}
	return nil
}

// runCode runs what the command line names, or else the REPL or stdin.
func (sh *shell) runCode() error {
	var (
		script *source
		words  []string
		err    error
	)
	switch o, atTerminal := sh.options, term.IsTerminal(int(os.Stdin.Fd())); {
	case o.interactive && !atTerminal:
		return usagef("-i needs a terminal")
	case o.code != nil:
		script = &source{name: "-c", text: []byte(*o.code), dir: ".", typed: true, showsLast: true}
	case len(o.args) > 0:
		script, err = findScript(o.args[0])
		words = o.args[1:]
	case atTerminal:
		return sh.repl()
	default:
		if script, err = readSource(sh.session.Files.Stdin, "<stdin>"); err == nil {
			script.dir, script.showsLast = ".", true
		}
	}
	if err != nil {
		return err
	}
	err = sh.run(func(ctx context.Context) error { return sh.runScript(ctx, script, words) })
	if !sh.options.interactive || sh.life.ctx.Err() != nil {
		return err
	}
	sh.report(err)
	return sh.repl()
}

// run runs one command. If a signal stopped it, that is its error.
func (sh *shell) run(command func(context.Context) error) error {
	ctx := sh.life.begin()
	defer sh.console.showProgress(sh.progress())()
	err := fault.Catch(func() error { return command(ctx) })
	if _, panicked := errors.AsType[*fault.Error](err); !panicked && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// progress returns a function that says how far the command that starts now has got.
func (sh *shell) progress() func() string {
	start, sentBefore := time.Now(), sh.session.Client.Sent()
	return func() string {
		if sh.life.reading.Load() {
			return "" // it is the user's turn
		}
		text := fmt.Sprintf("working: %v", time.Since(start).Truncate(time.Second))
		if sent := sh.session.Client.Sent() - sentBefore; sent > 0 {
			return fmt.Sprintf("%s, %d MADs sent", text, sent)
		}
		return text
	}
}

// cleanUp runs the deferred functions, which only a second Ctrl-C stops.
func (sh *shell) cleanUp() (status int) {
	defer sh.console.flush()
	defer func(before bool) { sh.approveAll = before }(sh.approveAll)
	sh.approveAll = sh.approvedAny // undoing must not wait for an answer: there may be nobody left to ask
	err := sh.session.RunDeferred(context.Background())
	if failures, ok := err.(interface{ Unwrap() []error }); ok {
		for _, failure := range failures.Unwrap() {
			fmt.Fprintln(sh.session.Stderr, "ibsh: a deferred call failed:")
			status = max(status, sh.report(failure))
		}
	}
	return status
}

// report explains an error, if there is one, and returns the exit status for it.
func (sh *shell) report(err error) int {
	if err == nil {
		return builtins.ExitClean
	}
	if signal, ok := errors.AsType[signalled](err); ok {
		if signal != signalled(syscall.SIGPIPE) {
			fmt.Fprintln(sh.session.Stderr, "ibsh:", signal)
		}
		return signal.exitStatus()
	}
	if usage, ok := errors.AsType[builtins.UsageError](err); ok {
		fmt.Fprintln(sh.session.Stderr, "ibsh:", format.EscapeLines(string(usage)))
		return builtins.ExitUsage
	}
	fmt.Fprint(sh.session.Stderr, sh.explain(err))
	return builtins.ExitError
}

func (sh *shell) show(ctx context.Context, v starlark.Value) error {
	if v == starlark.None {
		return nil
	}
	if sh.editor != nil {
		sh.globals[lastValue] = v
	}
	return sh.session.Show(ctx, v)
}

// knownNames lists the names that typed code can use.
func (sh *shell) knownNames() []string {
	return slices.Concat(sh.globals.Keys(), starlark.Universe.Keys())
}
