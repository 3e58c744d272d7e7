package builtins

import (
	"encoding/hex"
	"fmt"
	"math"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
)

var errNesting = fmt.Errorf("the value is nested more than %d deep, or contains itself", maxNesting)

// appendJSON appends v, which is held under name; both the top value and the elements of
// a top list have no name. Under a name, a node or port is given by its label.
func (s *Session) appendJSON(out []byte, name string, v starlark.Value, depth int) ([]byte, error) {
	if depth > maxNesting {
		return nil, errNesting
	}
	if text, ok := guidText(name, v); ok {
		return format.AppendJSONString(out, text), nil
	}
	if r, ok := v.(*Record); ok {
		return s.Format.AppendJSON(out, r.Record), nil
	}
	if r, ok := v.(renderer); ok {
		if text, ok := r.Render(StyleJSON); ok {
			return append(out, text...), nil
		}
	}
	if l, ok := v.(labelled); ok && name != "" && l.label() != "" {
		return format.AppendJSONString(out, l.label()), nil
	}
	switch v := v.(type) {
	case starlark.NoneType:
		return append(out, "null"...), nil
	case starlark.Bool:
		return strconv.AppendBool(out, bool(v)), nil
	case starlark.Int:
		return append(out, v.String()...), nil
	case starlark.Float:
		if math.IsInf(float64(v), 0) || math.IsNaN(float64(v)) {
			return append(out, "null"...), nil
		}
		return strconv.AppendFloat(out, float64(v), 'g', -1, 64), nil
	case starlark.String:
		return format.AppendJSONString(out, string(v)), nil
	case starlark.Bytes:
		return format.AppendJSONString(out, hex.EncodeToString([]byte(v))), nil
	case *result:
		return s.appendJSON(out, name, v.data, depth+1)
	case *table:
		return appendJoined(out, "[]", v.rows, func(out []byte, row starlark.Value) ([]byte, error) {
			if _, failed := row.(*errorValue); failed || v.columns == nil {
				return s.appendElement(out, "", row, depth+1)
			}
			if cells, ok := plainCells(row); ok {
				return s.appendJSON(out, "", byHeading(v.columns, cells), depth+1)
			}
			return s.appendFields(out, row, v.columns, depth)
		})
	case *errorValue:
		return s.appendFields(out, v, append([]string{"error"}, v.AttrNames()...), depth)
	case *starlark.Dict:
		return appendJoined(out, "{}", v.Items(), func(out []byte, item starlark.Tuple) ([]byte, error) {
			key, ok := plainName(item[0])
			if !ok {
				key = item[0].String()
			}
			return s.appendJSON(append(format.AppendJSONString(out, key), ':'), key, item[1], depth+1)
		})
	case starlark.Iterable:
		return appendJoined(out, "[]", elements(v), func(out []byte, element starlark.Value) ([]byte, error) {
			return s.appendElement(out, name, element, depth+1)
		})
	}
	if names := fieldNames(v); len(names) > 0 {
		return s.appendFields(out, v, names, depth)
	}
	return format.AppendJSONString(out, v.String()), nil
}

// appendElement is appendJSON within a list, where a record also says whose it is.
func (s *Session) appendElement(out []byte, name string, v starlark.Value, depth int) ([]byte, error) {
	r, ok := v.(*Record)
	if !ok || r.Target == nil || r.Target == starlark.None {
		return s.appendJSON(out, name, v, depth)
	}
	out, err := s.appendJSON(append(out, `{"target":`...), "target", r.Target, depth+1)
	if err != nil {
		return nil, err
	}
	return append(s.Format.AppendJSONFields(out, r.Record), '}'), nil
}

func (s *Session) appendFields(out []byte, v starlark.Value, names []string, depth int) ([]byte, error) {
	return appendJoined(out, "{}", names, func(out []byte, name string) ([]byte, error) {
		out = append(format.AppendJSONString(out, name), ':')
		if _, failed := v.(*errorValue); failed && name == "error" {
			return append(out, "true"...), nil
		}
		value, record, field, err := column(v, name)
		switch {
		case err != nil:
			return nil, err
		case field != nil:
			return s.Format.AppendJSONField(out, field, record.Data), nil
		}
		return s.appendJSON(out, name, value, depth+1)
	})
}

func appendJoined[T any](out []byte, brackets string, items []T, appendItem func([]byte, T) ([]byte, error)) ([]byte, error) {
	out = append(out, brackets[0])
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		var err error
		if out, err = appendItem(out, item); err != nil {
			return nil, err
		}
	}
	return append(out, brackets[1]), nil
}

// byHeading gives a row of plain cells the names of its table's columns, and their positions beyond those.
func byHeading(columns []string, cells []starlark.Value) *starlark.Dict {
	row := starlark.NewDict(len(columns))
	for i, cell := range cells {
		name := strconv.Itoa(i)
		if i < len(columns) {
			name = columns[i]
		}
		put(row, starlark.String(name), cell)
	}
	return row
}
