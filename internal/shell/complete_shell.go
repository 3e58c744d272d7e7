package shell

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/pflag"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/format"
)

// The completion scripts call back with "--completion=words --" and the words typed so far.
const (
	bashCompletion = `# Completion for ibsh. To try it: source <(ibsh --completion bash)
_ibsh() {
	local line=${COMP_LINE:0:COMP_POINT} words
	read -ra words <<<"$line"
	[[ $line == *' ' ]] && words+=('')
	mapfile -t COMPREPLY < <("$1" --completion=words -- "${words[@]:1}" 2>/dev/null)
	[[ $COMP_WORDBREAKS == *=* ]] && COMPREPLY=("${COMPREPLY[@]#*=}")
}
complete -o default -F _ibsh ibsh
`
	zshCompletion = `#compdef ibsh
# Completion for ibsh. To try it: source <(ibsh --completion zsh)
_ibsh() {
	local -a candidates
	candidates=(${(f)"$($words[1] --completion=words -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
	compadd -a candidates || { compset -P '*='; _files }
}
if [[ $funcstack[1] == _ibsh ]]; then _ibsh "$@"; else compdef _ibsh ibsh; fi
`
)

func (sh *shell) writeCompletion(kind string, words []string) (err error) {
	switch out := sh.session.Stdout; {
	case kind == "bash":
		_, err = io.WriteString(out, bashCompletion)
	case kind == "zsh":
		_, err = io.WriteString(out, zshCompletion)
	case kind == "words" && len(words) > 0:
		typed := words[len(words)-1]
		for _, candidate := range commandWords(words[:len(words)-1], typed) {
			if strings.HasPrefix(candidate, typed) {
				fmt.Fprintln(out, format.Escape(candidate))
			}
		}
	default:
		err = usagef("--completion takes bash or zsh, got %q", kind)
	}
	return err
}

// commandWords lists what may be typed after the earlier words. Where it lists nothing, the shell offers files.
func commandWords(earlier []string, typed string) (candidates []string) {
	flags := new(options).flags()
	if flags.Parse(earlier) != nil {
		return nil // most likely a flag's value is due
	}
	addFlag := func(flag *pflag.Flag) { candidates = append(candidates, "--"+flag.Name) }
	switch {
	case strings.HasPrefix(typed, "--sim="):
		return []string{"--sim=demo", "--sim=faulty", "--sim=opa", "--sim=opa-faulty"}
	case flags.NArg() == 0 && strings.HasPrefix(typed, "-"):
		flags.VisitAll(addFlag)
	case flags.NArg() == 0:
		for _, script := range listScripts() {
			candidates = append(candidates, script.Name)
		}
	case strings.HasPrefix(typed, "-"):
		new(options).sessionFlags().VisitAll(addFlag)
		candidates = append(append(candidates, "--help"), scriptFlags(flags.Arg(0))...)
	}
	return candidates
}

// scriptFlags reads main's flags from the syntax alone: pressing Tab must not run a script.
func scriptFlags(name string) (flags []string) {
	script, err := findScript(name)
	if err != nil {
		return nil
	}
	file, err := script.parse()
	if err != nil || findMain(file) == nil {
		return nil
	}
	for _, param := range findMain(file).Params {
		if withDefault, ok := param.(*syntax.BinaryExpr); ok {
			if p := sketchParameter(withDefault.X.(*syntax.Ident).Name, withDefault.Y); !p.Positional {
				flags = append(flags, "--"+p.long())
			}
		}
	}
	return flags
}

// sketchParameter finds as much about a parameter as the literals in its default tell.
func sketchParameter(name string, value syntax.Expr) *parameter {
	p := &parameter{name: name}
	if call, ok := value.(*syntax.CallExpr); ok {
		keywords := map[string]syntax.Expr{}
		for _, argument := range call.Args {
			if pair, ok := argument.(*syntax.BinaryExpr); ok && pair.Op == syntax.EQ {
				keywords[pair.X.(*syntax.Ident).Name] = pair.Y
			} else {
				keywords["default"] = argument
			}
		}
		if long, ok := keywords["long"].(*syntax.Literal); ok {
			p.Long, _ = long.Value.(string)
		}
		value = keywords["default"]
		p.Positional = isName(keywords["positional"], "True") || value == nil && keywords["short"] == nil && p.Long == ""
	}
	if isName(value, "True") {
		p.Default = starlark.True
	}
	return p
}
