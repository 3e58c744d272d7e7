package dumpfile

import (
	"cmp"
	"sync"

	"github.com/ibsh/ibsh/mad"
)

// inventoryLine is one "name value" line of a block in osmtest's inventory.
// Some lines hold a whole byte, and with it several of the record's fields.
type inventoryLine struct {
	name  string
	last  string // the field that the value ends with, if its name is another
	width int    // bits, if more than that field's
	role  lineRole
}

type lineRole uint8

const (
	plainLine   lineRole = iota
	keyLine              // identifies the record, so every block needs it
	commentLine          // osmtest writes it as a comment and never reads it
)

// inventoryBlock is one kind of block.
type inventoryBlock struct {
	keyword string
	heading string
	layout  *mad.Layout
	lines   []inventoryLine
	fields  []mad.Field // the lines, as bits of the record
}

// inventoryBlocks returns the kinds of block, in the order of the file and of Inventory.tables.
var inventoryBlocks = sync.OnceValue(func() []*inventoryBlock {
	return []*inventoryBlock{
		newInventoryBlock("DEFINE_NODE", "Node Records", &mad.NodeRecordLayout, []inventoryLine{
			{name: "lid", role: keyLine},
			{name: "base_version"},
			{name: "class_version"},
			{name: "node_type"},
			{name: "num_ports"},
			{name: "sys_guid", last: "system_image_guid"},
			{name: "node_guid"},
			{name: "port_guid"},
			{name: "partition_cap"},
			{name: "device_id"},
			{name: "revision"},
			{name: "port_num", last: "local_port_num", role: commentLine},
			{name: "vendor_id", role: commentLine},
			{name: "node_desc", last: "description", role: commentLine},
		}),
		newInventoryBlock("DEFINE_PORT", "PortInfo Records", &mad.PortInfoRecordLayout, []inventoryLine{
			{name: "lid", last: "endport_lid", role: keyLine},
			{name: "port_num", role: keyLine},
			{name: "m_key"},
			{name: "subnet_prefix", last: "gid_prefix"},
			{name: "base_lid", last: "lid"},
			{name: "master_sm_base_lid", last: "master_sm_lid"},
			{name: "capability_mask"},
			{name: "diag_code"},
			{name: "m_key_lease_period"},
			{name: "local_port_num"},
			{name: "link_width_enabled"},
			{name: "link_width_supported"},
			{name: "link_width_active"},
			{name: "link_speed_supported"},
			{name: "port_state"},
			{name: "state_info2", last: "link_down_default_state", width: 8},
			{name: "mpb", last: "m_key_protect_bits"},
			{name: "lmc"},
			{name: "link_speed", last: "link_speed_enabled", width: 8},
			{name: "mtu_smsl", last: "master_sm_sl", width: 8},
			{name: "vl_cap", last: "init_type", width: 8},
			{name: "vl_high_limit"},
			{name: "vl_arb_high_cap", last: "vl_arbitration_high_cap"},
			{name: "vl_arb_low_cap", last: "vl_arbitration_low_cap"},
			{name: "mtu_cap", width: 8},
			{name: "vl_stall_life", last: "hoq_life", width: 8},
			{name: "vl_enforce", last: "filter_raw_outbound", width: 8},
			{name: "m_key_violations"},
			{name: "p_key_violations"},
			{name: "q_key_violations"},
			{name: "guid_cap"},
			{name: "subnet_timeout"},
			{name: "resp_time_value", width: 8},
			{name: "error_threshold", last: "overrun_errors", width: 8},
		}),
		newInventoryBlock("DEFINE_PATH", "Path Records", &mad.PathRecordLayout, []inventoryLine{
			{name: "dgid"},
			{name: "sgid"},
			{name: "dlid", role: keyLine},
			{name: "slid", role: keyLine},
			{name: "hop_flow_raw", last: "hop_limit", width: 32, role: commentLine},
			{name: "tclass", role: commentLine},
			{name: "num_path", last: "numb_path", width: 8, role: commentLine},
			{name: "pkey", last: "p_key"},
			{name: "sl", role: commentLine},
			{name: "qos_class", role: commentLine},
			{name: "mtu", width: 8, role: commentLine},
			{name: "rate", width: 8, role: commentLine},
			{name: "pkt_life", last: "packet_life", width: 8, role: commentLine},
			{name: "preference", role: commentLine},
		}),
		newInventoryBlock("DEFINE_LINK", "Link Records", &mad.LinkRecordLayout, []inventoryLine{
			{name: "from_lid", role: keyLine},
			{name: "from_port_num", last: "from_port", role: keyLine},
			{name: "to_port_num", last: "to_port"},
			{name: "to_lid"},
		}),
	}
})

func newInventoryBlock(keyword, heading string, layout *mad.Layout, lines []inventoryLine) *inventoryBlock {
	block := &inventoryBlock{keyword: keyword, heading: heading, layout: layout, lines: lines}
	for _, line := range lines {
		field := *layout.Field(cmp.Or(line.last, line.name))
		field.Name = line.name
		if line.width != 0 {
			field.Offset, field.Width = field.Offset+field.Width-line.width, line.width
		}
		// Messages then show a value as the file does.
		if field.IsNumber() && field.Kind != mad.KindGUID && field.Kind != mad.KindSecret && line.name != "port_state" {
			field.Kind, field.Enum = mad.KindHex, nil
		}
		block.fields = append(block.fields, field)
	}
	return block
}

// inventoryPortStates are the inventory's words for a port state, by value.
var inventoryPortStates = [...]string{"No State Change (NOP)", "DOWN", "INIT", "ARMED", "ACTIVE", "ACTDEFER"}
