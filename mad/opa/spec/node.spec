enum mad.NodeType "Kind of node"
enum mad.SMState "State of a subnet manager"

struct DirectedSMP size=176 "The start of a directed-route subnet management packet"
  -               0  48
  hop_pointer    48   8 uint   "Current hop"
  hop_count      56   8 uint   "Hops in the route"
  -              64 128
  m_key         192  64 secret "Management key"
  dr_slid       256  32 lid    "Where the directed part starts"
  dr_dlid       288  32 lid    "Where the packet goes after the directed part"
  initial_path  320 512 bytes  "Port to leave by at each hop, from index 1"
  return_path   832 512 bytes  "Port entered by at each hop"
  -            1344  64

struct Member size=8 "The head of one attribute within an Aggregate"
  attribute_id 0 16 hex  "Attribute"
  failed      16  1 bool "The agent refused this member and read no further"
  -           17  8
  words       25  7 uint "Length of the data that follows, in units of 8 bytes"
  modifier    32 32 hex  "Attribute modifier"

attr NodeDescription class=smp id=0x10 size=64 "A node's name, as its owner set it"
  description 0 512 text label=NodeString "Node description"

attr NodeInfo class=smp id=0x11 size=44 "A node's identity"
  base_version        0  8 uint         label=BaseVersion       "MAD base version"
  class_version       8  8 uint         label=ClassVersion      "Subnet management class version"
  node_type          16  8 mad.NodeType label=NodeType          "Kind of node"
  num_ports          24  8 uint         label=NumPorts          "Number of physical ports"
  -                  32 32
  system_image_guid  64 64 guid         label=SystemImageGUID   "Shared by the nodes of one system"
  node_guid         128 64 guid         label=NodeGUID          "Node GUID"
  port_guid         192 64 guid         label=PortGUID          "GUID of the port that answered"
  partition_cap     256 16 uint         label=PartitionCap      "Entries in the P_Key table"
  device_id         272 16 hex          label=DeviceID          "Vendor's device ID"
  revision          288 32 hex          label=Revision          "Vendor's device revision"
  local_port_num    320  8 uint         label=u1.s.LocalPortNum "The port that the query came in by"
  vendor_id         328 24 hex          label=u1.s.VendorID     "Vendor's OUI"

attr SwitchInfo class=smp id=0x12 size=84 "A switch's table sizes and settings"
  linear_fdb_cap              0  32 uint label=LinearFDBCap    "Entries in the linear forwarding table"
  port_group_fdb_cap         32  32 uint label=PortGroupFDBCap comp=none "Entries in the port group forwarding table"
  multicast_fdb_cap          64  32 uint label=MulticastFDBCap comp=2 "Entries in the multicast forwarding table"
  linear_fdb_top             96  32 uint label=LinearFDBTop    "Highest LID that is forwarded"
  multicast_fdb_top         128  32 hex  label=MulticastFDBTop comp=5 "Highest MLID that is forwarded"
  collective_cap            160  32 uint "Entries in the collective table"
  collective_top            192  32 uint "Highest collective LID that is forwarded"
  -                         224  32
  ipv6                      256 128 gid  label=IPAddrIPV6 "IPv6 address for management"
  ipv4                      384  32 hex  label=IPAddrIPV4 "IPv4 address for management"
  -                         416 120
  life_time_value           536   5 uint label=u1.s.LifeTimeValue   comp=16 "Packet lifetime: 4.096 us times 2 to this power"
  port_state_change         541   1 bool label=u1.s.PortStateChange comp=15 "A port changed state since the SM last looked"
  -                         542  18
  partition_enforcement_cap 560  16 uint label=PartitionEnforcementCap comp=17 "Entries in an external port's P_Key table"
  port_group_cap            576   8 uint label=PortGroupCap          "Entries in the port group table"
  port_group_top            584   8 uint label=PortGroupTop          "Port groups in use"
  routing_mode_supported    592   8 hex  label=RoutingMode.Supported "Routing possible; bit 0 is linear"
  routing_mode_enabled      600   8 hex  label=RoutingMode.Enabled   "Routing in use; bit 0 is linear"
  -                         608   4
  enhanced_port0            612   1 bool label=u2.s.EnhancedPort0 comp=26 "Port 0 is a full end port"
  -                         613   5
  collective_mask           618   3 uint label=MultiCollectMask.CollectiveMask comp=29 "Leading ones that mark a collective LID"
  multicast_mask            621   3 uint label=MultiCollectMask.MulticastMask "Leading ones that mark a multicast LID"
  ar_enable                 624   1 bool label=AdaptiveRouting.s.Enable         comp=33 "Adaptive routing is on"
  ar_pause                  625   1 bool label=AdaptiveRouting.s.Pause          comp=32 "Adaptive routing is paused"
  ar_algorithm              626   3 uint label=AdaptiveRouting.s.Algorithm      comp=34 "How adaptive routing picks a port"
  ar_frequency              629   3 uint label=AdaptiveRouting.s.Frequency      comp=35 "How often adaptive routing looks"
  ar_lost_routes_only       632   1 bool label=AdaptiveRouting.s.LostRoutesOnly comp=31 "Adapt to lost links only"
  ar_threshold              633   3 uint label=AdaptiveRouting.s.Threshold      comp=36 "Congestion at which routes adapt"
  -                         636  16
  extended_sc_to_sc_cap     652   1 bool label=CapabilityMask.s.IsExtendedSCSCSupported    comp=none "Has a second set of SC-to-SC tables"
  addr_range_config_cap     653   1 bool label=CapabilityMask.s.IsAddrRangeConfigSupported comp=none "The LID ranges can be configured"
  -                         654   1
  adaptive_routing_cap      655   1 bool label=CapabilityMask.s.IsAdaptiveRoutingSupported comp=none "Can route adaptively"
  -                         656  16

attr SMInfo class=smp id=0x20 size=26 "A subnet manager's identity and state"
  guid                0 64 guid        label=PortGUID             "GUID of the SM's port"
  sm_key             64 64 secret      label=SM_Key               "Key that the SMs of a subnet share"
  act_count         128 32 uint        label=ActCount             "Goes up while the SM works"
  elapsed_time      160 32 uint        label=ElapsedTime          "Seconds since it became master"
  priority          192  4 uint        label=u.s.Priority         "The highest becomes master"
  elevated_priority 196  4 uint        label=u.s.ElevatedPriority "Its priority once it is master"
  initial_priority  200  4 uint        label=u.s.InitialPriority  "Its priority at the start"
  sm_state          204  4 mad.SMState label=u.s.SMStateCurrent   "State"
