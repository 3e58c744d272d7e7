package builtins

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
)

func findField(layout *mad.Layout, name string) (*mad.Field, error) {
	if f := layout.Field(name); f != nil {
		return f, nil
	}
	return nil, fmt.Errorf("%s has no field %s%s", layout.Name, name, Suggest(name, layout.FieldNames()))
}

// IsOnlyEnum reports whether a name is that of an enumeration in some record, and of text nowhere.
func IsOnlyEnum(name string) (isEnum bool) {
	for _, class := range Classes {
		if _, _, attrs := class.Describe(); slices.ContainsFunc(attrs, func(attr [2]string) bool { return attr[0] == name }) {
			return false
		}
	}
	for _, layout := range Layouts() {
		if f := layout.Field(name); f != nil && !f.IsNumber() {
			return false
		} else if f != nil && f.Enum != nil {
			isEnum = true
		}
	}
	return isEnum
}

// setFields writes keyword arguments into a record and returns the fields that they named.
// A value of None is as if left out.
func setFields(r mad.Record, keywords []starlark.Tuple) ([]*mad.Field, error) {
	var set []*mad.Field
	for _, keyword := range keywords {
		f, err := findField(r.Layout, string(keyword[0].(starlark.String)))
		if err != nil {
			return nil, err
		}
		if keyword[1] == starlark.None {
			continue
		}
		if err := setField(f, r.Data, keyword[1]); err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		set = append(set, f)
	}
	return set, nil
}

func setField(f *mad.Field, data []byte, v starlark.Value) error {
	text, isText := v.(starlark.String)
	switch {
	case f.Kind == mad.KindSecret && text == format.Masked:
		return errors.New("the key is masked; keys come from key files")
	case f.Count > 0 && !isText:
		return setArray(f, data, v)
	case f.Count > 0:
		return setBytes(f, data, v)
	case f.IsNumber():
		n, err := fieldNumber(f, v)
		f.SetUint(data, n)
		return err
	case f.Kind == mad.KindGID:
		gid, ok := mad.ParseGID(string(text))
		if !ok {
			return fmt.Errorf(`got %s, want a GID such as "fe80::1"`, v)
		}
		copy(f.Bytes(data), gid[:])
	case f.Kind == mad.KindStruct:
		r, ok := v.(*Record)
		if !ok || r.Layout != f.Layout {
			return fmt.Errorf("got %s, want a %s", v.Type(), f.Layout.Name)
		}
		copy(f.Bytes(data), r.Data)
	case f.Kind == mad.KindText && !isText:
		return fmt.Errorf("got %s, want string", v.Type())
	case f.Kind == mad.KindText:
		return setBytes(f, data, starlark.Bytes(text))
	default:
		return setBytes(f, data, v)
	}
	return nil
}

func setBytes(f *mad.Field, data []byte, v starlark.Value) error {
	var value wireBytes
	if err := value.Unpack(v); err != nil {
		return err
	}
	if room := len(f.Bytes(data)); len(value) > room {
		return fmt.Errorf("%d bytes do not fit in %d", len(value), room)
	}
	mad.SetText(f.Bytes(data), string(value))
	return nil
}

func setArray(f *mad.Field, data []byte, v starlark.Value) error {
	list, ok := v.(starlark.Sequence)
	if !ok || list.Len() > f.Count {
		return fmt.Errorf("want a list of at most %d values", f.Count)
	}
	clear(f.Bytes(data))
	for i, value := range elements(list) {
		element := f.Element(i)
		if err := setField(&element, data, value); err != nil {
			return fmt.Errorf("element %d: %w", i, err)
		}
	}
	return nil
}

func fieldNumber(f *mad.Field, v starlark.Value) (uint64, error) {
	switch v := v.(type) {
	case starlark.Bool:
		if v {
			return 1, nil
		}
		return 0, nil
	case starlark.String:
		if f.Enum != nil {
			return f.Enum.Parse(string(v))
		}
	case starlark.Int:
		if n, ok := v.Uint64(); ok && n <= f.Max() {
			return n, nil
		}
		if f.Enum != nil {
			return f.Enum.Parse(v.String()) // mtu = 2048 can only be meant as a name
		}
		return 0, fmt.Errorf("%s is not from 0 to %d", v, f.Max())
	}
	return 0, fmt.Errorf("got %s, want int", v.Type())
}
