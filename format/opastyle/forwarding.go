package opastyle

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/ibsh/ibsh/mad/opa"
)

// unicast prints a table of one byte a LID. It can have 49,152 entries, so whatever repeats is formatted once.
func (p *printer) unicast(r *opa.Reading, label, arrow string) {
	const longestNumbers = len("ffffffff" + "ff\n")
	start, middles, ends := "  LID 0x", [64]string{}, [256]string{}
	for port := range ends {
		ends[port] = fmt.Sprintf(arrow+"\n", port)
	}
	entrySize := len(start) + len(ends[0]) + longestNumbers
	if p.Dots {
		start = Dotted("LID", "0x")
		for i := range middles {
			middles[i] = "\n" + Dotted(fmt.Sprintf("%s[%d].Port", label, i), "0x")
		}
		entrySize = len(start) + len(middles[0]) + longestNumbers
	}
	entries := 0
	for _, reply := range r.Replies {
		entries += len(reply.Data) - bytes.Count(reply.Data, []byte{opa.NoRoute})
	}
	p.out.Grow(entries * entrySize)
	var text []byte
	for block, record := range r.Records() {
		text = text[:0]
		for i, port := range record.Data {
			switch lid := uint64(block*len(middles) + i); {
			case port == opa.NoRoute:
			case p.Dots:
				text = append(strconv.AppendUint(append(text, start...), lid, 16), middles[i]...)
				text = append(strconv.AppendUint(text, uint64(port), 16), '\n')
			default:
				digits := [...]byte{byte(lid >> 24), byte(lid >> 16), byte(lid >> 8), byte(lid)}
				text = append(hex.AppendEncode(append(text, start...), digits[:]), ends[port]...)
			}
		}
		p.out.Write(text)
	}
}

func (p *printer) multicast(r *opa.Reading) {
	for _, reply := range r.Replies {
		if first := reply.Selector * opa.MaskPorts; p.Dots {
			p.dotHex("pos", uint64(reply.Selector))
		} else {
			p.linef("Position %d (ports %d-%d)", reply.Selector, first, first+opa.MaskPorts-1)
		}
		for block, record := range reply.All {
			masks := of(record).numbers("port_masks")
			for i, mask := range masks {
				switch lid := uint64(opa.FirstMulticastLID + uint32(block*len(masks)+i)); {
				case mask == 0:
				case p.Dots:
					p.dotHex("LID", lid)
					p.dotHex("MftBlock["+strconv.Itoa(i)+"].PortMask", mask)
				default:
					p.linef("     LID 0x%08x -> PortMask 0x%016x", lid, mask)
				}
			}
		}
	}
}

func (p *printer) portGroups(r *opa.Reading) {
	for _, reply := range r.Replies {
		for block, record := range reply.All {
			masks := of(record).numbers("port_masks")
			for i, mask := range masks {
				if group := block*len(masks) + i; p.Dots {
					p.dotHex("PortGroup", uint64(group))
					p.dotHex("PortMask", mask)
				} else if mask != 0 {
					p.linef("  PG: 0x%04x   Egress:%s", group, joined("%d, ", setBits(mask, reply.Selector*opa.MaskPorts+1)))
				}
			}
		}
	}
}
