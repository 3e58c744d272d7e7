package opastyle

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const nodeIdentity form = `
NodeGuid: {node_guid:0x%016x} PortGuid: {port_guid:0x%016x}
SystemImageGuid: {system_image_guid:0x%016x}
BaseVersion: {base_version} SmaVersion: {class_version} VendorID: {vendor_id:%#x} DeviceId: {device_id:%#x} Revision: {revision:%#x}`

const nodeInfo form = `
Type: {node_type:node} Ports: {num_ports} PortNum: {local_port_num} PartitionCap: {partition_cap}` + nodeIdentity

const nodeInfoDotted form = `
base_version class_version
NodeType = {node_type:node}
num_ports..revision u1.AsReg32@vendor_id local_port_num vendor_id`

const smInfo form = `
{lid}PortGuid: {guid:0x%016x} State: {sm_state:Inactive|Discovering|Standby|Master|???}
Priority: {priority:%2d} Initial Priority: {initial_priority:%2d} Elevated Priority: {elevated_priority:%2d}
SM_Key: {sm_key:0x%016x} ActCount: {act_count:0x%08x}
Elapsed Time: {elapsed_time} seconds`

const smInfoDotted form = `guid..elapsed_time u.AsReg16@priority priority..sm_state`

const switchTops form = `LinearFDBTop: {linear_fdb_top:0x%08x} MCFDBCap: {multicast_fdb_cap:%5d} MCFDBTop: {multicast_fdb_top:0x%08x}`

const switchInfo form = `
?linear LinearFDBCap: {linear_fdb_cap:%5d} ` + switchTops + `
!linear ` + switchTops + `
Capability: {u2}: {enhanced_port0:|E0 } PartEnfCap: {partition_enforcement_cap:%5d} PortStateChange: {port_state_change} SwitchLifeTime: {life_time_value}
PortGroupFDBCap: {port_group_fdb_cap:%5d} PortGroupCap: {port_group_cap:%3d} PortGroupTop: {port_group_top:%3d}
IPAddrIPV6:  {ipv6}
IPAddrIPV4: {ipv4:ipv4}
CollectiveCap: {collective_cap:%5d} CollectiveTop: {collective_top:%5d} CollectiveMask: {collective_mask} MulticastMask: {multicast_mask}
RoutingMode: Supported: {routing_mode_supported:routing} Enabled: {routing_mode_enabled:routing}
AdaptiveRouting: Enable: {ar_enable} Pause: {ar_pause} Alg: {ar_algorithm} Freq: {ar_frequency} LostRoutesOnly: {ar_lost_routes_only} Thresh: {ar_threshold}
CapabilityMask: IsAddrRangeConfigSupported: {addr_range_config_cap} IsAdaptiveRoutingSupported: {adaptive_routing_cap}
CapabilityMask: IsExtendedSCSCSupported: {extended_sc_to_sc_cap}
MulticastMask: {multicast_mask:%#x}    CollectiveMask: {collective_mask:%#x}`

const switchInfoDotted form = `
?linear linear_fdb_cap
multicast_fdb_cap..ipv6
IPAddrIPV4 = {ipv4:ipv4}
u1.AsReg8@life_time_value port_state_change life_time_value partition_enforcement_cap port_group_fdb_cap
port_group_cap..routing_mode_enabled u2.AsReg8@enhanced_port0 enhanced_port0..multicast_mask
AdaptiveRouting.AsReg16@ar_enable ar_enable..ar_threshold
CapabilityMask.AsReg16@adaptive_routing_cap addr_range_config_cap extended_sc_to_sc_cap adaptive_routing_cap`

func (p *printer) switchInfo(info opa.SwitchInfo) {
	s := of(mad.Record{Layout: &opa.SwitchInfoLayout, Data: info})
	u2 := info[s.Layout.Field("enhanced_port0").Offset/8]
	p.fill(s.with("linear", when(info.RoutingModeEnabled()&1 != 0), "u2", fmt.Sprintf("0x%02x", u2)), switchInfo, switchInfoDotted)
}
