package dumpfile

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

// portHeading begins an end port's part of one of OpenSM's dumps:
//
//	Channel Adapter 0xb8cef60300100001, base LID 2, LMC 0, "node00001 mlx5_0", port 1
type portHeading struct {
	guid     uint64 // the port's, not the node's
	lid      uint16
	lmc      uint8
	isSwitch bool
	hasLMC   bool // only opensm-peer-paths.dump gives it
}

// parsePortHeading is false for a line that is no heading.
func parsePortHeading(lines *Lines) (h portHeading, ok bool, err error) {
	c := cursor{rest: string(lines.Bytes())}
	c.accept("\ufeff") // where files were joined
	h.isSwitch = c.accept("Switch")
	isAdapter := c.accept("Router") || c.accept("Channel") && c.accept("Adapter")
	if h.isSwitch == isAdapter || !c.accept("0x") {
		return h, false, nil
	}
	h.guid = c.hex(64)
	c.expect(",", "base", "LID")
	h.lid = uint16(c.decimal(16))
	c.expect(",")
	if h.hasLMC = c.accept("LMC"); h.hasLMC {
		h.lmc = uint8(c.decimal(3))
	}
	if c.failed || lines.Unended() || int(h.lid)+1<<h.lmc-1 > routing.MaxUnicastLID {
		return h, false, lines.Errorf("not a whole heading: want `TYPE 0xGUID, base LID n, \"description\"`; is the file cut short?")
	}
	return h, true, nil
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

// pathSink takes the paths of one source after another.
type pathSink interface {
	source(h portHeading) error
	path(dlid uint16, sl uint8)
}

// pathDump reads opensm-path-records.dump, whose rows under each source's heading are
//
//	0xDLID : SL : MTU : RATE
//
// It also reads the compact pair for torus-2QoS, in either order: opensm-sw2sw-path-records.dump has the same
// form, between switches only, and opensm-peer-paths.dump has for each adapter port
//
//	0xSWITCH_LID : MTU : RATE
type pathDump struct {
	endPorts
	sink    pathSink
	heading portHeading
	paths   int
	starts  []int // the count of paths at each source's heading

	peers []peerPath
	// switches has the paths between switches, in case the compact pair is being read. Keeping no others bounds the memory.
	switches []switchPaths
}

type peerPath struct {
	portHeading
	switchLID uint16
}

type switchPaths struct {
	portHeading
	sls []switchSL
}

type switchSL struct {
	lid uint16
	sl  uint8
}

// line takes the current line, if it is one of these formats.
func (d *pathDump) line(lines *Lines) error {
	if lid, sl, ok := plainRow(lines.Bytes()); ok && sl <= 15 && d.heading.guid != 0 && !d.heading.hasLMC && !lines.Unended() {
		d.path(uint16(lid), uint8(sl))
		return nil
	}
	r := row{line: lines.Bytes()}
	if !r.atHex() {
		return d.otherLine(lines)
	}
	lid, sl := uint16(r.hex(routing.MaxUnicastLID)), uint8(routing.NoPath)
	r.colon()
	if d.heading.hasLMC {
		r.mtuAndRate()
		if r.failed {
			return lines.badRow("0xSWITCH_LID : MTU : RATE")
		}
		d.peers = append(d.peers, peerPath{d.heading, lid})
		return nil
	}
	if r.atDigit() {
		sl = uint8(r.decimal(15))
		r.colon()
		r.mtuAndRate()
	} else if !r.unreachable() {
		r.failed = true
	}
	switch {
	case r.failed:
		return lines.badRow("0xDLID : SL : MTU : RATE")
	case d.heading.guid == 0:
		return lines.Errorf("a path without a source's heading before it; is the line above garbled?")
	}
	d.path(lid, sl)
	return nil
}

func (d *pathDump) path(lid uint16, sl uint8) {
	if d.heading.isSwitch && d.isSwitchLID[lid] {
		last := &d.switches[len(d.switches)-1]
		last.sls = append(last.sls, switchSL{lid, sl})
	}
	d.paths++
	d.sink.path(lid, sl)
}

func (r *row) mtuAndRate() {
	r.decimal(0xffff)
	r.colon()
	r.failed = r.failed || !r.atDigit()
}

func (d *pathDump) otherLine(lines *Lines) error {
	heading, ok, err := parsePortHeading(lines)
	if !ok {
		// It may be a garbled heading, whose paths must not pass for those of the source before.
		if r := (row{line: lines.Bytes()}); r.peek() != 0 && r.peek() != '#' {
			d.heading = portHeading{}
		}
		return err
	}
	if d.heading = heading; !heading.hasLMC {
		d.starts = append(d.starts, d.paths)
	}
	if err := d.sink.source(heading); err != nil {
		return lines.Errorf("%w", err)
	}
	if heading.isSwitch {
		d.switches = append(d.switches, switchPaths{portHeading: heading})
	}
	return nil
}

// finish ends the reading. A dump has no trailer, but if all sources have as many paths and the last has fewer, it was cut.
func (d *pathDump) finish() error {
	if n := len(d.starts); n > 3 {
		usual, last := d.starts[1], d.paths-d.starts[n-1]
		if d.starts[n-1] == usual*(n-1) && last < usual {
			return fmt.Errorf("the last source has %d paths and the others %d: the file is cut short", last, usual)
		}
	}
	return d.expandPeers()
}

// expandPeers passes on the paths from and to adapters that a compact pair implies: each has the SL between their switches.
func (d *pathDump) expandPeers() error {
	if len(d.peers) == 0 {
		return nil
	}
	behind := map[uint16][]peerPath{}
	for _, peer := range d.peers {
		behind[peer.switchLID] = append(behind[peer.switchLID], peer)
	}
	expanded := map[uint16]bool{}
	for _, sw := range d.switches {
		expanded[sw.lid] = true
		for _, source := range append([]peerPath{{portHeading: sw.portHeading}}, behind[sw.lid]...) {
			if err := d.sink.source(source.portHeading); err != nil {
				return err
			}
			for _, to := range sw.withOwnSL() {
				if !source.isSwitch {
					d.sink.path(to.lid, to.sl)
				}
				for _, dest := range behind[to.lid] {
					for offset := range uint16(1) << dest.lmc {
						d.sink.path(dest.lid+offset, to.sl)
					}
				}
			}
		}
	}
	for _, peer := range d.peers {
		if !expanded[peer.switchLID] {
			return fmt.Errorf("no paths from the switch with LID %d, where port 0x%016x is cabled; opensm-peer-paths.dump needs the whole of opensm-sw2sw-path-records.dump",
				peer.switchLID, peer.guid)
		}
	}
	return nil
}

// withOwnSL adds the path from the switch to itself if the dump has none: it crosses no dateline, so its SL is 0.
func (sw switchPaths) withOwnSL() []switchSL {
	for _, to := range sw.sls {
		if to.lid == sw.lid {
			return sw.sls
		}
	}
	return append(sw.sls, switchSL{sw.lid, 0})
}
