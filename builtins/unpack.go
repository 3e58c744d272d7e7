package builtins

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/fabric"
)

// The types here are arguments that several builtins take. Each is a starlark.Unpacker.

// duration is a duration that scripts give as a number of seconds.
type duration time.Duration

func (s *duration) Unpack(v starlark.Value) error {
	const longest = 1e9
	seconds, ok := starlark.AsFloat(v)
	if !ok || !(seconds >= 0 && seconds <= longest) {
		return fmt.Errorf("got %s, want a number of seconds", v)
	}
	*s = duration(seconds * float64(time.Second))
	return nil
}

// An index is an optional argument that counts from zero.
type index int

func (i *index) Unpack(v starlark.Value) error {
	n, err := starlark.AsInt32(v)
	if err == nil && n < 0 {
		err = fmt.Errorf("got %d, want 0 or more", n)
	}
	*i = index(n)
	return err
}

// wireBytes is an argument given as bytes or as a hex string.
type wireBytes []byte

func (b *wireBytes) Unpack(v starlark.Value) (err error) {
	switch v := v.(type) {
	case starlark.Bytes:
		*b = []byte(v)
	case starlark.String:
		*b, err = hex.DecodeString(strings.TrimPrefix(strings.Join(strings.Fields(string(v)), ""), "0x"))
	default:
		err = fmt.Errorf("got %s, want bytes or a hex string", v.Type())
	}
	return err
}

// fabricArg unpacks an argument that must be a fabric.
type fabricArg struct{ *fabric.Fabric }

func (f *fabricArg) Unpack(v starlark.Value) error {
	object, ok := v.(Object[*fabric.Fabric])
	if !ok {
		return fmt.Errorf("got %s, want a fabric", v.Type())
	}
	f.Fabric = object.Value
	return nil
}

// textsArg unpacks a list of strings.
type textsArg []string

func (t *textsArg) Unpack(v starlark.Value) error {
	list, ok := v.(starlark.Iterable)
	if !ok {
		return fmt.Errorf("got %s, want a list of strings", v.Type())
	}
	for element := range starlark.Elements(list) {
		text, ok := starlark.AsString(element)
		if !ok {
			return fmt.Errorf("got a list with %s, want strings", element.Type())
		}
		*t = append(*t, text)
	}
	return nil
}

// oneOf unpacks a string that must be one of the choices.
func oneOf[S ~string](into *S, choices ...S) unpackFunc {
	return func(v starlark.Value) error {
		text, ok := starlark.AsString(v)
		if *into = S(text); ok && slices.Contains(choices, *into) {
			return nil
		}
		want := strings.ReplaceAll(strings.Trim(fmt.Sprintf("%q", choices[:len(choices)-1]), "[]"), " ", ", ")
		return fmt.Errorf("got %s, want %s or %q", v, want, choices[len(choices)-1])
	}
}

// between unpacks an int that must be from least to most.
func between(into *int, least, most int) unpackFunc {
	return func(v starlark.Value) (err error) {
		if *into, err = starlark.AsInt32(v); err != nil || *into < least || *into > most {
			return fmt.Errorf("got %s, want %d to %d", v, least, most)
		}
		return nil
	}
}

type unpackFunc func(starlark.Value) error

func (f unpackFunc) Unpack(v starlark.Value) error { return f(v) }

// unpackFields reads fields of a struct or dict as Unpack reads arguments.
func unpackFields(v starlark.Value, pairs ...any) error {
	var fields []starlark.Tuple
	for i := 0; i < len(pairs); i += 2 {
		name := pairs[i].(string)
		value, err := fieldOf(v, name)
		if err != nil {
			return err
		}
		fields = append(fields, starlark.Tuple{starlark.String(name), value})
	}
	return starlark.UnpackArgs(v.Type(), nil, fields, pairs...)
}
