package dumpfile

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/internal/routing"
)

// SLVL is one SL-to-VL table of a switch.
type SLVL struct {
	Switch  uint64
	In, Out int
	Table   routing.VLMap
}

// NewSLVLWriter returns a function that writes a table as a line of a slvl file.
func NewSLVLWriter(w io.Writer) func(SLVL) error {
	var last SLVL
	var guid, table, line []byte // neighbouring lines mostly differ in their ports only
	return func(e SLVL) error {
		if guid == nil || e.Switch != last.Switch || e.Table != last.Table {
			last = e
			guid, table = fmt.Appendf(guid[:0], "0x%016x ", e.Switch), fmt.Appendf(table[:0], " %# x\n", last.Table[:])
		}
		line = strconv.AppendInt(append(line[:0], guid...), int64(e.In), 10)
		line = strconv.AppendInt(append(line, ' '), int64(e.Out), 10)
		line = append(line, table...)
		_, err := w.Write(line)
		return err
	}
}

// WriteVLMaps writes a slvl file.
func WriteVLMaps(w io.Writer, tables map[uint64]*routing.VLMaps) error {
	write := NewSLVLWriter(w)
	for _, guid := range slices.Sorted(maps.Keys(tables)) {
		for way, table := range tables[guid].All {
			if err := write(SLVL{guid, way.In, way.Out, table}); err != nil {
				return err
			}
		}
	}
	return nil
}

// ScanSLVL passes on each switch's table in a slvl file,
//
//	0x0002c90300a00000 0 1 0x01 0x23 0x45 0x67 0x01 0x23 0x45 0x67
//
// or in opensm-sl2vl.dump, which has the tables of adapters as well:
//
//	Switch 0x0002c90300a00000, base LID 4, "spine01"
//	0   1   : 0  1  2  3  4  5  6  7  0  1  2  3  4  5  6  7
//	#--------------------------------------------------------
func ScanSLVL(r io.Reader, name string, each func(SLVL) error) error {
	lines := newDumpLines(r, name)
	var heading portHeading
	found, rows := false, 0 // rows counts those under the heading
	for lines.Next() {
		var entry SLVL
		switch r := (row{line: lines.Bytes()}); {
		case r.atHex():
			if entry = parseSLVLRow(&r); r.failed || lines.Unended() && r.line[r.at-2]|0x20 == 'x' {
				return lines.badRow("0xGUID IN OUT and eight bytes 0xNN")
			}
		case r.atDigit():
			entry = parseSL2VLRow(&r, heading.guid)
			switch {
			case r.failed && heading.guid == 0: // a banner, between the tables
				continue
			case r.failed:
				return lines.badRow("IN OUT : and sixteen VLs")
			case heading.guid == 0:
				return lines.Errorf("a table without a heading before it")
			}
			if rows++; !heading.isSwitch {
				continue
			}
		case r.accept('#'):
			if r.accept('-') && rows > 0 {
				heading, rows = portHeading{}, 0
			}
			continue
		default:
			if next, ok, err := parsePortHeading(lines); err != nil {
				return err
			} else if ok {
				heading, rows = next, 0
			} else if heading.guid != 0 && r.peek() != 0 {
				return lines.badRow("IN OUT : and sixteen VLs")
			}
			continue
		}
		found = true
		if err := each(entry); err != nil {
			return err
		}
	}
	switch {
	case lines.Err() != nil:
		return lines.Err()
	case !found:
		return lines.nothingFound("SL-to-VL tables of switches", "opensm-sl2vl.dump or a slvl file")
	case rows > 0:
		return lines.Errorf("the last table lacks its closing `#---` line: the file is cut short")
	}
	return nil
}

func parseSLVLRow(r *row) SLVL {
	entry := SLVL{Switch: r.hex(math.MaxUint64), In: r.port(), Out: r.port()}
	for i := range entry.Table {
		entry.Table[i] = byte(r.hex(0xff))
	}
	r.expectEnd()
	return entry
}

func parseSL2VLRow(r *row, guid uint64) SLVL {
	entry := SLVL{Switch: guid, In: r.port(), Out: r.port()}
	r.colon()
	for i := range entry.Table {
		entry.Table[i] = byte(r.decimal(15)<<4 | r.decimal(15))
	}
	r.expectEnd()
	return entry
}

func (r *row) port() int { return int(r.decimal(routing.NoRoute - 1)) }

// ReadVLMaps reads what ScanSLVL does, by switch GUID.
func ReadVLMaps(r io.Reader, name string) (map[uint64]*routing.VLMaps, error) {
	tables := map[uint64]*routing.VLMaps{}
	return tables, ScanSLVL(r, name, func(e SLVL) error {
		if tables[e.Switch] == nil {
			if len(tables) == maxSwitches {
				return fmt.Errorf("%s: more switches than the limit of %d", name, maxSwitches)
			}
			tables[e.Switch] = new(routing.VLMaps)
		}
		tables[e.Switch].Set(e.In, e.Out, e.Table)
		return nil
	})
}
