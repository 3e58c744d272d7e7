package dumpfile

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// recordParser reads ibnetdiscover's node records:
//
//	vendid=0x2c9
//	switchguid=0x2c90300a00000(2c90300a00000)
//	Switch	36 "S-0002c90300a00000"		# "leaf01" enhanced port 0 lid 12 lmc 0
//	[7]	"H-b8cef60300100000"[1](b8cef60300100001) 		# "node01 mlx5_0" lid 3 4xHDR
//
// ibsim's net files are the same with names for IDs, and without the rest.
type recordParser struct {
	cabling
	header   recordHeader
	next     fabric.Node // from the lines before a node's own
	port0    uint64      // a switch's port GUID, likewise
	node     *fabric.Node
	seen     [256]bool // its ports that have had a line
	named    map[string]*fabric.Node
	freeGUID [mad.NodeTypeRouter + 1]uint64 // by node type, for nodes that have only a name
	cables   []*recordCable
}

// recordCable is a port line, kept until its far end has been defined.
type recordCable struct {
	line        int
	port        *fabric.Port
	id          string
	number      int
	guid        uint64
	lid         uint32
	description string
}

func newRecordParser(name string) *recordParser {
	p := &recordParser{cabling: newCabling(name), named: map[string]*fabric.Node{}}
	// The first two are where ibsim starts counting.
	p.freeGUID[mad.NodeTypeCA], p.freeGUID[mad.NodeTypeSwitch], p.freeGUID[mad.NodeTypeRouter] = 0x100000, 0x200000, 0x300000
	return p
}

func (p *recordParser) Line(lines *Lines) error {
	c := cursor{rest: string(lines.Bytes())}
	var err error
	switch {
	case c.accept("["):
		err = p.portLine(&c, lines.Number())
	case c.accept("#"):
		p.header.comment(&c, p.fabric)
	case c.accept("vendid="):
		p.node, p.next.VendorID = nil, uint32(c.hex(24))
	case c.accept("devid="):
		p.next.DeviceID = uint16(c.hex(16))
	case c.accept("sysimgguid="):
		p.next.SystemGUID = c.hex(64)
	case c.accept("switchguid="), c.accept("caguid="), c.accept("rtguid="):
		p.node, p.next.GUID, p.port0 = nil, c.hex(64), acceptPortGUID(&c)
	case c.accept("Switch"):
		err = p.nodeLine(&c, mad.NodeTypeSwitch)
	case c.accept("Ca"), c.accept("Hca"):
		err = p.nodeLine(&c, mad.NodeTypeCA)
	case c.accept("Rt"):
		err = p.nodeLine(&c, mad.NodeTypeRouter)
	case strings.Contains(c.rest, "DR path") && strings.Contains(c.rest, "bad status"):
		p.header.failedQueries++
	}
	if err == nil && c.failed {
		err = fmt.Errorf("cannot read %.80q as a line of ibnetdiscover's output; is the file cut short?", lines.Bytes())
	}
	if err != nil {
		return lines.Errorf("%w", err)
	}
	return nil
}

func (p *recordParser) nodeLine(c *cursor, nodeType mad.NodeType) error {
	ports := c.decimal(32)
	if c.failed || !c.accept(`"`) {
		c.failed = false // some other text that starts with the same letters
		return nil
	}
	if ports < 1 || ports > 254 {
		return fmt.Errorf("a node with %d ports; want 1 to 254", ports)
	}
	n := new(p.next)
	n.Type, n.NumPorts = nodeType, int(ports)
	id := c.until(`"`)
	idType, guid := parseNodeID(id)
	if idType != 0 {
		n.GUID = guid
	} else {
		n.Description = id
		if n.GUID == 0 {
			n.GUID, n.GUIDStandsIn = p.freeGUID[nodeType], true
		}
		p.freeGUID[nodeType] = n.GUID + 1
		if !n.IsSwitch() {
			p.freeGUID[nodeType] += ports
		}
	}
	if c.accept("#") && c.accept(`"`) {
		n.Description = strings.Clone(c.untilLast(`"`))
	}
	if n.IsSwitch() {
		zero := n.AddPort(0)
		zero.GUID = cmp.Or(p.port0, n.GUID)
		n.EnhancedPort0 = c.accept("enhanced")
		c.accept("base")
		c.accept("port 0")
		acceptAddress(c, zero)
	}
	if p.named[id] != nil || p.fabric.Node(n.GUID) != nil {
		return fmt.Errorf("a second record for %q, or for its GUID 0x%016x", id, n.GUID)
	}
	if idType == 0 {
		p.named[id] = n
	}
	p.node, p.seen, p.next, p.port0 = n, [256]bool{}, fabric.Node{}, 0
	return p.add(n)
}

