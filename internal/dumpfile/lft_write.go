package dumpfile

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

// AppendLFT appends a switch's table as `dump_fts -n` prints it. name must be safe to print.
func AppendLFT(b []byte, sw *fabric.Node, name string, table routing.LFT) []byte {
	b = fmt.Appendf(b, "Unicast lids [0x0-0x%x] of switch %s guid 0x%016x (%s):\n", max(len(table)-1, 0), switchAddress(sw), sw.GUID, name)
	b = append(b, "  Lid  Out   Destination\n       Port     Info \n"...)
	const digits = "0123456789abcdef"
	valid := 0
	for lid, port := range table {
		if port != routing.NoRoute && (int(port) <= sw.NumPorts || sw.NumPorts == 0) {
			valid++
			b = append(b, '0', 'x', digits[lid>>12&15], digits[lid>>8&15], digits[lid>>4&15], digits[lid&15],
				' ', digits[port/100], digits[port/10%10], digits[port%10], ' ', '\n')
		}
	}
	return fmt.Appendf(b, "%d valid lids dumped \n", valid)
}

func switchAddress(sw *fabric.Node) string {
	if sw.Route != "" {
		return "DR path slid 0; dlid 0; " + sw.Route.String()
	}
	var lid uint32
	if zero := sw.Port(0); zero != nil {
		lid = zero.LID
	}
	return fmt.Sprint("Lid ", lid)
}
