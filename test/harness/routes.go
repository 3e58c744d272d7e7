package harness

import (
	"regexp"
	"slices"
	"strings"
)

// ForwardingTables returns each table in the output of dump_fts, sorted. The directed route in
// a heading is left out, since it depends on the order of discovery.
func ForwardingTables(text string) []string {
	text = regexp.MustCompile(`DR path slid 0; dlid 0; [0-9,]+`).ReplaceAllString(text, "DR path")
	return slices.Sorted(slices.Values(strings.Split(text, "Unicast lids")[1:]))
}
