package format

import (
	"io"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// Table aligns cells, which must be escaped already, in columns. The header may be nil.
func Table(header []string, rows [][]string) string {
	if header != nil {
		rows = append([][]string{header}, rows...)
	}
	var out strings.Builder
	WriteTable(&out, slices.Values(rows))
	return out.String()
}

// WriteTable is Table for rows too many to hold. It goes through them twice, and stops if a write fails.
func WriteTable(out io.Writer, rows iter.Seq[[]string]) {
	var widths []int
	for row := range rows {
		widths = append(widths, make([]int, max(len(row)-len(widths), 0))...)
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var line []byte
	for row := range rows {
		line = line[:0]
		padding := 0
		for i, cell := range row {
			if cell != "" {
				line = append(append(line, strings.Repeat(" ", padding)...), cell...)
				padding = 0
			}
			padding += widths[i] - utf8.RuneCountInString(cell) + 2
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return
		}
	}
}
