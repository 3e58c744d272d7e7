package format

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
)

// Changes lists each field in which next differs from old, as "name: old -> new".
// Without an old record it lists the fields that are set.
func (o Options) Changes(old, next mad.Record) []string {
	if next.Layout == nil {
		return nil
	}
	var lines []string
	for i := range next.Layout.Fields {
		f := &next.Layout.Fields[i]
		// Neighbouring elements that change alike share a line.
		for first, last := 0, 0; first < max(f.Count, 1); first = last + 1 {
			text := o.change(f.Element(first), old, next)
			for last = first; last+1 < f.Count && o.change(f.Element(last+1), old, next) == text; {
				last++
			}
			switch {
			case text == "":
			case f.Count == 0:
				lines = append(lines, f.Name+": "+text)
			case first == last:
				lines = append(lines, fmt.Sprintf("%s[%d]: %s", f.Name, first, text))
			default:
				lines = append(lines, fmt.Sprintf("%s[%d-%d]: %s", f.Name, first, last, text))
			}
		}
	}
	return lines
}

func (o Options) change(f mad.Field, old, next mad.Record) string {
	switch {
	case f.HasNoOp && f.Uint(next.Data) == f.NoOp:
	case old.Layout == nil && !f.Equal(next.Layout.New().Data, next.Data):
		return o.Field(&f, next.Data)
	case old.Layout != nil && !f.Equal(old.Data, next.Data):
		return o.Field(&f, old.Data) + " -> " + o.Field(&f, next.Data)
	}
	return ""
}
