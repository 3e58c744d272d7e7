package builtins

import (
	"regexp"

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
		members[name] = starlark.NewBuiltin("re."+name, func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			var pattern, text string
			if err := starlark.UnpackArgs(b.Name(), args, kwargs, "pattern", &pattern, "text", &text); err != nil {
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
	define("split", "", "", func(re *regexp.Regexp, text string) starlark.Value {
		return stringList(re.Split(text, -1))
	})
	members["sub"] = starlark.NewBuiltin("re.sub", func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		var pattern, replacement, text string
		if err := starlark.UnpackArgs(b.Name(), args, kwargs, "pattern", &pattern, "replacement", &replacement, "text", &text); err != nil {
			return nil, err
		}
		re, err := compile(pattern)
		if err != nil {
			return nil, err
		}
		return starlark.String(re.ReplaceAllString(text, expandTemplate(replacement))), nil
	})
	members["escape"] = starlark.NewBuiltin("re.escape", func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		var text string
		err := starlark.UnpackArgs(b.Name(), args, kwargs, "text", &text)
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

// expandTemplate turns Python's \1 into Go's ${1}.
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
		case c == '\\' && next == '\\':
			out, i = append(out, c), i+1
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
