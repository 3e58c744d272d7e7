package opastyle

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const informInfo form = `
?is_generic {subscribe:Un|}Subscribe: Type: {type:notice:%8s} Generic: Trap: {trap_number:%5d} QPN: {qpn:0x%06x}
?is_generic RespTime: {resp_time_value:time} Producer: {producer_type:node}
!is_generic {subscribe:Un|}Subscribe: Type: {type:notice:%8s} VendorId: {producer_type:0x%04x} DeviceId: {trap_number:0x%04x} QPN: {qpn:0x%06x}
!is_generic RespTime: {resp_time_value:time}
GID: {halves}  LIDs: {lid_range_begin:0x%08x} - {lid_range_end:0x%08x}`

const nodeRecord form = `
LID: {lid:0x%08x} Type: {node_type:node}  Name: {description}
Ports: {num_ports} PortNum: {local_port_num} PartitionCap: {partition_cap}` + nodeIdentity

const lidLine form = "LID: {lid:0x%08x}"

// saRecord prints what only opasaquery shows. That tool has no dotted style.
func (p *printer) saRecord(r mad.Record) bool {
	switch s := of(r); {
	case r.Layout == &opa.SwitchInfoRecordLayout:
		p.fill(s, "?lid "+lidLine, "?lid lid = {lid:%#x}")
		p.switchInfo(opa.SwitchInfoRecord(r.Data).SwitchInfo())
	case r.Layout == &opa.SMInfoRecordLayout:
		lid := s.number("lid")
		p.fill(s.with("lid", list(lid, "", fmt.Sprintf("LID: 0x%08x ", lid)), "hex_lid", fmt.Sprintf("%#x", lid)), smInfo, "?lid LID = {hex_lid}\n"+smInfoDotted)
	default:
		return !p.Dots && p.readableSARecord(s)
	}
	return true
}

func (p *printer) readableSARecord(s scope) bool {
	switch s.Layout {
	case &opa.NodeRecordLayout:
		p.readable(s, nodeRecord)
	case &opa.LinkRecordLayout:
		p.readable(s, "LID: {from_lid:0x%08x} -> {to_lid:0x%08x} Port: {from_port:%3d} -> {to_port:%3d}")
	case &opa.PortInfoRecordLayout:
		p.readable(s, "PortLID:       {endport_lid:0x%08x}        PortNum:   {port_num:0x%02x} ({port_num:%2d})")
		p.portInfo(opa.PortInfoRecord(s.Data).PortInfo(), 0)
	case &opa.InformInfoRecordLayout:
		p.readable(s, "SubLID: {subscriber_lid:0x%08x} Enum: {enum:0x%04x}")
		fallthrough
	case &opa.InformInfoLayout:
		gid := mad.GID(s.Layout.Field("gid").Bytes(s.Data))
		p.readable(s.with("halves", fmt.Sprintf("0x%016x:0x%016x", gid.Prefix(), gid.GUID())), informInfo)
	case &opa.SLToSCRecordLayout:
		p.readable(s, lidLine)
		p.classMap(s.numbers("scs"), "", "SL", "SC: ")
	case &opa.SCToSLRecordLayout:
		p.readable(s, lidLine)
		p.classMap(s.numbers("sls"), "", "SC", "SL: ")
	case &opa.SCToSCRecordLayout:
		p.readable(s, lidLine+" InputPort: {input_port_num:%3d} OutputPort: {output_port_num:%3d} ")
		p.classMap(s.numbers("scs"), "", "SC", "SC':")
	case &opa.SCToVLrRecordLayout, &opa.SCToVLtRecordLayout, &opa.SCToVLntRecordLayout:
		p.readable(s, lidLine+" Port: {port_num:%3d}")
		p.classMap(s.numbers("vls"), "", "  SC", laneTableName(s.Layout)+": ")
	case &opa.CableInfoRecordLayout:
		record := opa.CableInfoRecord(s.Data)
		data := record.CableInfo().Data()
		p.readable(s, "LID {lid} Port {port_num}:\nPortType: {port_type:port}")
		p.cable(opa.CableMemory{Address: int(record.Address()), Data: data[:min(len(data), int(record.Length())+1)]}, WholeCable)
	default:
		return false
	}
	return true
}
