package builtins

import (
	"slices"
	"strings"
)

// Suggest returns "; did you mean X?" for the candidate nearest to name, or "" if none is near.
// Failing that, it names the few candidates of which name is a word: node_guid and port_guid for guid.
func Suggest(name string, candidates []string) string {
	simplify := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	typed := simplify(name)
	best, limit := "", min(len(typed)/3+1, 4)
	for _, candidate := range candidates {
		if d := editDistance(typed, simplify(candidate)); d < limit || best == "" && d == limit && len(typed) > 3 {
			best, limit = candidate, d
		}
	}
	if best == "" {
		const few = 4
		longer := slices.DeleteFunc(slices.Clone(candidates), func(c string) bool { return !strings.Contains("_"+c+"_", "_"+name+"_") })
		if len(longer) == 0 || len(longer) > few {
			return ""
		}
		best = strings.Join(longer, " or ")
	}
	return "; did you mean " + best + "?"
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
