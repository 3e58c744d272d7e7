package builtins

import (
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

func csvModule() starlark.Value {
	return &starlarkstruct.Module{Name: "csv", Members: starlark.StringDict{
		"decode": starlark.NewBuiltin("csv.decode", csvDecode),
		"encode": starlark.NewBuiltin("csv.encode", csvEncode),
	}}
}

func csvDecode(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	text, separator, header := "", ",", false
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "text", &text, "header?", &header, "separator?", &separator); err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, _ = utf8.DecodeRuneInString(separator)
	records, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", b.Name(), err)
	}
	var rows []starlark.Value
	for i, record := range records {
		switch {
		case !header:
			rows = append(rows, stringList(record))
		case i > 0:
			row := starlark.NewDict(len(record))
			for column, cell := range record {
				_ = row.SetKey(starlark.String(records[0][column]), starlark.String(cell)) // a new dict takes any string
			}
			if row.Len() < len(record) {
				return nil, fmt.Errorf("%s: two columns have the same heading", b.Name())
			}
			rows = append(rows, row)
		}
	}
	return starlark.NewList(rows), nil
}

func csvEncode(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var rows starlark.Iterable
	separator := ","
	if err := starlark.UnpackArgs(b.Name(), args, kwargs, "rows", &rows, "separator?", &separator); err != nil {
		return nil, err
	}
	var records [][]string
	for row := range starlark.Elements(rows) {
		cells, ok := row.(starlark.Sequence)
		if _, isDict := row.(starlark.Mapping); !ok || isDict {
			return nil, fmt.Errorf("%s: a row must be a list or a tuple, got %s", b.Name(), row.Type())
		}
		var record []string
		for cell := range starlark.Elements(cells) {
			record = append(record, csvCell(cell))
		}
		records = append(records, record)
	}
	var out strings.Builder
	writer := csv.NewWriter(&out)
	writer.Comma, _ = utf8.DecodeRuneInString(separator)
	err := writer.WriteAll(records)
	return starlark.String(out.String()), err
}

// csvCell keeps a spreadsheet from running text, such as a node description, as a formula.
func csvCell(v starlark.Value) string {
	if v == starlark.None {
		return ""
	}
	text := Str(v)
	if _, err := strconv.ParseFloat(text, 64); err != nil && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
