package builtins

import (
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
)

func csvModule() starlark.Value {
	return &starlarkstruct.Module{Name: "csv", Members: starlark.StringDict{
		"decode": newFunction("csv.decode", csvDecode),
		"encode": newFunction("csv.encode", csvEncode),
	}}
}

// character is an argument that is a string of one.
type character rune

func (c *character) Unpack(v starlark.Value) error {
	text, _ := starlark.AsString(v)
	if utf8.RuneCountInString(text) != 1 {
		return fmt.Errorf("got %s, want one character", v)
	}
	*c = character([]rune(text)[0])
	return nil
}

func csvDecode(c *Call) (starlark.Value, error) {
	text, separator, header := "", character(','), false
	if err := c.Unpack("text", &text, "header?", &header, "separator?", &separator); err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = rune(separator)
	records, err := reader.ReadAll()
	if err != nil {
		return nil, err
	}
	var rows []starlark.Value
	for i, record := range records {
		switch {
		case !header:
			rows = append(rows, stringList(record))
		case i > 0:
			row := starlark.NewDict(len(record))
			for column, cell := range record {
				put(row, starlark.String(records[0][column]), starlark.String(cell))
			}
			if row.Len() < len(record) {
				return nil, errors.New("two columns have the same heading")
			}
			rows = append(rows, row)
		}
	}
	return starlark.NewList(rows), nil
}

func csvEncode(c *Call) (starlark.Value, error) {
	var rows starlark.Iterable
	separator := character(',')
	if err := c.Unpack("rows", &rows, "separator?", &separator); err != nil {
		return nil, err
	}
	var records [][]string
	for row := range starlark.Elements(rows) {
		cells, ok := row.(starlark.Sequence)
		if _, isDict := row.(starlark.Mapping); !ok || isDict {
			return nil, fmt.Errorf("a row must be a list or a tuple, got %s", row.Type())
		}
		var record []string
		for cell := range starlark.Elements(cells) {
			record = append(record, csvCell(cell))
		}
		records = append(records, record)
	}
	var out strings.Builder
	writer := csv.NewWriter(&out)
	writer.Comma = rune(separator)
	err := writer.WriteAll(records)
	return starlark.String(out.String()), err
}

// csvCell keeps a spreadsheet from running text, such as a node description, as a formula.
func csvCell(v starlark.Value) string {
	text := plainText(v)
	if _, err := strconv.ParseFloat(text, 64); err != nil && strings.IndexAny(text, "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
