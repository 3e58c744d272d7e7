package dumpfile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// WriteIBNetDiscover writes the fabric as ibnetdiscover does, which is also what ibsim loads.
func WriteIBNetDiscover(w io.Writer, f *fabric.Fabric) error {
	peers := make(map[*fabric.Node]peerText, len(f.Nodes))
	for _, n := range f.Nodes {
		// ibsim takes any "=" on a port line for an option. The node's own line keeps it.
		peers[n] = peerText{nodeID(n), `"` + strings.ReplaceAll(recordName(n), "=", " ") + `"`}
	}
	out := bufio.NewWriterSize(w, 64<<10)
	writeRecordHeader(out, f)
	for _, nodeType := range []mad.NodeType{mad.NodeTypeSwitch, mad.NodeTypeCA, mad.NodeTypeRouter} {
		for _, n := range f.Nodes {
			if recordType(n) == nodeType && !n.Undefined {
				writeRecord(out, n, peers)
			}
		}
	}
	return out.Flush()
}

// recordType is the node's type; the format has no way to tell of an invalid one, which forwards nothing.
func recordType(n *fabric.Node) mad.NodeType {
	if n.IsSwitch() || n.Type == mad.NodeTypeRouter {
		return n.Type
	}
	return mad.NodeTypeCA
}

func writeRecord(w *bufio.Writer, n *fabric.Node, peers map[*fabric.Node]peerText) {
	fmt.Fprintf(w, "\nvendid=0x%x\ndevid=0x%x\n", n.VendorID, n.DeviceID)
	if n.SystemGUID != 0 {
		fmt.Fprintf(w, "sysimgguid=0x%x\n", n.SystemGUID)
	}
	name := quotable(n.Description)
	if n.IsSwitch() { // ibnetdiscover maps no adapter's name here
		name = recordName(n)
	}
	heading := fmt.Sprintf("%d %s\t\t# \"%s\"", max(n.NumPorts, len(n.Ports)-1, 1), peers[n].id, name)
	switch n.Type {
	case mad.NodeTypeSwitch:
		zero, kind := cmp.Or(n.Port(0), &fabric.Port{}), "base"
		if n.EnhancedPort0 {
			kind = "enhanced"
		}
		fmt.Fprintf(w, "switchguid=0x%x(%x)\nSwitch\t%s %s port 0 lid %d lmc %d\n", n.GUID, zero.GUID, heading, kind, zero.LID, zero.LMC)
	case mad.NodeTypeRouter:
		fmt.Fprintf(w, "rtguid=0x%x\nRt\t%s\n", n.GUID, heading)
	default:
		fmt.Fprintf(w, "caguid=0x%x\nCa\t%s\n", n.GUID, heading)
	}
	for _, p := range n.Ports {
		if p != nil && p.Peer != nil {
			w.Write(appendPortLine(w.AvailableBuffer(), p, peers[p.Peer.Node]))
		}
	}
}

// peerText is how port lines speak of the node at their far end.
type peerText struct{ id, name string }

// appendPortLine does without fmt, which would take a tenth of a large discovery's time.
func appendPortLine(b []byte, p *fabric.Port, peer peerText) []byte {
	number := func(before string, n uint64, base int, after string) {
		b = append(strconv.AppendUint(append(b, before...), n, base), after...)
	}
	number("[", uint64(p.Number), 10, "]")
	if p.IsEndPort() {
		number("(", p.GUID, 16, ") ")
	}
	b = append(append(b, '\t'), peer.id...)
	number("[", uint64(p.Peer.Number), 10, "]")
	if p.Peer.IsEndPort() && p.IsEndPort() {
		b = append(b, ' ')
	}
	if p.Peer.IsEndPort() {
		number("(", p.Peer.GUID, 16, ") ")
	}
	b = append(b, "\t\t# "...)
	if p.IsEndPort() {
		number("lid ", uint64(p.LID), 10, " ")
		number("lmc ", uint64(p.LMC), 10, " ")
	}
	b = append(b, peer.name...)
	number(" lid ", uint64(p.Peer.EndPort().LID), 10, " ")
	return append(append(append(b, cmp.Or(p.Width.String(), "??")...), cmp.Or(p.Speed.String(), "???")...), '\n')
}

func nodeID(n *fabric.Node) string {
	return fmt.Sprintf(`"%c-%016x"`, idLetters[recordType(n)-1], n.GUID)
}

func recordName(n *fabric.Node) string { return quotable(cmp.Or(n.Alias, n.Description)) }

// quotable leaves no double quotes, because the format cannot escape them.
func quotable(name string) string { return strings.ReplaceAll(plainASCII(name), `"`, "'") }

// plainASCII turns every unprintable byte into a blank, as ibnetdiscover does.
func plainASCII(text string) string {
	plain := []byte(text)
	for i, b := range plain {
		if b < ' ' || b > '~' {
			plain[i] = ' '
		}
	}
	return string(plain)
}
