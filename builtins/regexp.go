package builtins

import (
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

// regexpModule offers Go's regular expressions under Python's names.
func regexpModule() starlark.Value {
	compiled := map[string]*regexp.Regexp{} // so that a loop over thousands of names compiles once
	compile := func(pattern string) (re *regexp.Regexp, err error) {
		if re = compiled[pattern]; re == nil {
			re, err = regexp.Compile(pattern)
			compiled[pattern] = re
		}
		return re, err
	}
	members := starlark.StringDict{}
	define := func(name, prefix, suffix string, apply func(*regexp.Regexp, string) starlark.Value) {
		members[name] = newFunction("re."+name, func(c *Call) (starlark.Value, error) {
			var pattern, text string
			if err := c.Unpack("pattern", &pattern, "text", &text); err != nil {
				return nil, err
			}
			re, err := compile(prefix + pattern + suffix)
			if err != nil {
				return nil, err
			}
			return apply(re, text), nil
		})
	}
	define("search", "", "", firstMatch)
	define("match", `\A(?:`, `)`, firstMatch)
	define("fullmatch", `\A(?:`, `)\z`, firstMatch)
	define("findall", "", "", allMatches)
	define("split", "", "", split)
	members["sub"] = newFunction("re.sub", func(c *Call) (starlark.Value, error) {
		var pattern, replacement, text string
		if err := c.Unpack("pattern", &pattern, "replacement", &replacement, "text", &text); err != nil {
			return nil, err
		}
		re, err := compile(pattern)
		if err != nil {
			return nil, err
		}
		return starlark.String(re.ReplaceAllString(text, expandTemplate(replacement))), nil
	})
	members["escape"] = newFunction("re.escape", func(c *Call) (starlark.Value, error) {
		var text string
		err := c.Unpack("text", &text)
		return starlark.String(regexp.QuoteMeta(text)), err
	})
	return &starlarkstruct.Module{Name: "re", Members: members}
}

// firstMatch returns the matched text and then each group, or None.
func firstMatch(re *regexp.Regexp, text string) starlark.Value {
	if groups := re.FindStringSubmatch(text); groups != nil {
		return stringTuple(groups)
	}
	return starlark.None
}

// allMatches follows Python: whole matches, the one group, or tuples of several groups.
func allMatches(re *regexp.Regexp, text string) starlark.Value {
	var matches []starlark.Value
	for _, groups := range re.FindAllStringSubmatch(text, -1) {
		if len(groups) <= 2 {
			matches = append(matches, starlark.String(groups[len(groups)-1]))
		} else {
			matches = append(matches, stringTuple(groups[1:]))
		}
	}
	return starlark.NewList(matches)
}

// split follows Python, which keeps the pattern's groups between the parts.
func split(re *regexp.Regexp, text string) starlark.Value {
	var parts []starlark.Value
	start := 0
	for _, match := range re.FindAllStringSubmatchIndex(text, -1) {
		parts, start = append(parts, starlark.String(text[start:match[0]])), match[1]
		for group := range slices.Chunk(match[2:], 2) {
			if group[0] < 0 {
				parts = append(parts, starlark.None)
			} else {
				parts = append(parts, starlark.String(text[group[0]:group[1]]))
			}
		}
	}
	return starlark.NewList(append(parts, starlark.String(text[start:])))
}

// expandTemplate turns Python's \1 and \g<name> into Go's ${1} and ${name}.
func expandTemplate(replacement string) string {
	var out []byte
	for i := 0; i < len(replacement); i++ {
		c, next := replacement[i], byte(0)
		if i+1 < len(replacement) {
			next = replacement[i+1]
		}
		switch {
		case c == '$':
			out = append(out, "$$"...)
		case c == '\\' && '0' <= next && next <= '9':
			out, i = append(out, '$', '{', next, '}'), i+1
		case c == '\\' && strings.IndexByte(`\nrt`, next) >= 0:
			out, i = append(out, "\\\n\r\t"[strings.IndexByte(`\nrt`, next)]), i+1
		case strings.HasPrefix(replacement[i:], `\g<`) && strings.Contains(replacement[i:], ">"):
			name, _, _ := strings.Cut(replacement[i+3:], ">")
			out, i = append(out, "${"+name+"}"...), i+3+len(name)
		default:
			out = append(out, c)
		}
	}
	return string(out)
}

func stringTuple(texts []string) starlark.Tuple {
	tuple := make(starlark.Tuple, len(texts))
	for i, text := range texts {
		tuple[i] = starlark.String(text)
	}
	return tuple
}