func (p *recordParser) portLine(c *cursor, line int) error {
	number := c.decimal(32)
	if c.failed || !c.accept("]") {
		c.failed = false // a shell's prompt
		return nil
	}
	if p.node == nil {
		if !strings.Contains(c.rest, `"`) {
			return nil // a shell's job number
		}
		return errors.New("a port line that follows no Switch, Ca or Rt line")
	}
	port, err := addCabledPort(p.node, int(number))
	if err != nil {
		return err
	}
	if p.seen[number] {
		return fmt.Errorf("a second line for port %d of %q", number, p.node.Name())
	}
	p.seen[number] = true
	skipChassisPort(c)
	port.GUID = acceptPortGUID(c)

	cable := &recordCable{line: line, port: port, number: 1}
	c.expect(`"`)
	cable.id = c.until(`"`)
	if c.accept("[") {
		cable.number = int(c.decimal(8))
		c.expect("]")
	}
	skipChassisPort(c)
	cable.guid = acceptPortGUID(c)
	if c.accept("#") {
		if port.IsEndPort() {
			acceptAddress(c, port)
		}
		if c.accept(`"`) {
			cable.description = c.untilLast(`"`)
		}
		if c.accept("lid ") {
			cable.lid = uint32(c.decimal(32))
			parseRate(c, port)
		}
	}
	p.cables = append(p.cables, cable)
	return nil
}

// skipChassisPort skips the "[ext 7]" of grouped output.
func skipChassisPort(c *cursor) {
	if c.accept("[ext") {
		c.until("]")
	}
}

func acceptPortGUID(c *cursor) (guid uint64) {
	if c.accept("(") {
		guid = c.hex(64)
		c.expect(")")
	}
	return guid
}

func acceptAddress(c *cursor, port *fabric.Port) {
	if c.accept("lid ") {
		port.LID = uint32(c.decimal(32))
		c.expect("lmc")
		port.LMC = uint8(c.decimal(3))
	}
}

// parseRate reads "4xHDR", and the "s=4 w=2 v=4" that --full adds. What it does not know stays unknown.
func parseRate(c *cursor, port *fabric.Port) {
	rate := c.word()
	split := strings.IndexAny(rate, "xX") + 1
	if strings.HasPrefix(rate, "??") {
		split = 2
	}
	port.Width, _ = fabric.ParseWidth(rate[:split])
	port.Speed, _ = fabric.ParseSpeed(rate[split:])
	for c.word() != "" {
		if c.accept("v=") {
			port.VLCap = fabric.VLCount(mad.VLs(c.decimal(4)))
		}
	}
}

// parseNodeID reads "S-0002c90300a00000". For any other name the type is 0.
func parseNodeID(id string) (mad.NodeType, uint64) {
	if len(id) != 18 || id[1] != '-' {
		return 0, 0
	}
	guid, err := strconv.ParseUint(id[2:], 16, 64)
	if err != nil {
		return 0, 0
	}
	return mad.NodeType(strings.IndexByte(idLetters, id[0]&^0x20) + 1), guid
}

// idLetters start the IDs of adapters, switches and routers, in the order of their node types.
const idLetters = "HSR"

func (p *recordParser) Fabric() (*fabric.Fabric, error) {
	p.listed = make(map[*fabric.Port]bool, len(p.cables))
	for _, cable := range p.cables {
		peer, err := p.farEnd(cable)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", p.fabric.Source, cable.line, err)
		}
		p.connect(cable.port, peer)
	}
	p.header.apply(p.fabric)
	return p.finish()
}

// farEnd finds the port that a line leads to. If the file never defines its node, the line is all there is.
func (p *recordParser) farEnd(cable *recordCable) (*fabric.Port, error) {
	nodeType, guid := parseNodeID(cable.id)
	node := p.fabric.Node(guid)
	if nodeType == 0 {
		if node = p.named[cable.id]; node == nil {
			return nil, fmt.Errorf("the file never defines %q; is it cut short?", cable.id)
		}
	}
	if node == nil {
		node = &fabric.Node{GUID: guid, Type: nodeType, Description: cable.description, Undefined: true}
		if err := p.add(node); err != nil {
			return nil, err
		}
	}
	peer, err := addCabledPort(node, cable.number)
	if err != nil {
		return nil, err
	}
	end := peer.EndPort()
	end.GUID, end.LID = cmp.Or(end.GUID, cable.guid), cmp.Or(end.LID, cable.lid)
	return peer, nil
}
