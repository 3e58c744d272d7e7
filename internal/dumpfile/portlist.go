package dumpfile

import (
	"fmt"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// portListParser reads `ibnetdiscover -p`, which has a line for each port, cabled or not:
//
//	SW  12  7 0x0002c90300a00000 4x HDR - CA  3  1 0xb8cef60300100001 ( 'leaf01' - 'node01 mlx5_0' )
//	SW  12  8 0x0002c90300a00000 4x ???                                 'leaf01'
//
// It has port GUIDs only, so each port of an adapter becomes a node of its own.
type portListParser struct{ cabling }

type listedPort struct {
	nodeType mad.NodeType
	lid      uint32
	number   int
	guid     uint64
}

func parseListedPort(c *cursor) (p listedPort) {
	if p.nodeType = acceptNodeType(c); p.nodeType == 0 {
		c.failed = true
		return p
	}
	p.lid = uint32(c.decimal(32))
	p.number = int(c.decimal(8))
	c.expect("0x")
	p.guid = c.hex(64)
	return p
}

func isPortListLine(line []byte) bool {
	c := cursor{rest: string(line)}
	parseListedPort(&c)
	return !c.failed
}

func (p *portListParser) Line(lines *Lines) error {
	c := cursor{rest: string(lines.Bytes())}
	near := parseListedPort(&c)
	if near.nodeType == 0 || c.failed && near.lid == 0 {
		return nil
	}
	width, _ := fabric.ParseWidth(c.word())
	speed, _ := fabric.ParseSpeed(c.word())
	var far listedPort
	var name, peerName string
	if c.accept("-") {
		far = parseListedPort(&c)
		c.expect("(", "'")
		name, peerName = c.until("' - '"), c.untilLast("'")
		c.expect(")")
	} else {
		c.expect("'")
		name = c.untilLast("'")
	}
	if c.failed {
		return lines.Errorf("not a whole line of `ibnetdiscover -p`; is the file cut short?")
	}
	port, err := p.enter(near, name)
	if err != nil {
		return lines.Errorf("%w", err)
	}
	if far.nodeType == 0 {
		return nil // without a link, width and speed mean nothing
	}
	peer, err := p.enter(far, peerName)
	if err != nil {
		return lines.Errorf("%w", err)
	}
	port.Width, port.Speed = width, speed
	p.connect(port, peer)
	return nil
}

func (p *portListParser) enter(listed listedPort, description string) (*fabric.Port, error) {
	node := p.fabric.Node(listed.guid)
	if node == nil {
		node = &fabric.Node{GUID: listed.guid, Type: listed.nodeType, Description: strings.Clone(description)}
		node.GUIDStandsIn = !node.IsSwitch()
		if err := p.add(node); err != nil {
			return nil, err
		}
	}
	port, err := addCabledPort(node, listed.number)
	if err != nil {
		return nil, err
	}
	port.EndPort().GUID, port.EndPort().LID = listed.guid, listed.lid
	return port, nil
}

func (p *portListParser) Fabric() (*fabric.Fabric, error) {
	for _, n := range p.fabric.Nodes {
		if n.IsSwitch() { // every port of a switch is listed
			n.NumPorts = len(n.Ports) - 1
		}
	}
	if len(p.listed) == 0 {
		return nil, fmt.Errorf("%s: no port in the list has a cable; is the file cut short?", p.fabric.Source)
	}
	return p.finish()
}
