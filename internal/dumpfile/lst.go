package dumpfile

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// LSTParser builds a fabric from the lines of opensm-subnet.lst, which look like
//
//	{ END } { END } PHY=4x LOG=ACT SPD=50
//
// where old versions lack SPD, and each END is
//
//	SW Ports:24 SystemGUID:… NodeGUID:… PortGUID:… VenID:… DevID:… Rev:… {description} LID:0002 PN:01
type LSTParser struct {
	cabling
	bothWays bool // the file lists each cable from both ends, as OpenSM's does and ibdiagnet's does not
}

// NewLSTParser returns a parser for the file with that name.
func NewLSTParser(name string) *LSTParser { return &LSTParser{cabling: newCabling(name)} }

// IsLSTLine reports whether a line begins as those of opensm-subnet.lst do.
func IsLSTLine(line []byte) bool {
	line = bytes.TrimLeft(line, " \t")
	if len(line) == 0 || line[0] != '{' {
		return false
	}
	c := cursor{rest: string(line[1:])}
	return acceptNodeType(&c) != 0
}

// Line enters the current line, if it is one of this format.
func (p *LSTParser) Line(lines *Lines) error {
	if !IsLSTLine(lines.Bytes()) {
		return nil
	}
	c := cursor{rest: string(lines.Bytes())}
	near, far := parseLSTEnd(&c), parseLSTEnd(&c)
	c.expect("PHY=")
	width, _ := fabric.ParseWidth(c.word())
	c.expect("LOG=")
	state := lstState(c.word())
	var speed fabric.Speed
	if c.accept("SPD=") {
		speed = lstSpeed(c.word())
	}
	if c.failed {
		return lines.Errorf("not a whole line of opensm-subnet.lst: want `{ END } { END } PHY=… LOG=…`; is the file cut short?")
	}
	port, err := p.enter(near)
	if err != nil {
		return lines.Errorf("%w", err)
	}
	peer, err := p.enter(far)
	if err != nil {
		return lines.Errorf("%w", err)
	}
	// Old versions garble these for the far end.
	port.Node.VendorID, port.Node.DeviceID, port.Node.Revision = near.node.VendorID, near.node.DeviceID, near.node.Revision
	if lines.Unended() && p.listed[peer] {
		speed = peer.Speed // a "SPD=5" may be what is left of "SPD=50"
	}
	port.Width, port.Speed, port.State = width, speed, state
	p.bothWays = p.bothWays || near.openSM || p.listed[peer]
	p.connect(port, peer)
	return nil
}

// Fabric returns what the lines told. Call it once, after the last.
func (p *LSTParser) Fabric() (*fabric.Fabric, error) {
	for port := range p.fabric.Ports {
		if peer := port.Peer; !p.bothWays && peer != nil && !p.listed[peer] {
			peer.Width, peer.Speed, p.listed[peer] = port.Width, port.Speed, true
		}
	}
	return p.finish()
}

type lstEnd struct {
	node   fabric.Node
	guid   uint64
	lid    uint32
	number int
	isSM   bool
	openSM bool // only OpenSM writes a vendor ID of six digits
}

func parseLSTEnd(c *cursor) (end lstEnd) {
	field := func(name string, bits int) uint64 {
		c.expect(name)
		return c.hex(bits)
	}
	c.expect("{")
	end.node.Type = acceptNodeType(c)
	end.isSM = c.accept("-SM")
	end.node.NumPorts = int(field("Ports:", 8))
	end.node.SystemGUID = field("SystemGUID:", 64)
	end.node.GUID = field("NodeGUID:", 64)
	end.guid = field("PortGUID:", 64)
	c.expect("VenID:")
	before := len(c.rest)
	end.node.VendorID = uint32(c.hex(32))
	end.openSM = before-len(c.rest) == 6
	device := field("DevID:", 32) // OpenSM prints some of these 16 bits too high
	end.node.DeviceID = uint16(device | device>>16)
	end.node.Revision = uint32(field("Rev:", 32))
	c.expect("{")
	// A description may hold braces: it ends at the one that the remaining fields follow.
	for start := c.rest; !c.failed; {
		c.until("}")
		tail := cursor{rest: c.rest}
		if !tail.accept("LID:") {
			continue
		}
		end.lid = uint32(tail.hex(16))
		tail.expect("PN:")
		end.number = int(tail.hex(8))
		tail.expect("}")
		if !c.failed && !tail.failed {
			end.node.Description = strings.Clone(start[:len(start)-len(c.rest)-1])
			c.rest = tail.rest
			break
		}
	}
	c.failed = c.failed || end.node.Type == 0
	return end
}

func (p *LSTParser) enter(end lstEnd) (*fabric.Port, error) {
	node := p.fabric.Node(end.node.GUID)
	if node == nil {
		node = new(end.node)
		if err := p.add(node); err != nil {
			return nil, err
		}
	}
	port, err := addCabledPort(node, end.number)
	if err != nil {
		return nil, err
	}
	addressed := port.EndPort()
	addressed.GUID, addressed.LID = end.guid, end.lid
	addressed.IsSM = end.isSM && addressed.HasLID() // OpenSM marks any port whose LID equals its SM LID
	return port, nil
}

func acceptNodeType(c *cursor) mad.NodeType {
	switch {
	case c.accept("SW"):
		return mad.NodeTypeSwitch
	case c.accept("CA"):
		return mad.NodeTypeCA
	case c.accept("RT"):
		return mad.NodeTypeRouter
	}
	return 0
}

func lstState(text string) mad.PortState {
	switch strings.ToUpper(text) {
	case "ACT":
		return mad.PortStateActive
	case "ARM":
		return mad.PortStateArmed
	case "INI":
		return mad.PortStateInit
	case "DWN":
		return mad.PortStateDown
	}
	return 0
}

// lstSpeed reads a lane's rate in Gb/s, or a name where the rate would be ambiguous.
func lstSpeed(text string) fabric.Speed {
	gbps, _ := strconv.ParseFloat(text, 64)
	for speed := fabric.SDR; speed <= fabric.XDR; speed <<= 1 {
		if speed.Gbps() == gbps {
			return speed
		}
	}
	speed, _ := fabric.ParseSpeed(text)
	return speed
}
