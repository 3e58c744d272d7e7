package dumpfile

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/ibsh/ibsh/internal/routing"
)

// PSLConverter turns opensm-subnet.lst, followed by path dumps, into a psl file as it reads them.
type PSLConverter struct {
	out  *PSLWriter
	lst  *LSTParser
	dump pathDump
	last *Lines
	seen map[uint64]bool // the sources, by port GUID
}

// NewPSLConverter returns a converter that writes to w.
func NewPSLConverter(w io.Writer) *PSLConverter {
	c := &PSLConverter{out: NewPSLWriter(w), seen: map[uint64]bool{}}
	c.dump.sink = c
	return c
}

// Read converts one file, or several that were joined.
func (c *PSLConverter) Read(r io.Reader, name string) error {
	lines := newDumpLines(r, name)
	c.last = lines
	for lines.Next() {
		var err error
		if c.dump.byGUID == nil && IsLSTLine(lines.Bytes()) {
			if c.lst == nil {
				c.lst = NewLSTParser(name)
			}
			err = c.lst.Line(lines)
		} else {
			err = c.dump.line(lines)
		}
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

// Close writes the rest. Call it after the last Read.
func (c *PSLConverter) Close() error {
	if err := c.dump.finish(); err != nil {
		return fmt.Errorf("%s: %w", c.last.Name(), err)
	}
	if c.dump.paths == 0 {
		return c.last.nothingFound("paths", "opensm-subnet.lst followed by opensm-path-records.dump")
	}
	if absent := c.absent(); len(absent) > 0 {
		return fmt.Errorf("%s: no paths from %d of the ports in opensm-subnet.lst, such as %s: the dump is cut short, or from another sweep",
			c.last.Name(), len(absent), slices.Min(absent))
	}
	return c.out.Flush()
}

// absent names the end ports that should have been sources: every adapter's, and every switch's if a full dump has any.
func (c *PSLConverter) absent() (names []string) {
	switchesToo := len(c.dump.switches) > 0 && len(c.dump.peers) == 0
	for guid, p := range c.dump.byGUID {
		if !c.seen[guid] && p.HasLID() && (switchesToo || !p.Node.IsSwitch()) {
			names = append(names, p.Name())
		}
	}
	return names
}

func (c *PSLConverter) source(h portHeading) error {
	if c.lst == nil {
		return errors.New("opensm-subnet.lst must come before the paths, to give each source's node GUID")
	}
	if c.dump.byGUID == nil {
		f, err := c.lst.Fabric()
		if err != nil {
			return err
		}
		c.dump.index(f)
	}
	p, err := c.dump.find(h)
	if err != nil {
		return err
	}
	c.seen[h.guid] = true
	return c.out.Source(p.Node.GUID)
}

func (c *PSLConverter) path(dlid uint16, sl uint8) {
	if sl != routing.NoPath {
		c.out.Path(dlid, sl)
	}
}
