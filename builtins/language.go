package builtins

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	starjson "go.starlark.net/lib/json"
	starmath "go.starlark.net/lib/math"
	startime "go.starlark.net/lib/time"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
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

// Module is a predeclared group of functions.
type Module struct {
	Name, Doc, Example string
	New                func() starlark.Value
}

// Modules lists the predeclared modules.
var Modules = []Module{
	{
		Name: "json", New: jsonModule,
		Doc: `Reads and writes JSON.
encode(value) writes any value as --json does, on one line. decode(text) reads it, and
indent(text) lays it out.`,
		Example: `json.decode(json.encode({"lids": [1, 2]}))`,
	},
	{
		Name: "math", New: func() starlark.Value { return starmath.Module },
		Doc:     `Has ceil, floor, pow, sqrt, exp, log, the trigonometric functions, pi and e.`,
		Example: `math.ceil(math.log(648, 2))`,
	},
	{
		Name: "time", New: func() starlark.Value { return startime.Module },
		Doc: `Has times and durations.
now(), from_timestamp(seconds) and parse_time(text) give a time, with .unix, .year and so on, and
.format(layout) in Go's notation. Subtracting times gives a duration, with .seconds.`,
		Example: `start = time.now()` + "\n" + `discover()` + "\n" + `(time.now() - start).seconds`,
	},
	{
		Name: "re", New: regexpModule,
		Doc: `Has regular expressions in RE2 syntax; (?i) ignores letter case.
search, match and fullmatch take (pattern, text) and return None, or a tuple of the matched text and
each group. findall, split, sub(pattern, replacement, text) and escape work as in Python.`,
		Example: `re.search(r"leaf(\d+)", "leaf07")[1]`,
	},
	{
		Name: "csv", New: csvModule,
		Doc: `Reads and writes CSV.
decode(text, header = False, separator = ",") gives lists, or with a header dicts. encode(rows,
separator = ",") takes lists; text that a spreadsheet would run as a formula gets a leading '.`,
		Example: `csv.encode([(s.name, s.lid) for s in discover().switches])`,
	},
}

// jsonModule has ibsh's own encoder, which writes GUIDs in hex and does not follow a fabric's cables for ever.
func jsonModule() starlark.Value {
	encode := newFunction("json.encode", func(c *Call) (starlark.Value, error) {
		var v starlark.Value
		if err := c.Unpack("value", &v); err != nil {
			return nil, err
		}
		text, err := c.appendJSON(nil, "", v, 0)
		return starlark.String(text), err
	})
	stock := starjson.Module.Members
	decode := newFunction("json.decode", func(c *Call) (starlark.Value, error) {
		var text string
		if err := c.Unpack("text", &text); err != nil {
			return nil, err
		}
		// Go's checker limits the nesting, which would overflow the stock decoder's stack.
		if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
			if mistake, ok := errors.AsType[*json.SyntaxError](err); ok {
				err = fmt.Errorf("line %d: %w", 1+strings.Count(text[:mistake.Offset], "\n"), err)
			}
			return nil, err
		}
		return starlark.Call(c.Thread, stock["decode"], starlark.Tuple{starlark.String(text)}, nil)
	})
	return &starlarkstruct.Module{Name: "json", Members: starlark.StringDict{
		"encode": encode, "decode": decode, "indent": stock["indent"],
	}}
}

// Str returns a value as Starlark's str does.
func Str(v starlark.Value) string {
	if text, ok := v.(starlark.String); ok {
		return string(text)
	}
	return v.String()
}

func (c *Call) formatted() (string, error) {
	var pattern string
	if err := starlark.UnpackPositionalArgs(c.Name, c.Args[:min(len(c.Args), 1)], c.Kwargs, 1, &pattern); err != nil {
		return "", err
	}
	return sprintf(pattern, c.Args[1:])
}

func warn(c *Call) (starlark.Value, error) {
	words := make([]any, len(c.Args))
	for i, v := range c.Args {
		words[i] = format.EscapeLines(Str(v))
	}
	if err := starlark.UnpackPositionalArgs(c.Name, nil, c.Kwargs, 0); err != nil {
		return nil, err
	}
	_, err := fmt.Fprintln(c.Stderr, words...)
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
