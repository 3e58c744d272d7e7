package builtins

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// sprintf formats as C's printf does, with Python's %r.
func sprintf(format string, args starlark.Tuple) (string, error) {
	var out []byte
	for {
		text, rest, found := strings.Cut(format, "%")
		out = append(out, text...)
		if !found {
			break
		}
		afterOptions := strings.TrimLeft(rest, "+-# 0123456789.*")
		if afterOptions == "" {
			return "", errors.New("the format ends within a conversion; write %% for a percent sign")
		}
		options, verb := rest[:len(rest)-len(afterOptions)], afterOptions[0]
		format = afterOptions[1:]
		if verb == '%' {
			out = append(out, '%')
			continue
		}
		stars := strings.Count(options, "*")
		if len(args) <= stars {
			return "", errors.New("not enough arguments for the format")
		}
		for _, width := range args[:stars] {
			n, err := starlark.AsInt32(width)
			if err != nil {
				return "", fmt.Errorf("for *: %w", err)
			}
			options = strings.Replace(options, "*", fmt.Sprint(n), 1)
		}
		var err error
		if out, err = appendConversion(out, options, verb, args[stars]); err != nil {
			return "", err
		}
		args = args[stars+1:]
	}
	if len(args) > 0 {
		return "", errors.New("too many arguments for the format")
	}
	return string(out), nil
}

func appendConversion(out []byte, options string, verb byte, v starlark.Value) ([]byte, error) {
	const maxDigits = 4
	width, precision, _ := strings.Cut(strings.TrimLeft(options, "+-# 0"), ".")
	if len(width) > maxDigits || len(precision) > maxDigits || strings.Trim(width+precision, "0123456789") != "" {
		return nil, fmt.Errorf("%%%s%c has a bad width or precision", options, verb)
	}
	switch verb {
	case 's', 'r':
		text, isString := starlark.AsString(v)
		if !isString || verb == 'r' {
			text = v.String()
		}
		return fmt.Appendf(out, "%"+options+"s", text), nil
	case 'd', 'i', 'u', 'x', 'X', 'o', 'b', 'c':
		n, err := starlark.NumberToInt(v)
		if err != nil {
			return nil, fmt.Errorf("%%%c needs a number, got %s", verb, v.Type())
		}
		if verb == 'i' || verb == 'u' {
			verb = 'd'
		}
		if small, ok := n.Int64(); ok {
			return fmt.Appendf(out, "%"+options+string(verb), small), nil
		}
		return fmt.Appendf(out, "%"+options+string(verb), n.BigInt()), nil
	case 'f', 'e', 'E', 'g', 'G':
		x, ok := starlark.AsFloat(v)
		if !ok {
			return nil, fmt.Errorf("%%%c needs a number, got %s", verb, v.Type())
		}
		return fmt.Appendf(out, "%"+options+string(verb), x), nil
	}
	return nil, fmt.Errorf("%%%c is not a conversion; use one of s r d x X o b c f e g", verb)
}
