package shell

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/spf13/pflag"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/format"
)

// lastValue names the value of the latest expression.
const lastValue = "_"

// runScript runs a file's top level and then its main, with words as the command line, and shows the result.
func (sh *shell) runScript(ctx context.Context, script *source, words []string) error {
	sh.sources[script.name] = script
	file, err := script.parse()
	if err != nil {
		return err
	}
	if script.typed {
		sh.allowLiterals(file)
	}
	callsMain := findMain(file) != nil
	switch call := findMainCall(file); {
	case call != nil && script.typed:
		callsMain = false
	case call != nil && callsMain:
		return syntax.Error{Pos: syntax.Start(call), Msg: "ibsh calls main itself; this call would run it twice"}
	}
	if !callsMain && len(words) > 0 {
		if !slices.Contains(words, "--help") && !slices.Contains(words, "-h") {
			return usagef("%s takes no arguments, as it has no main; got %q", script.command(), words[0])
		}
		_, err := fmt.Fprintf(sh.session.Stdout, "usage: ibsh %s\n\n%s\n", script.command(), format.EscapeLines(docstring(file.Stmts)))
		return err
	}
	showsLast := !callsMain && script.showsLast && keepLastValue(file)
	if !script.embedded {
		if !callsMain && !script.showsLast && !sh.options.interactive && onlyDefines(file) {
			return usagef("%s has no main, and nothing calls its functions", script.name)
		}
		showDroppedTables(file)
		sh.warnOfEnumComparisons(file)
	}

	globals, err := sh.execute(sh.session.NewThread(ctx), file)
	defer func() {
		if sh.options.interactive && sh.editor == nil {
			exportMain(globals)
			maps.Copy(sh.globals, globals)
		}
	}()
	switch main, _ := globals["main"].(*starlark.Function); {
	case err != nil:
		return err
	case showsLast:
		return sh.show(ctx, globals[lastValue])
	case callsMain && main != nil:
		return sh.runMain(ctx, script, docstring(file.Stmts), main, words)
	}
	return nil
}

func (sh *shell) runMain(ctx context.Context, script *source, doc string, main *starlark.Function, words []string) error {
	line, err := newCommandLine(script, main)
	if err != nil {
		return err
	}
	if err := line.parse(words); errors.Is(err, pflag.ErrHelp) {
		_, err := fmt.Fprint(sh.session.Stdout, line.help(doc, unindent(main.Doc())))
		return err
	} else if err != nil {
		return usagef("%v\n%s\nibsh %s --help says more", err, line.usage(), script.command())
	}
	line.grant(sh.session.Files)
	args, kwargs := line.arguments()
	result, err := starlark.Call(sh.session.NewThread(ctx), main, args, kwargs)
	if err != nil {
		return err
	}
	return sh.show(ctx, result)
}

// initialize runs the top level of a library.
func (sh *shell) initialize(thread *starlark.Thread, library *source) (starlark.StringDict, error) {
	sh.sources[library.name] = library
	file, err := library.parse()
	if err != nil {
		return nil, err
	}
	return sh.execute(thread, file)
}

// execute, unlike starlark.ExecFile, leaves the globals unfrozen so that main can change them.
func (sh *shell) execute(thread *starlark.Thread, file *syntax.File) (starlark.StringDict, error) {
	program, err := starlark.FileProgram(file, sh.predeclared.Has)
	if err != nil {
		return nil, err
	}
	return program.Init(thread, sh.predeclared)
}

// keepLastValue turns a closing expression into an assignment to lastValue, if there is one.
func keepLastValue(file *syntax.File) bool {
	if len(file.Stmts) == 0 {
		return false
	}
	last := &file.Stmts[len(file.Stmts)-1]
	expression, ok := (*last).(*syntax.ExprStmt)
	if ok {
		start := syntax.Start(expression)
		*last = &syntax.AssignStmt{OpPos: start, Op: syntax.EQ, LHS: &syntax.Ident{NamePos: start, Name: lastValue}, RHS: expression.X}
	}
	return ok
}

// findMain returns nil if the file is plain statements or a library rather than a command.
func findMain(file *syntax.File) *syntax.DefStmt {
	for _, statement := range file.Stmts {
		if def, ok := statement.(*syntax.DefStmt); ok && def.Name.Name == "main" {
			return def
		}
	}
	return nil
}

// findMainCall returns a call of main outside any function, or nil.
func findMainCall(file *syntax.File) (found *syntax.CallExpr) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			return false
		case *syntax.CallExpr:
			if isName(node.Fn, "main") {
				found = node
			}
		}
		return true
	})
	return found
}

// allowLiterals grants the files that the user names in typed code, as a command line does.
func (sh *shell) allowLiterals(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		if literal, ok := node.(*syntax.Literal); ok && literal.Token == syntax.STRING {
			sh.session.Files.Allow(literal.Value.(string), true)
		}
		_, isLoad := node.(*syntax.LoadStmt)
		return !isLoad
	})
}
