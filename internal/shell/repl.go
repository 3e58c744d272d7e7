package shell

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"
	"syscall"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// repl reads and runs commands until the input ends or a signal ends the shell.
func (sh *shell) repl() error {
	var err error
	if sh.editor, err = newEditor(sh.complete); err != nil {
		return err
	}
	defer sh.editor.close()
	fmt.Fprint(sh.session.Stderr, sh.banner())
	for number := 1; ; number++ {
		sh.life.begin() // so that a late Ctrl-C does not count as a second one
		sh.console.endLine()
		text, err := sh.readCommand()
		switch word := strings.TrimSuffix(strings.TrimSpace(text), "()"); {
		case errors.Is(err, errLineCancelled):
			continue
		case errors.Is(err, io.EOF), (word == "exit" || word == "quit") && !sh.globals.Has(word):
			return nil
		case err != nil:
			return err
		case strings.TrimSpace(text) == "help":
			text = "help()"
		}
		if words := sh.scriptCommand(text); words != nil {
			err = sh.runAtPrompt(words)
		} else {
			command := &source{name: fmt.Sprintf("<input %d>", number), text: []byte(text), dir: ".", typed: true}
			err = sh.run(func(ctx context.Context) error { return sh.evaluate(sh.session.NewThread(ctx), command, sh.echo) })
		}
		if sh.life.ctx.Err() != nil {
			return context.Cause(sh.life.ctx)
		}
		if errors.Is(err, signalled(syscall.SIGINT)) {
			fmt.Fprintln(sh.session.Stderr, "\ninterrupted")
		} else if err != nil {
			sh.console.endLine()
			sh.report(err)
		}
	}
}

func (sh *shell) banner() string {
	access := "read-only; start with --write to make changes"
	switch {
	case sh.options.dryRun:
		access = "dry run: changes are shown and not sent"
	case sh.options.write:
		access = "writable: each change asks first"
	}
	return fmt.Sprintf("ibsh %s on %s, %s\nhelp() explains, Tab completes, Ctrl-D leaves.\n", version(), sh.fabricDescription(), access)
}

func (sh *shell) prompt() (first, more string) {
	label, tint := sh.fabricLabel(), green
	switch {
	case sh.options.dryRun:
		label, tint = label+" dry-run", yellow
	case sh.options.write:
		label, tint = label+" WRITE", red
	}
	return paint(tint, label+">") + " ", paint(faint, fmt.Sprintf("%*s", len(label)+1, "...")) + " "
}

// readCommand reads lines until they make whole statements. A block ends at a blank line,
// unless more of it has been pasted already.
func (sh *shell) readCommand() (string, error) {
	prompt, more := sh.prompt()
	var text strings.Builder
	for ; ; prompt = more {
		line, err := sh.editor.readLine(sh.life.ctx, prompt)
		if err != nil {
			return "", err
		}
		sh.editor.remember(line)
		if text.Len() == 0 {
			line = strings.TrimLeft(line, " \t")
		}
		text.WriteString(line + "\n")
		blockMayEnd := strings.TrimSpace(line) == "" && !sh.editor.keys.indentFollows()
		if sh.scriptCommand(text.String()) != nil || isWhole(text.String(), blockMayEnd) {
			return text.String(), nil
		}
	}
}

// isWhole reports whether text should run now, or have its mistake reported now.
func isWhole(text string, blockMayEnd bool) bool {
	file, err := dialect().Parse("", text, 0)
	if mistake, ok := errors.AsType[syntax.Error](err); ok {
		switch {
		case strings.Contains(mistake.Msg, "unexpected EOF in string"):
			return false
		case len(locate(stripComments(text)).calls) > 0 && strings.Contains(mistake.Msg, "got end of file"):
			return false
		}
		// The rest of a broken block is read too: run on their own, its lines would lose their conditions.
		firstCode := strings.TrimSpace(firstLine(stripComments(text)))
		inBlock := strings.HasSuffix(firstCode, ":") || strings.Count(text, "\n") > 1
		return blockMayEnd || !inBlock && !strings.HasSuffix(firstCode, `\`)
	}
	if len(file.Stmts) == 0 {
		return true
	}
	switch file.Stmts[len(file.Stmts)-1].(type) {
	case *syntax.DefStmt, *syntax.IfStmt, *syntax.ForStmt, *syntax.WhileStmt:
		return blockMayEnd
	}
	return true
}

// stripComments removes from each line what follows a # outside a string.
func stripComments(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		for i := range len(line) {
			if line[i] == '#' && !locate(line[:i]).inString {
				line = line[:i] + "\n"
				break
			}
		}
		out.WriteString(line)
	}
	return out.String()
}

// evaluate runs statements among the shell's own globals, and hands the value of each expression to echo.
func (sh *shell) evaluate(thread *starlark.Thread, command *source, echo func(starlark.Value) error) error {
	sh.sources[command.name] = command
	options := dialect()
	options.LoadBindsGlobally = true // or a load would be lost at the next line
	file, err := options.Parse(command.name, command.text, 0)
	if err != nil {
		return err
	}
	sh.allowLiterals(file)
	sh.warnOfEnumComparisons(file)
	for _, statement := range file.Stmts {
		chunk := &syntax.File{Options: options, Path: file.Path, Stmts: []syntax.Stmt{statement}}
		if expression, ok := statement.(*syntax.ExprStmt); ok {
			var value starlark.Value
			if value, err = starlark.EvalExprOptions(options, thread, expression.X, sh.globals); err == nil {
				err = echo(value)
			}
		} else if definesFunction(statement) {
			err = sh.define(thread, chunk)
		} else {
			err = starlark.ExecREPLChunk(chunk, thread, sh.globals)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func definesFunction(statement syntax.Stmt) bool {
	if assignment, ok := statement.(*syntax.AssignStmt); ok {
		_, isLambda := assignment.RHS.(*syntax.LambdaExpr)
		_, toName := assignment.LHS.(*syntax.Ident)
		return isLambda && toName
	}
	_, isDef := statement.(*syntax.DefStmt)
	return isDef
}

// define compiles a function with the shell's globals as predeclared names, which are
// looked up at each use: it sees their later values, and names that do not exist yet.
func (sh *shell) define(thread *starlark.Thread, chunk *syntax.File) error {
	program, err := starlark.FileProgram(chunk, func(name string) bool {
		return sh.globals.Has(name) || !starlark.Universe.Has(name)
	})
	if err != nil {
		return err
	}
	defined, err := program.Init(thread, sh.globals)
	maps.Copy(sh.globals, defined)
	return err
}
