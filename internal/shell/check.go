package shell

import (
	"fmt"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
)

// check finds mistakes in scripts, and in what they load, without running anything.
func (sh *shell) check(names []string) (status int, err error) {
	if len(names) == 0 {
		return 0, usagef("--check needs the scripts to check")
	}
	checker := checker{sh: sh, globals: map[string][]string{}}
	for _, name := range names {
		script, err := findScriptOrLibrary(name)
		if err != nil {
			return 0, err
		}
		checker.visit(script)
	}
	if checker.failed {
		return builtins.ExitFindings, nil
	}
	return builtins.ExitClean, nil
}

type checker struct {
	sh      *shell
	globals map[string][]string // by file; nil for one that does not parse
	failed  bool
}

// visit checks a file once, and returns the names that it defines.
func (c *checker) visit(script *source) []string {
	if globals, seen := c.globals[script.name]; seen {
		return globals
	}
	c.globals[script.name] = nil
	c.sh.sources[script.name] = script
	file, err := script.parse()
	if err != nil {
		c.report(err)
		return nil
	}
	c.sh.warnOfEnumComparisons(file)
	if err := resolve.File(file, c.sh.predeclared.Has, starlark.Universe.Has); err != nil {
		c.report(err)
	}
	globals := []string{}
	for _, binding := range file.Module.(*resolve.Module).Globals {
		globals = append(globals, binding.First.Name)
	}
	c.globals[script.name] = globals
	for _, statement := range file.Stmts {
		if load, ok := statement.(*syntax.LoadStmt); ok {
			c.visitLoad(script, load)
		}
	}
	return globals
}

func (c *checker) visitLoad(script *source, load *syntax.LoadStmt) {
	library, err := findLibrary(script, load.ModuleName())
	if err != nil {
		c.report(syntax.Error{Pos: load.Module.TokenPos, Msg: fmt.Sprintf("cannot load %s: %v", load.ModuleName(), err)})
		return
	}
	globals := c.visit(library)
	for _, wanted := range load.From {
		if globals != nil && !slices.Contains(globals, wanted.Name) {
			message := fmt.Sprintf("%s does not define %s%s", library.name, wanted.Name, builtins.Suggest(wanted.Name, globals))
			c.report(syntax.Error{Pos: wanted.NamePos, Msg: message})
		}
	}
}

func (c *checker) report(err error) {
	c.failed = true
	fmt.Fprint(c.sh.session.Stderr, c.sh.explain(err))
}
