package harness

import (
	"slices"
	"strings"
)

// SortedLines returns a text's lines in order, without empty ones and with single blanks.
func SortedLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	slices.Sort(lines)
	return lines
}

// TopologyLines returns the node and port lines of ibnetdiscover's format, each port after
// its node's ID, so that two listings of one fabric are equal whatever their order.
func TopologyLines(text string) []string {
	var lines strings.Builder
	var node string
	for line := range strings.Lines(text) {
		switch kind, rest, _ := strings.Cut(line, "\t"); {
		case kind == "Switch" || kind == "Ca" || kind == "Rt":
			node = strings.Split(rest, `"`)[1]
			lines.WriteString(line)
		case strings.HasPrefix(line, "["):
			lines.WriteString(node + line)
		}
	}
	return SortedLines(lines.String())
}
