package builtins

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/format"
)

var languageBuiltins = []Builtin{
	{
		Name: "sprintf", Params: "format, *args",
		Doc: `Returns the arguments formatted as in C, with flags, widths and precisions.
The conversions are %s %r %d %x %X %o %b %c %f %e %g.`,
		Example: `sprintf("%-8s %016x %.2f", "leaf01", 0x2c90300a00000, 2.5)`,
		Fn: func(c *Call) (starlark.Value, error) {
			text, err := c.formatted()
			return starlark.String(text), err
		},
	},
	{
		Name: "printf", Params: "format, *args",
		Doc:     `Prints as sprintf formats. It adds no newline.`,
		Example: `printf("%016x\n", get_nodeinfo("leaf01").node_guid)`,
		Fn: func(c *Call) (starlark.Value, error) {
			text, err := c.formatted()
			if err == nil {
				err = c.print(c.Ctx, text)
			}
			return starlark.None, err
		},
	},
	{
		Name: "warn", Params: "*values", Fn: warn,
		Doc:     `Prints on stderr, apart from the results.`,
		Example: `warn("this may take a minute")`,
	},
	{
		Name: "hex", Params: "number, width = 0", Fn: hexText,
		Doc:     `Returns a number as 0x and at least width hex digits.`,
		Example: `hex(get_nodeinfo("leaf01").node_guid, 16)`,
	},
	{
		Name: "sum", Params: "values, start = 0", Fn: sum,
		Doc:     `Adds up the values.`,
		Example: `sum([len(s.ports) for s in discover().switches])`,
	},
	{
		Name: "round", Params: "number, digits = None", Fn: round,
		Doc:     `Rounds as Python does: to an int, or to a float with that many decimals; a half goes to the even side.`,
		Example: `round(2.0 / 3, 2)`,
	},
	{
		Name: "struct", Params: "**fields",
		Doc:     `Returns an immutable value with these fields, which are shown in this order.`,
		Example: `struct(name = "leaf01", lid = 24).lid`,
		Fn: func(c *Call) (starlark.Value, error) {
			err := starlark.UnpackPositionalArgs(c.Name, c.Args, nil, 0)
			return structOfKeywords(c.Kwargs), err
		},
	},
}

func (c *Call) formatted() (string, error) {
	var pattern string
	if err := starlark.UnpackPositionalArgs(c.Name, c.Args[:min(len(c.Args), 1)], c.Kwargs, 1, &pattern); err != nil {
		return "", err
	}
	return sprintf(pattern, c.Args[1:])
}

func warn(c *Call) (starlark.Value, error) {
	if err := starlark.UnpackPositionalArgs(c.Name, nil, c.Kwargs, 0); err != nil {
		return nil, err
	}
	words := make([]string, len(c.Args))
	for i, v := range c.Args {
		words[i] = Str(v)
	}
	_, err := fmt.Fprintln(c.Stderr, format.EscapeLines(strings.Join(words, " ")))
	return starlark.None, err
}

func hexText(c *Call) (starlark.Value, error) {
	var number starlark.Int
	var width uint8
	if err := c.Unpack("number", &number, "width?", &width); err != nil {
		return nil, err
	}
	return starlark.String(fmt.Sprintf("%#.*x", max(int(width), 1), number.BigInt())), nil
}

func sum(c *Call) (starlark.Value, error) {
	var values starlark.Iterable
	var total starlark.Value = starlark.MakeInt(0)
	err := c.Unpack("values", &values, "start?", &total)
	if err != nil {
		return nil, err
	}
	for v := range starlark.Elements(values) {
		if total, err = starlark.Binary(syntax.PLUS, total, v); err != nil {
			return nil, err
		}
		if err := c.interrupted(); err != nil {
			return nil, err
		}
	}
	return total, nil
}

func round(c *Call) (starlark.Value, error) {
	var number, digits starlark.Value
	if err := c.Unpack("number", &number, "digits??", &digits); err != nil {
		return nil, err
	}
	var decimals uint8
	if digits != nil {
		if err := starlark.AsInt(digits, &decimals); err != nil {
			return nil, fmt.Errorf("for digits: %w", err)
		}
	}
	switch number := number.(type) {
	case starlark.Int:
		return number, nil
	case starlark.Float:
		if digits == nil {
			return starlark.NumberToInt(starlark.Float(math.RoundToEven(float64(number))))
		}
		rounded, err := strconv.ParseFloat(strconv.FormatFloat(float64(number), 'f', int(decimals), 64), 64)
		return starlark.Float(rounded), err
	}
	return nil, fmt.Errorf("got %s, want a number", number.Type())
}
