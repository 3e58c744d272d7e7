package dumpfile

import (
	"fmt"
	"io"
	"math"

	"github.com/ibsh/ibsh/internal/routing"
)

// SLVL is one SL-to-VL table of a switch.
type SLVL struct {
	Switch  uint64
	In, Out int
	Table   routing.VLMap
}

// Append appends the table as a line of a slvl file.
func (e SLVL) Append(b []byte) []byte {
	return fmt.Appendf(b, "0x%016x %d %d %# x\n", e.Switch, e.In, e.Out, e.Table[:])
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
	lines := NewLines(r, name)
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
	r.expect(':')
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
