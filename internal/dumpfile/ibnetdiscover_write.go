package dumpfile

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// WriteIBNetDiscover writes the fabric as ibnetdiscover does, which is also what ibsim loads.
func WriteIBNetDiscover(w io.Writer, f *fabric.Fabric) error {
	out := bufio.NewWriter(w)
	writeRecordHeader(out, f)
	for _, nodeType := range []mad.NodeType{mad.NodeTypeSwitch, mad.NodeTypeCA, mad.NodeTypeRouter} {
		for _, n := range f.Nodes {
			if recordType(n) == nodeType && !n.Undefined {
				writeRecord(out, n)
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

func writeRecord(w io.Writer, n *fabric.Node) {
	fmt.Fprintf(w, "\nvendid=0x%x\ndevid=0x%x\n", n.VendorID, n.DeviceID)
	if n.SystemGUID != 0 {
		fmt.Fprintf(w, "sysimgguid=0x%x\n", n.SystemGUID)
	}
	name := quotable(n.Description)
	if n.IsSwitch() { // ibnetdiscover maps no adapter's name here
		name = recordName(n)
	}
	heading := fmt.Sprintf("%d %s\t\t# \"%s\"", max(n.NumPorts, len(n.Ports)-1, 1), nodeID(n), name)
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
			writePortLine(w, p)
		}
	}
}

func writePortLine(w io.Writer, p *fabric.Port) {
	var guid, peerGUID, address string
	if p.Peer.IsEndPort() {
		peerGUID = fmt.Sprintf("(%x) ", p.Peer.GUID)
	}
	if p.IsEndPort() {
		guid, address = fmt.Sprintf("(%x) ", p.GUID), fmt.Sprintf("lid %d lmc %d ", p.LID, p.LMC)
		if peerGUID != "" {
			peerGUID = " " + peerGUID
		}
	}
	// ibsim takes any "=" on a port line for an option. The node's own line keeps it.
	peerName := strings.ReplaceAll(recordName(p.Peer.Node), "=", " ")
	fmt.Fprintf(w, "[%d]%s\t%s[%d]%s\t\t# %s\"%s\" lid %d %s%s\n", p.Number, guid, nodeID(p.Peer.Node), p.Peer.Number, peerGUID,
		address, peerName, p.Peer.EndPort().LID, cmp.Or(p.Width.String(), "??"), cmp.Or(p.Speed.String(), "???"))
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
