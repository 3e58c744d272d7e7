package dumpfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

// PSLWriter writes ibdmchk's file of path SLs, whose lines are `0xSOURCE_NODE_GUID DLID SL`.
type PSLWriter struct {
	out    io.Writer
	err    error
	buffer []byte
	source [sourceLength]byte
	lids   []lidText // by LID: formatting a number costs more than all else on a line
}

const sourceLength = len("0x0002c90300a00000 ")

type lidText struct {
	text   [7]byte
	length uint8
}

// NewPSLWriter returns a writer that must be flushed.
func NewPSLWriter(w io.Writer) *PSLWriter {
	return &PSLWriter{out: w, buffer: make([]byte, 0, 256<<10)}
}

// Source sets the node that the following paths begin at. It returns any error of an earlier write.
func (w *PSLWriter) Source(nodeGUID uint64) error {
	copy(w.source[:], fmt.Sprintf("0x%016x ", nodeGUID))
	return w.err
}

// Path writes one line.
func (w *PSLWriter) Path(dlid uint16, sl uint8) {
	const longest = sourceLength + len("65535 15\n")
	for lid := len(w.lids); lid <= int(dlid); lid++ {
		var t lidText
		t.length = uint8(copy(t.text[:], strconv.Itoa(lid)+" "))
		w.lids = append(w.lids, t)
	}
	if cap(w.buffer)-len(w.buffer) < longest {
		w.err = w.Flush()
	}
	// Copies of a fixed size need no call.
	line, lid := w.buffer[len(w.buffer):][:longest], &w.lids[dlid]
	*(*[sourceLength]byte)(line), *(*[len(lid.text)]byte)(line[sourceLength:]) = w.source, lid.text
	end := sourceLength + int(lid.length)
	if sl >= 10 {
		line[end] = '1'
		end++
	}
	line[end], line[end+1] = '0'+sl%10, '\n'
	w.buffer = w.buffer[:len(w.buffer)+end+2]
}

// Flush writes what is buffered.
func (w *PSLWriter) Flush() error {
	if w.err == nil {
		_, w.err = w.out.Write(w.buffer)
	}
	w.buffer = w.buffer[:0]
	return w.err
}

// endPorts is what path dumps need of a topology.
type endPorts struct {
	byGUID      map[uint64]*fabric.Port
	isSwitchLID [routing.MaxUnicastLID + 1]bool
}

func (e *endPorts) index(f *fabric.Fabric) {
	e.byGUID = map[uint64]*fabric.Port{}
	for p := range f.Ports {
		if p.IsEndPort() {
			e.byGUID[p.GUID] = p
			if p.Node.IsSwitch() && p.LID <= routing.MaxUnicastLID {
				e.isSwitchLID[p.LID] = true
			}
		}
	}
}

func (e *endPorts) find(h portHeading) (*fabric.Port, error) {
	switch p := e.byGUID[h.guid]; {
	case p == nil:
		return nil, fmt.Errorf("the source port 0x%016x is not in the topology; are the files whole, and from the same sweep?", h.guid)
	case p.HasLID() && p.LID != uint32(h.lid):
		return nil, fmt.Errorf("%s has LID %d here and LID %d in the topology; are the files from the same sweep?", p.Name(), h.lid, p.LID)
	default:
		return p, nil
	}
}

// PSLConverter turns opensm-subnet.lst, followed by path dumps, into a psl file as it reads them.
type PSLConverter struct {
	out   *PSLWriter
	lst   *LSTParser
	ports endPorts
	dump  pathDump
	last  *Lines
	seen  map[uint64]bool // the sources, by port GUID
}

// NewPSLConverter returns a converter that writes to w.
func NewPSLConverter(w io.Writer) *PSLConverter {
	c := &PSLConverter{out: NewPSLWriter(w), seen: map[uint64]bool{}}
	c.dump = pathDump{sink: c, isSwitchLID: &c.ports.isSwitchLID}
	return c
}

// Read converts one file, or several that were joined.
func (c *PSLConverter) Read(r io.Reader, name string) error {
	lines := NewLines(r, name)
	c.last = lines
	for lines.Next() {
		var err error
		if c.ports.byGUID == nil && IsLSTLine(lines.Bytes()) {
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
	if lines.Err() == nil && lines.Number() == 0 {
		return fmt.Errorf("%s: the file is empty", name)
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
	for guid, p := range c.ports.byGUID {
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
	if c.ports.byGUID == nil {
		f, err := c.lst.Fabric()
		if err != nil {
			return err
		}
		c.ports.index(f)
	}
	p, err := c.ports.find(h)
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

// PathSLReader gathers the SLs of a fabric's paths from a psl file, or from path dumps.
type PathSLReader struct {
	sls     routing.PathSLs
	ports   endPorts
	nodes   *fabric.Fabric
	dump    pathDump
	current uint64
	last    *Lines
}

// NewPathSLReader returns a reader for the paths of f.
func NewPathSLReader(f *fabric.Fabric) *PathSLReader {
	p := &PathSLReader{nodes: f}
	p.ports.index(f)
	p.dump = pathDump{sink: p, isSwitchLID: &p.ports.isSwitchLID}
	return p
}

// Read takes one file.
func (p *PathSLReader) Read(r io.Reader, name string) error {
	lines := NewLines(r, name)
	p.last = lines
	found := false
	for lines.Next() {
		r := row{line: lines.Bytes()}
		found = found || r.atHex()
		var err error
		if r.atHex() && p.dump.heading.guid == 0 {
			err = p.pslRow(lines, &r)
		} else {
			err = p.dump.line(lines)
		}
		if err != nil {
			return err
		}
	}
	if lines.Err() == nil && !found {
		return lines.nothingFound("paths", "a psl file or opensm-path-records.dump")
	}
	return lines.Err()
}

func (p *PathSLReader) pslRow(lines *Lines, r *row) error {
	guid, dlid, sl := r.hex(math.MaxUint64), r.decimal(routing.MaxUnicastLID), r.decimal(15)
	if r.expectEnd(); r.failed {
		return lines.badRow("0xSOURCE_NODE_GUID DLID SL")
	}
	if (guid != p.current || !p.sls.ByNode) && p.nodes.Node(guid) == nil {
		return lines.Errorf("the source node 0x%016x is not in the topology; are the files whole, and from the same sweep?", guid)
	}
	p.sls.ByNode, p.current = true, guid
	p.path(uint16(dlid), uint8(sl))
	return nil
}

// PathSLs returns what the files told. Call it once, after the last Read.
func (p *PathSLReader) PathSLs() (*routing.PathSLs, error) {
	if err := p.dump.finish(); err != nil {
		return nil, fmt.Errorf("%s: %w", p.last.Name(), err)
	}
	return &p.sls, nil
}

func (p *PathSLReader) source(h portHeading) error {
	if p.sls.ByNode {
		return errors.New("a path dump after a psl file; give one or the other")
	}
	p.current = h.guid
	_, err := p.ports.find(h)
	return err
}

func (p *PathSLReader) path(dlid uint16, sl uint8) { p.sls.Add(p.current, dlid, sl) }
