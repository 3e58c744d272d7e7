package dumpfile

import (
	"bytes"
	"io"
	"strings"

	"github.com/ibsh/ibsh/internal/routing"
)

// maxSwitches bounds the memory that a file can claim: each switch needs a LID.
const maxSwitches = routing.MaxUnicastLID

// ReadLFTs reads unicast forwarding tables, by switch GUID, from opensm.fdbs,
//
//	dump_ucast_routes: Switch 0x0002c90300a00000
//	0x0002 : 001  : 02   : yes
//
// or from opensm-lfts.dump or the output of dump_fts or ibroute:
//
//	Unicast lids [0x0-0x2b] of switch Lid 4 guid 0x0002c90300a00000 (spine01):
//	0x0002 001 : (…)
//	40 valid lids dumped
func ReadLFTs(r io.Reader, name string) (map[uint64]routing.LFT, error) {
	p := lftParser{lines: newDumpLines(r, name), tables: map[uint64]routing.LFT{}}
	for p.lines.Next() {
		if lid, port, ok := plainRow(p.lines.Bytes()); ok && p.open && !p.lines.Unended() && lid == len(p.table) && port <= routing.NoRoute {
			p.table = append(p.table, byte(port))
			p.rows++
			continue
		}
		var err error
		if r := (row{line: p.lines.Bytes()}); r.atHex() {
			err = p.entry(&r)
		} else {
			err = p.other(r.text())
		}
		if err != nil {
			return nil, err
		}
	}
	if err := p.lines.Err(); err != nil {
		return nil, err
	}
	if err := p.close(); err != nil {
		return nil, err
	}
	if len(p.tables) == 0 {
		return nil, p.lines.nothingFound("forwarding tables", "opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute")
	}
	return p.tables, nil
}

type lftParser struct {
	lines  *Lines
	tables map[uint64]routing.LFT

	// The table being read.
	open         bool
	guid         uint64
	table        routing.LFT
	rows         int
	top          int
	wantsTrailer bool
	garbled      int // the last line that was passed over although it may have been a row
}

func (p *lftParser) entry(r *row) error {
	lid, port := int(r.hex(routing.MaxUnicastLID)), uint64(routing.NoRoute)
	r.accept(':')
	if r.atDigit() {
		port = r.decimal(routing.NoRoute)
		r.failed = r.failed || p.lines.Unended() && !endsRemark(r.line)
	} else if !r.unreachable() {
		r.failed = true
	}
	switch {
	case r.failed:
		return p.lines.badRow("0xLID PORT")
	case !p.open:
		return p.lines.Errorf("a route without a switch's heading before it; is that line garbled?")
	case p.garbled == p.lines.Number()-1 && lid > max(len(p.table), 1):
		return p.lines.Errorf("the row for a LID before %d is missing; is the line above garbled?", lid)
	case lid < len(p.table):
		return p.lines.Errorf("LID %d is out of order; is a switch's heading missing?", lid)
	}
	p.table = append(p.table.Extend(lid), byte(port))
	p.rows++
	return nil
}

// endsRemark reports whether a row of opensm.fdbs is whole. The other formats never end on a row.
func endsRemark(line []byte) bool {
	text := strings.ToLower(strings.TrimSpace(string(line)))
	return strings.HasSuffix(text, "yes") || strings.HasSuffix(text, "!") || strings.HasSuffix(text, "unknown")
}

func (r *row) unreachable() bool {
	return bytes.EqualFold(bytes.TrimSpace(r.line[r.at:]), []byte("UNREACHABLE"))
}

func (p *lftParser) other(c *cursor) error {
	if _, rest, found := strings.Cut(strings.ToLower(c.rest), "dump_ucast_routes:"); found {
		c.rest = rest
		c.expect("Switch")
		return p.begin(c, false)
	}
	if c.accept("Unicast") && c.accept("lids") {
		c.expect("[")
		first := c.cInteger()
		c.expect("-")
		p.top = int(c.cInteger())
		if first > 1 {
			return p.lines.Errorf("the table begins at LID %d; whole tables are needed", first)
		}
		c.rest = strings.ToLower(c.rest)
		c.until("guid")
		return p.begin(c, true)
	}
	if strings.Contains(c.rest, "0x") {
		p.garbled = p.lines.Number()
	}
	count := int(c.decimal(32))
	counted := c.accept("valid")
	if c.expect("lids", "dumped"); c.failed || !p.wantsTrailer {
		return nil
	}
	if counted && count != p.rows {
		return p.lines.Errorf("the table of switch 0x%016x has %d rows, but says that it has %d", p.guid, p.rows, count)
	}
	// dump_fts and ibroute do not read the last block if the top LID is its only one, so that entry is unknown.
	if counted && p.top%64 == 0 {
		p.top--
	}
	p.table, p.wantsTrailer = p.table.Extend(min(p.top, routing.MaxUnicastLID)+1), false
	return p.close()
}

// cInteger takes a LID in decimal, or in hex after 0x.
func (c *cursor) cInteger() uint64 {
	if c.accept("0x") {
		return c.hex(16)
	}
	return c.decimal(16)
}

func (p *lftParser) begin(c *cursor, wantsTrailer bool) error {
	if err := p.close(); err != nil {
		return err
	}
	guid, err := newSwitch(p.lines, c, p.tables)
	p.open, p.guid, p.table, p.rows, p.wantsTrailer = true, guid, p.table[:0], 0, wantsTrailer
	return err
}

// newSwitch takes the GUID of a heading, which must not be in tables yet.
func newSwitch[T any](lines *Lines, c *cursor, tables map[uint64]T) (uint64, error) {
	guid := c.hex(64)
	switch _, again := tables[guid]; {
	case c.failed || lines.Unended():
		return 0, lines.Errorf("not a whole heading of a switch's table; is the file cut short?")
	case again:
		return 0, lines.Errorf("a second table for switch 0x%016x", guid)
	case len(tables) == maxSwitches:
		return 0, lines.Errorf("more switches than the limit of %d", maxSwitches)
	}
	return guid, nil
}

func (p *lftParser) close() error {
	if p.wantsTrailer {
		return p.lines.Errorf("the table of switch 0x%016x lacks its last line, `N lids dumped`: the file is cut short", p.guid)
	}
	if p.open {
		p.tables[p.guid], p.open = append(routing.LFT{}, p.table...), false
	}
	return nil
}
