package shell

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/builtins"
)

// commandLine is the signature of a script's main, read as a command line.
type commandLine struct {
	script      *source
	flags       *pflag.FlagSet
	parameters  []*parameter // in the order of the signature
	positionals []*parameter
	inOrder     int // how many parameters precede *args or a bare *
}

// parameter is one of main's parameters, and the pflag.Value that fills it.
type parameter struct {
	builtins.Arg
	name     string
	variadic bool
	given    []starlark.Value
}

func newCommandLine(script *source, main *starlark.Function) (*commandLine, error) {
	c := &commandLine{script: script, flags: pflag.NewFlagSet(script.command(), pflag.ContinueOnError)}
	c.flags.SortFlags = false
	c.flags.Usage = func() {}
	c.flags.SetOutput(io.Discard)

	named, inOrder := countParams(main)
	c.inOrder = inOrder
	for i := range named {
		name, _ := main.Param(i)
		if err := c.add(name, main.ParamDefault(i), i >= c.inOrder); err != nil {
			return nil, fmt.Errorf("%s: parameter %s of main: %w", main.Position(), name, err)
		}
	}
	if main.HasVarargs() {
		name, _ := main.Param(named)
		rest, _ := builtins.ArgOf(starlark.NewList(nil))
		p := &parameter{Arg: rest, name: name, variadic: true}
		c.parameters, c.positionals = append(c.parameters, p), append(c.positionals, p)
	}
	return c, nil
}

// countParams counts fn's parameters other than *args and **kwargs, and those of them that precede the star.
func countParams(fn *starlark.Function) (named, inOrder int) {
	named = fn.NumParams()
	if fn.HasKwargs() {
		named--
	}
	if fn.HasVarargs() {
		named--
	}
	return named, named - fn.NumKwonlyParams()
}

func (c *commandLine) add(name string, defaultValue starlark.Value, keywordOnly bool) error {
	arg, err := builtins.ArgOf(defaultValue)
	if err != nil {
		return err
	}
	p := &parameter{Arg: arg, name: name}
	c.parameters = append(c.parameters, p)
	if p.Positional && (defaultValue != nil || !keywordOnly) {
		c.positionals = append(c.positionals, p)
		return nil
	}
	long := p.long()
	switch {
	case long == "help" || isSessionFlag(long):
		return fmt.Errorf("--%s is ibsh's own flag; choose another with arg(long = ...)", long)
	case c.flags.Lookup(long) != nil:
		return fmt.Errorf("--%s is taken", long)
	case c.flags.ShorthandLookup(p.Short) != nil:
		return fmt.Errorf("-%s is taken", p.Short)
	}
	flag := c.flags.VarPF(p, long, p.Short, p.Help)
	if p.Kind == "bool" {
		flag.NoOptDefVal = "true"
	}
	return nil
}

func (p *parameter) long() string {
	if p.Long != "" {
		return p.Long
	}
	long := strings.ReplaceAll(strings.Trim(p.name, "_"), "_", "-")
	if p.Default == starlark.True {
		return "no-" + long
	}
	return long
}

func (p *parameter) String() string { return "" }
func (p *parameter) Type() string   { return p.Kind }

func (p *parameter) Set(word string) error {
	values, err := p.Parse(word)
	p.given = append(p.given, values...)
	return err
}

func (p *parameter) value() starlark.Value {
	switch {
	case len(p.given) == 0:
		return p.Default
	case p.Repeated:
		return starlark.NewList(p.given)
	case p.Default == starlark.True:
		return !p.given[len(p.given)-1].Truth()
	}
	return p.given[len(p.given)-1]
}

// parse fills the parameters from words. It returns pflag.ErrHelp for --help.
func (c *commandLine) parse(words []string) error {
	if err := c.flags.Parse(words); err != nil {
		return explainFlagError(err, c.flags)
	}
	words = c.flags.Args()
	for i, p := range c.positionals {
		// An optional word is taken only if enough remain for the required ones after it.
		spare := len(words)
		for _, later := range c.positionals[i+1:] {
			if later.Default == nil {
				spare--
			}
		}
		if p.Default == nil {
			spare = max(spare, min(len(words), 1))
		}
		if !p.Repeated {
			spare = min(spare, 1)
		}
		for ; spare > 0; spare, words = spare-1, words[1:] {
			if err := p.Set(words[0]); err != nil {
				return fmt.Errorf("invalid %s %q: %w", p.placeholder(), words[0], err)
			}
		}
	}
	if len(words) > 0 {
		return fmt.Errorf("unexpected argument %q", words[0])
	}
	for _, p := range c.parameters {
		if p.value() == nil && slices.Contains(c.positionals, p) {
			return fmt.Errorf("missing %s", p.placeholder())
		} else if p.value() == nil {
			return fmt.Errorf("missing --%s", p.long())
		}
	}
	return nil
}

// explainFlagError adds the nearest flag to pflag's complaint about an unknown one.
func explainFlagError(err error, flags *pflag.FlagSet) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok || unknown.GetSpecifiedShortnames() != "" {
		return err
	}
	var names []string
	collect := func(f *pflag.Flag) { names = append(names, "--"+f.Name) }
	flags.VisitAll(collect)
	new(options).sessionFlags().VisitAll(collect)
	return fmt.Errorf("%w%s", err, builtins.Suggest("--"+unknown.GetSpecifiedName(), names))
}

// arguments returns what main is called with.
func (c *commandLine) arguments() (args starlark.Tuple, kwargs []starlark.Tuple) {
	for i, p := range c.parameters {
		switch {
		case p.variadic:
			args = append(args, p.given...)
		case i < c.inOrder:
			args = append(args, p.value())
		default:
			kwargs = append(kwargs, starlark.Tuple{starlark.String(p.name), p.value()})
		}
	}
	return args, kwargs
}

// grant lets the script use the files that the user named. A default is the script's
// word, not the user's: it counts only as a plain name in a bundled script.
func (c *commandLine) grant(files *builtins.Files) {
	for _, p := range c.parameters {
		for _, v := range p.given {
			switch path, isString := starlark.AsString(v); {
			case !isString || path == "" || len(p.Choices) > 0:
			case p.File == "dir":
				files.AllowDir(path)
			default:
				files.Allow(path, p.File != "read")
			}
		}
		name, isString := p.Default.(starlark.String)
		if isString && len(p.given) == 0 && (p.File == "read" || p.File == "write") &&
			filepath.Base(string(name)) == string(name) && c.script.isBundled() {
			files.AllowDefault(string(name), p.File == "write")
		}
	}
}
