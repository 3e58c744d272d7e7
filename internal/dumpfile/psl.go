package dumpfile

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

// PathSLReader gathers the SLs of a fabric's paths from a psl file, or from path dumps.
type PathSLReader struct {
	sls     routing.PathSLs
	nodes   *fabric.Fabric
	dump    pathDump
	current uint64
	last    *Lines
}

// NewPathSLReader returns a reader for the paths of f.
func NewPathSLReader(f *fabric.Fabric) *PathSLReader {
	p := &PathSLReader{nodes: f}
	p.dump.sink = p
	p.dump.index(f)
	return p
}

// Read takes one file.
func (p *PathSLReader) Read(r io.Reader, name string) error {
	lines := newDumpLines(r, name)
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
	_, err := p.dump.find(h)
	return err
}

func (p *PathSLReader) path(dlid uint16, sl uint8) { p.sls.Add(p.current, dlid, sl) }
