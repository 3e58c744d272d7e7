package dumpfile

import (
	"io"
	"strconv"
	"strings"
)

// ReadNodeNameMap reads the file that infiniband-diags and OpenSM take as --node-name-map:
//
//	0x0002c90300a00000 "leaf01"   # a comment
//
// As in those tools, the first name for a GUID counts.
func ReadNodeNameMap(r io.Reader, name string) (map[uint64]string, error) {
	names := map[uint64]string{}
	lines := NewLines(r, name)
	for lines.Next() {
		c := cursor{rest: string(lines.Bytes())}
		if c.accept("#") || c.rest == "" {
			continue
		}
		end := strings.IndexAny(c.rest+" ", " \t\"")
		guid, err := strconv.ParseUint(c.rest[:end], 0, 64)
		c.rest = c.rest[end:]
		alias, _, _ := strings.Cut(c.rest, "#")
		if c.accept(`"`) {
			alias = c.until(`"`)
		}
		if alias = strings.TrimSpace(alias); err != nil || alias == "" {
			return nil, lines.Errorf(`want a GUID and a name, as in 0x0002c90300a00000 "leaf01"; got %.80q`, lines.Bytes())
		}
		if _, seen := names[guid]; !seen {
			names[guid] = alias
		}
	}
	return names, lines.Err()
}
