// Command gen turns each spec/NAME.spec of the current package into NAME_gen.go.
//
// A spec is a list of declarations, each followed by its indented rows. A "#" starts a comment.
//
//	enum PortState "Help"         rows: VALUE GoName ["text"]
//	flags CapabilityMask "Help"   rows: BIT GoName ["text"], bit 0 being the least significant
//	struct Name size=BYTES "Help"
//	attr Name class=CLASS id=ID size=BYTES [modifier=port|select|custom] "Help"
//
// An enum or flags named mad.Name has no rows: it lets another package use one of mad's.
// CLASS is smp, sa, perf, cc, mellanox or gmp (every general service).
// A row of a struct or attr is one of:
//
//	name OFFSET WIDTH KIND [options] "Help"
//	- OFFSET WIDTH [comp=...]     reserved bits
//	embed Name OFFSET [comp=none] another layout's fields, as if written here; comp=none applies to all
//
// Offsets and widths are in bits, from the most significant bit of the first byte.
// Rows must cover the size exactly, in order. KIND is uint, hex, bool, lid, guid,
// secret, gid, text, bytes, or the name of an enum, flags or struct. The options:
//
//	count=N      an array of N elements, each WIDTH bits
//	pad=N        the first N bits of each element are reserved
//	order=little a number whose least significant byte comes first
//	noop=V       a Set leaves the field alone when it holds V
//	label=TEXT   the name in the dotted style
//	comp=N       the row's SA component number; comp=N-M for a range, comp=none for none
//
// Without comp, each row, reserved ones too, takes the next component number.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if err := generate(os.Getenv("GOPACKAGE")); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func generate(pkg string) error {
	paths, err := filepath.Glob("spec/*.spec")
	if err != nil {
		return err
	}
	all := newSpec()
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := all.parse(path, string(text)); err != nil {
			return err
		}
	}
	if err := all.resolve(); err != nil {
		return err
	}
	for _, path := range paths {
		out := &emitter{pkg: pkg, spec: all}
		out.file(path)
		if err := out.save(strings.TrimSuffix(filepath.Base(path), ".spec") + "_gen.go"); err != nil {
			return err
		}
	}
	out := &emitter{pkg: pkg, spec: all}
	out.index()
	return out.save("index_gen.go")
}
