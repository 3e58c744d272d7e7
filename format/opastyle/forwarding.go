package opastyle

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"

	"github.com/ibsh/ibsh/mad/opa"
)

// unicast prints a table of one byte a LID. It can have 49,152 entries, so whatever repeats is formatted once.
func (p *printer) unicast(r *opa.Reading, label, arrow string) {
	var endings [256]string
	var labels [64]string
	var lid [4]byte
	lines, lineSize := 0, len("  LID 0x00000000 -> PortGroup 000\n")
	for _, reply := range r.Replies {
		lines += len(reply.Data)
	}
	if p.Dots {
		lineSize = 140
	}
	p.out = slices.Grow(p.out, lines*lineSize)
	for block, record := range r.Records() {
		for i, port := range record.Data {
			switch number := block*len(labels) + i; {
			case port == opa.NoRoute:
			case p.Dots:
				if labels[i] == "" {
					labels[i] = fmt.Sprintf("%s[%d].Port", label, i)
				}
				p.dotHex("LID", uint64(number))
				p.dotHex(labels[i], uint64(port))
			default:
				if endings[port] == "" {
					endings[port] = fmt.Sprintf(arrow+"\n", port)
				}
				binary.BigEndian.PutUint32(lid[:], uint32(number))
				p.out = append(hex.AppendEncode(append(p.out, "  LID 0x"...), lid[:]), endings[port]...)
			}
		}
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
