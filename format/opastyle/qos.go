package opastyle

import (
	"fmt"
	"strconv"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

func (p *printer) partitions(r *opa.Reading) {
	if len(r.Replies) == 0 {
		return
	}
	first := r.Replies[0]
	single := len(r.Replies) == 1 && first.Count == 1
	port, block := uint64(first.Selector), uint64(first.First)
	switch {
	case p.Dots:
		if r.Switch {
			p.dotHex("OutputPort", port)
		}
		if single {
			p.dotHex("BlockNum", block)
		}
	case r.Switch && single:
		p.linef("OutputPort: %3d BlockNum: %2d", port, block)
	case r.Switch:
		p.linef("OutputPort: %3d ", port)
	case single:
		p.linef("BlockNum: %2d", block)
	}
	for block, record := range r.Records() {
		keys := of(record).numbers("p_keys")
		for i, key := range keys {
			if label, index := fmt.Sprintf("PartitionTableBlock[%d].", i), block*len(keys)+i; p.Dots {
				p.dotHex(label+"AsReg16", key)
				p.dotHex(label+"s.MembershipType", key>>15)
				p.dotHex(label+"s.P_KeyBase", key&0x7fff)
			} else if i%8 == 0 {
				p.linef("   %4d-%4d:%s", index, index+7, joined("  0x%04x", keys[i:i+8]))
			}
		}
	}
}

const mapColumns = ": 00 01 02 03 04 05 06 07 08 09 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31"

// classMap prints one table from service levels or channels, under a heading unless from is empty.
func (p *printer) classMap(values []uint64, label, from, to string) {
	if p.Dots {
		p.dotNumbers(label, values)
		return
	}
	if from != "" {
		p.line(from + mapColumns)
	}
	p.line(to + joined("%02d ", values))
}

func (p *printer) scToSC(r *opa.Reading) {
	heading := "InPort,OutPort|SC"
	for _, reply := range r.Replies {
		side := func(name string, port int, all uint32) string {
			switch {
			case reply.Modifier&all != 0 && p.Dots:
				p.dot(name+" Ports", "ALL")
			case reply.Modifier&all != 0:
				return "ALL"
			case p.Dots:
				p.dotHex(name+" Port", uint64(port))
			}
			return strconv.Itoa(port)
		}
		for egress, record := range reply.All {
			if p.Dots {
				p.dotHex("blockNum", uint64(egress-reply.First))
			}
			ports := fmt.Sprintf("  %3s ,   %3s |", side("Ingress", reply.Selector, opa.AllIngress), side("Egress", egress, opa.AllEgress))
			p.classMap(of(record).numbers("scs"), "SCSCMap[%d].SC", heading, ports+"SC':")
			heading = ""
		}
	}
}

func laneTableName(layout *mad.Layout) string {
	switch layout {
	case &opa.SCToVLrLayout, &opa.SCToVLrRecordLayout:
		return " VLR"
	case &opa.SCToVLtLayout, &opa.SCToVLtRecordLayout:
		return " VLT"
	}
	return "VLNT"
}

func (p *printer) scToVL(r *opa.Reading) {
	heading, name := "  SC", laneTableName(r.Layout)
	if r.Switch {
		heading = "           SC"
	}
	for _, reply := range r.Replies {
		if p.Dots && r.Switch && reply.Modifier&opa.AllPorts != 0 {
			p.dot("Ports", "All")
		} else if p.Dots && r.Switch {
			p.dotHex("Port", uint64(reply.First))
		}
		for port, record := range reply.All {
			row := name + ": "
			if p.Dots {
				p.dot("Type", name)
			} else if r.Switch {
				row = fmt.Sprintf("Port %2d |%s", port, row)
			}
			p.classMap(of(record).numbers("vls"), "SCVLMap[%d].VL", heading, row)
			heading = ""
		}
	}
}

func (p *printer) arbitration(r *opa.Reading) {
	for _, reply := range r.Replies {
		section := words("Low Priority|High Priority|Preemption Table|Preemption Matrix", uint64(reply.Selector))
		for port, record := range reply.All {
			s, indent := of(record).with("section", section, "port", strconv.Itoa(port), "hex_port", fmt.Sprintf("%#x", port)), 0
			if r.Switch {
				p.fill(s, "Port: {port}", "Port = {hex_port}")
				indent = 4
			}
			p.indented(indent, func() { p.arbitrationSection(s) })
		}
	}
}

func (p *printer) arbitrationSection(s scope) {
	if s.Layout == &opa.PreemptionMatrixLayout {
		s = s.with("section", "Preemption Matrix")
	}
	p.fill(s, "Table Type: {section}", "Table Type = {section}\n"+everything)
	switch {
	case p.Dots:
	case s.Layout == &opa.PreemptionMatrixLayout:
		p.line("VL | Preemptable VL's")
		for vl, mask := range s.numbers("preempts") {
			if mask != 0 {
				p.linef("VL%2d : %s", vl, joined("VL%2d ", setBits(mask, 0)))
			}
		}
	default:
		p.line("Indx VL Weight")
		s.elements("entries", func(i int, entry scope) {
			p.readable(entry.with("i", strconv.Itoa(i)), "?weight {i:%3s} {vl:%2d} {weight:%3d}")
		})
	}
}

func (p *printer) bufferControl(r *opa.Reading) {
	for port, record := range r.Records() {
		s := of(record).with("port", strconv.Itoa(port), "hex_port", fmt.Sprintf("%#x", port))
		p.fill(s, "Port: {port:%2s}: Global Shared(AU): {shared_limit}", "Port = {hex_port}\n"+everything)
		if !p.Dots {
			s.elements("vls", func(vl int, limits scope) {
				p.readable(limits.with("vl", strconv.Itoa(vl)), "VL{vl:%2s} : D: {dedicated:%8d}, S: {shared:%8d}")
			})
		}
		p.out.WriteString(Separator)
	}
}
