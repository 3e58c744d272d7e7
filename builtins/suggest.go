package builtins

import "strings"

// Suggest returns "; did you mean X?" for the candidate nearest to name, or "" if none is near.
func Suggest(name string, candidates []string) string {
	simplify := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	typed := simplify(name)
	best, limit := "", min(len(typed)/3+1, 4)
	for _, candidate := range candidates {
		if d := editDistance(typed, simplify(candidate)); d < limit || best == "" && d == limit && len(typed) > 2 {
			best, limit = candidate, d
		}
	}
	if best == "" {
		return ""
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
