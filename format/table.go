package format

import (
	"strings"
	"unicode/utf8"
)

// Table aligns cells, which must be escaped already, in columns. The header may be nil.
func Table(header []string, rows [][]string) string {
	if header != nil {
		rows = append([][]string{header}, rows...)
	}
	var widths []int
	for _, row := range rows {
		widths = append(widths, make([]int, max(len(row)-len(widths), 0))...)
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var out strings.Builder
	for _, row := range rows {
		padding := 0
		for i, cell := range row {
			if cell != "" {
				out.WriteString(strings.Repeat(" ", padding))
				out.WriteString(cell)
				padding = 0
			}
			padding += widths[i] - utf8.RuneCountInString(cell) + 2
		}
		out.WriteByte('\n')
	}
	return out.String()
}
