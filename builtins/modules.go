package builtins

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	starjson "go.starlark.net/lib/json"
	starmath "go.starlark.net/lib/math"
	startime "go.starlark.net/lib/time"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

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
