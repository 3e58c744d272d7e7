package builtins

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/routing"
)

// elements returns the members of a list, tuple or other iterable.
func elements(v starlark.Iterable) []starlark.Value {
	values := make([]starlark.Value, 0, max(min(starlark.Len(v), 1<<20), 0))
	for element := range starlark.Elements(v) {
		values = append(values, element)
	}
	return values
}

// listOf converts a slice to a new list.
func listOf[T any](items []T, convert func(T) starlark.Value) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return starlark.NewList(values)
}

// oneOrMany returns the members of an iterable, or else the value alone.
func oneOrMany(v starlark.Value) []starlark.Value {
	if many, ok := v.(starlark.Iterable); ok {
		return elements(many)
	}
	return []starlark.Value{v}
}

// put adds to a new dict, which cannot fail for a string or an int.
func put(dict *starlark.Dict, key, value starlark.Value) { _ = dict.SetKey(key, value) }

func stringList(texts []string) *starlark.List {
	return listOf(texts, func(text string) starlark.Value { return starlark.String(text) })
}

func smallInt[N ~int | ~uint8 | ~uint16 | ~uint32](n N) starlark.Value {
	return starlark.MakeInt(int(n))
}

// knownText is None for the empty string.
func knownText(text string) starlark.Value {
	if text == "" {
		return starlark.None
	}
	return starlark.String(text)
}

// knownInt is None for zero, which in the fabric model means unknown.
func knownInt[N ~int | ~uint8 | ~uint16 | ~uint32 | ~uint64](n N) starlark.Value {
	if n == 0 {
		return starlark.None
	}
	return starlark.MakeUint64(uint64(n))
}

// knownName is the name of a value, or None for zero.
func knownName[T interface {
	comparable
	fmt.Stringer
}](v T) starlark.Value {
	var zero T
	if v == zero {
		return starlark.None
	}
	return starlark.String(v.String())
}

func portNumberValue[N ~int | ~uint8](port N) starlark.Value {
	if int(port) == routing.NoRoute {
		return starlark.None
	}
	return smallInt(port)
}

// Str returns a value as Starlark's str does.
func Str(v starlark.Value) string {
	if text, ok := v.(starlark.String); ok {
		return string(text)
	}
	return v.String()
}

// plainText is str(v), but empty for None.
func plainText(v starlark.Value) string {
	if v == starlark.None {
		return ""
	}
	return Str(v)
}
