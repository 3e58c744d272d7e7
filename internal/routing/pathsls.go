package routing

import (
	"slices"
	"unique"

	"github.com/ibsh/ibsh/internal/fabric"
)

// NoPath stands for the SL of a pair that the SA gives no path for, as between partitions.
const NoPath = 0xfe

const unknownSL = 0xff

// PathSLs holds the SLs of the paths from each source to each LID.
//
// Most sources have the same SLs as their neighbours, so equal rows are stored once.
type PathSLs struct {
	ByNode bool // sources are node GUIDs, as in a psl file, rather than port GUIDs

	sources map[uint64]*slSource
	current *slSource // the source of the last Add
}

// slSource has rows of one SL for each LID. A path with several SLs has the others in further rows.
type slSource struct {
	guid   uint64
	shared []slRow
	open   [][]byte
	// A source whose paths are scattered through the input stays open, or each path would copy a row.
	scattered bool
}

type slRow = unique.Handle[string]

// Add notes that a path from source to dlid uses sl, which may be NoPath.
func (p *PathSLs) Add(source uint64, dlid uint16, sl uint8) {
	if p.current == nil || p.current.guid != source {
		p.turnTo(source)
	}
	s := p.current
	for i := 0; ; i++ {
		s.open = extend(s.open, i+1, nil)
		s.open[i] = extend(s.open[i], int(dlid)+1, unknownSL)
		switch slot := &s.open[i][dlid]; {
		case *slot == sl, sl == NoPath && *slot != unknownSL:
			return
		case *slot == unknownSL, *slot == NoPath:
			*slot = sl
			return
		}
	}
}

func (p *PathSLs) turnTo(source uint64) {
	if s := p.current; s != nil && !s.scattered {
		s.shared, s.open = s.rows(), nil
	}
	s := p.sources[source]
	if s == nil {
		if p.sources == nil {
			p.sources = map[uint64]*slSource{}
		}
		s = &slSource{guid: source}
		p.sources[source] = s
	}
	for _, row := range s.shared {
		s.open, s.scattered = append(s.open, []byte(row.Value())), true
	}
	s.shared, p.current = nil, s
}

func (s *slSource) rows() []slRow {
	rows := s.shared
	for _, row := range s.open {
		rows = append(rows, unique.Make(string(row)))
	}
	return rows
}

func (p *PathSLs) rows(source *fabric.Port) []slRow {
	guid := source.GUID
	if p.ByNode {
		guid = source.Node.GUID
	}
	if s := p.sources[guid]; s != nil {
		return s.rows()
	}
	return nil
}

// ambiguous counts the adapters with several ports, and several SLs for some LID, whose ports cannot be told apart.
func (p *PathSLs) ambiguous(f *fabric.Fabric) (adapters int) {
	if p == nil || !p.ByNode {
		return 0
	}
	for _, n := range f.Nodes {
		if ports := slices.Collect(n.Cabled); !n.IsSwitch() && len(ports) > 1 && len(p.rows(ports[0])) > 1 {
			adapters++
		}
	}
	return adapters
}

// SLs returns the SLs that paths from an end port to dlid use.
func (p *PathSLs) SLs(source *fabric.Port, dlid int) []uint8 {
	var sls []uint8
	for _, row := range p.rows(source) {
		if sl := slAt(row.Value(), dlid); sl < NoPath {
			sls = append(sls, sl)
		}
	}
	return sls
}

func slAt(row string, lid int) uint8 {
	if lid >= len(row) {
		return unknownSL
	}
	return row[lid]
}
