package dumpfile

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/mad"
)

// ReadMFTs reads multicast forwarding tables, by switch GUID, from opensm.mcfdbs:
//
//	Switch 0x0002c90300a00000
//	LID    : Out Port(s)
//	0xC000 : 0x001  0x005
//
// OpenSM leaves the file empty when no group has members.
func ReadMFTs(r io.Reader, name string) (map[uint64]routing.MFT, error) {
	lines, tables := newDumpLines(r, name), map[uint64]routing.MFT{}
	var table routing.MFT
	blank := true
	for lines.Next() {
		r := row{line: lines.Bytes()}
		blank = blank && r.peek() == 0
		if r.atHex() {
			if err := readGroup(lines, &r, table); err != nil {
				return nil, err
			}
		} else if c := r.text(); c.accept("Switch") && c.accept("0x") {
			guid, err := newSwitch(lines, c, tables)
			if err != nil {
				return nil, err
			}
			table = routing.MFT{}
			tables[guid] = table
		}
	}
	switch {
	case lines.errUnlessEmpty() != nil:
		return nil, lines.Err()
	case table == nil && !blank:
		return nil, lines.nothingFound("multicast tables", "opensm.mcfdbs")
	case table != nil && len(table) == 0:
		return nil, lines.Errorf("the last switch has no groups: the file is cut short")
	}
	return tables, nil
}

func readGroup(lines *Lines, r *row, table routing.MFT) error {
	mlid := uint16(r.hex(mad.PermissiveLID - 1))
	r.colon()
	var ports []uint8
	for !r.failed && r.peek() != 0 {
		ports = append(ports, uint8(r.hex(routing.NoRoute-1)))
	}
	switch _, again := table[mlid]; {
	case lines.Unended(): // nothing else tells that a row has all its ports
		return lines.Errorf("the last row has no line end: the file may be cut short; if it is whole, add one")
	case r.failed || mlid < mad.FirstMulticastLID:
		return lines.badRow("0xMLID : 0xPORT 0xPORT ...")
	case table == nil:
		return lines.Errorf("a group without a switch's heading before it")
	case again:
		return lines.Errorf("a second row for MLID %#x; is a switch's heading missing?", mlid)
	}
	table[mlid] = ports
	return nil
}

// AppendMFT appends a switch's table as opensm.mcfdbs has it: not at all, if it is empty.
func AppendMFT(b []byte, guid uint64, table routing.MFT) []byte {
	if len(table) > 0 {
		b = fmt.Appendf(b, "\nSwitch 0x%016x\nLID    : Out Port(s)\n", guid)
	}
	for _, mlid := range slices.Sorted(maps.Keys(table)) {
		b = fmt.Appendf(b, "0x%04X :", mlid)
		for _, port := range table[mlid] {
			b = fmt.Appendf(b, " 0x%03X ", port)
		}
		b = append(b, '\n')
	}
	return b
}
