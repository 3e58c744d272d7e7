package builtins

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
)

var argBuiltins = []Builtin{{
	Name:   "arg",
	Params: `default, help = "", short = "", long = "", type = None, choices = None, positional = None, file = "", metavar = ""`,
	Doc: `Describes one parameter of main for the command line.

The default gives the type, or type does: int, float or str. A list makes a flag
that may be repeated, or a positional that takes the remaining words. With no
default the argument is required, and positional unless it has short or long.
file says what a path is for: "read", "write" or "dir".`,
	Example: `def main(limit = arg(10, short = "n", help = "link-down count to tolerate")):
    return limit`,
	Fn: newArg,
}, {
	Name:   "usage_error",
	Params: "message",
	Doc:    "Ends the script with a complaint about its command line, and exit status 2.",
	Example: `def main(quick = False, thorough = False):
    if quick and thorough:
        usage_error("--quick and --thorough exclude each other")`,
	Fn: func(c *Call) (starlark.Value, error) {
		var message string
		if err := c.Unpack("message", &message); err != nil {
			return nil, err
		}
		return nil, UsageError(message)
	},
}}

// UsageError is a mistake on the command line.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Arg describes a parameter of a script's main.
type Arg struct {
	Default    starlark.Value // nil if the argument is required
	Kind       string         // "bool", "int", "float" or "string"
	Repeated   bool
	Positional bool
	Choices    []starlark.Value
	File       string // "read", "write", "dir", or empty if the script does not say

	Help, Short, Long, Metavar string
}

// The methods of starlark.Value.
func (a *Arg) String() string        { return "arg(...)" }
func (a *Arg) Type() string          { return "arg" }
func (a *Arg) Freeze()               {}
func (a *Arg) Truth() starlark.Bool  { return true }
func (a *Arg) Hash() (uint32, error) { return 0, errors.New("unhashable: arg") }

// ArgOf describes a parameter by its default value, which is nil if it has none.
func ArgOf(defaultValue starlark.Value) (Arg, error) {
	if described, ok := defaultValue.(*Arg); ok {
		return *described, nil
	}
	a := Arg{Default: defaultValue, Positional: defaultValue == nil}
	err := a.inferKind()
	return a, err
}

func newArg(c *Call) (starlark.Value, error) {
	var (
		a          Arg
		kind       *starlark.Builtin
		choices    starlark.Iterable
		positional starlark.Value
	)
	if err := c.Unpack("default?", &a.Default, "help?", &a.Help, "short?", &a.Short, "long?", &a.Long, "type??", &kind,
		"choices??", &choices, "positional??", &positional, "file?", oneOf(&a.File, "", "read", "write", "dir"), "metavar?", &a.Metavar); err != nil {
		return nil, err
	}
	a.Positional = a.Default == nil && a.Short == "" && a.Long == ""
	if positional != nil {
		a.Positional = bool(positional.Truth())
	}
	if choices != nil {
		a.Choices = elements(choices)
	}
	if kind != nil {
		a.Kind = strings.Replace(kind.Name(), "str", "string", 1)
	}
	if len(a.Short) > 1 || a.Short == "h" || a.Short == "-" {
		return nil, fmt.Errorf("short must be one letter other than h, got %q", a.Short)
	}
	return &a, a.inferKind()
}

// inferKind takes the type from the default or the choices, unless it was stated.
func (a *Arg) inferKind() error {
	sample := a.Default
	if list, ok := sample.(*starlark.List); ok {
		a.Repeated, sample = true, nil
		if list.Len() > 0 {
			sample = list.Index(0)
		}
	}
	if len(a.Choices) > 0 {
		sample = a.Choices[0]
	}
	switch {
	case a.Kind != "":
	case sample == nil || sample == starlark.None:
		a.Kind = "string"
	default:
		a.Kind = sample.Type()
	}
	if !slices.Contains([]string{"bool", "int", "float", "string"}, a.Kind) {
		return fmt.Errorf("a command line cannot give a %s", a.Kind)
	}
	return nil
}

// ChoiceWords returns the choices as they are typed.
func (a *Arg) ChoiceWords() []string {
	words := make([]string, len(a.Choices))
	for i, choice := range a.Choices {
		words[i] = Str(choice)
	}
	return words
}

// Parse converts one word of a command line. A list of numbers may also be written "1,2,3".
func (a *Arg) Parse(word string) ([]starlark.Value, error) {
	words := []string{word}
	if a.Repeated && a.Kind != "string" {
		words = strings.Split(word, ",")
	}
	values := make([]starlark.Value, len(words))
	for i, word := range words {
		var ok bool
		if values[i], ok = parseWord(a.Kind, word); !ok {
			return nil, fmt.Errorf("not a valid %s", a.Kind)
		}
		if choices := a.ChoiceWords(); len(choices) > 0 && !slices.Contains(choices, Str(values[i])) {
			return nil, fmt.Errorf("not one of %s", strings.Join(choices, ", "))
		}
	}
	return values, nil
}

func parseWord(kind, word string) (starlark.Value, bool) {
	switch kind {
	case "bool":
		b, err := strconv.ParseBool(word)
		return starlark.Bool(b), err == nil
	case "float":
		x, err := strconv.ParseFloat(word, 64)
		return starlark.Float(x), err == nil
	case "int":
		// Decimal first, so that a padded 010 is ten and not eight.
		for _, base := range []int{10, 0} {
			if n, ok := new(big.Int).SetString(word, base); ok {
				return starlark.MakeBigInt(n), true
			}
		}
		return nil, false
	}
	return starlark.String(word), true
}
