package dumpfile

import (
	"bufio"
	"fmt"
	"io"

	"github.com/ibsh/ibsh/internal/fabric"
)

// maxNodes bounds the memory that a file can claim; a full subnet has 49,151 LIDs.
const maxNodes = 1 << 18

// lineParser builds a fabric from the lines of one format, and skips all others.
type lineParser interface {
	Line(*Lines) error
	Fabric() (*fabric.Fabric, error)
}

// ReadFabric reads a topology in any format that it knows: a snapshot, ibnetdiscover's output,
// ibsim's net files and opensm-subnet.lst. What a file that was cut short lacks is in Unreachable.
func ReadFabric(r io.Reader, name string) (*fabric.Fabric, error) {
	text := bufio.NewReader(decodeText(Limit(r, maxFileSize)))
	if startsJSON(text) {
		return readSnapshot(text, name)
	}
	lines := scanLines(text, name)
	// Node records are the default, because the header before them is worth reading.
	records := newRecordParser(name)
	var parser lineParser = records
	for lines.Next() {
		if parser == records && len(records.fabric.Nodes) == 0 {
			switch {
			case IsLSTLine(lines.Bytes()):
				parser = NewLSTParser(name)
			case isPortListLine(lines.Bytes()):
				parser = &portListParser{newCabling(name)}
			}
		}
		if err := parser.Line(lines); err != nil {
			return nil, err
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	return parser.Fabric()
}

// cabling collects a fabric from a file that lists every cable twice, once from each end.
type cabling struct {
	fabric *fabric.Fabric
	listed map[*fabric.Port]bool // the ports that have a line of their own
}

func newCabling(name string) cabling {
	return cabling{&fabric.Fabric{Source: name}, map[*fabric.Port]bool{}}
}

func (c cabling) add(n *fabric.Node) error {
	if len(c.fabric.Nodes) == maxNodes {
		return fmt.Errorf("more nodes than the limit of %d", maxNodes)
	}
	c.fabric.Add(n)
	return nil
}

// connect enters the cable that port's own line tells of. If the file has contradicted
// itself, as when a cable moved during the scan, the first version stands.
func (c cabling) connect(port, peer *fabric.Port) {
	c.listed[port] = true
	if port != peer && (port.Peer == peer || port.Peer == nil && peer.Peer == nil) {
		fabric.Connect(port, peer)
		return
	}
	c.fabric.Unreachable = append(c.fabric.Unreachable, fabric.Gap{
		Node: port.Node, Port: port, What: fabric.GapPeer,
		Cause: fmt.Sprintf("the file cables it to %s, and one of the two to another port as well", peer.Name()),
	})
}

// finish notes the cables that were listed from one end only.
func (c cabling) finish() (*fabric.Fabric, error) {
	f := c.fabric
	if len(f.Nodes) == 0 {
		return nil, fmt.Errorf("%s: no topology in the file; want ibnetdiscover's output, opensm-subnet.lst or a snapshot from `topo --json`", f.Source)
	}
	for p := range f.Ports {
		if p.Peer != nil && !c.listed[p] {
			f.Unreachable = append(f.Unreachable, fabric.Gap{
				Node: p.Node, Port: p, What: fabric.GapRecord,
				Cause: fmt.Sprintf("the file has no line for this port, though %s leads to it; is it cut short?", p.Peer.Name()),
			})
		}
	}
	return f, nil
}

// addCabledPort returns a port that can take a cable, and gives a switch its port 0.
func addCabledPort(n *fabric.Node, number int) (*fabric.Port, error) {
	if number < 1 || number > 254 || n.NumPorts > 0 && number > n.NumPorts {
		return nil, fmt.Errorf("%q has no port %d for a cable", n.Name(), number)
	}
	if n.IsSwitch() {
		n.AddPort(0)
	}
	return n.AddPort(number), nil
}
