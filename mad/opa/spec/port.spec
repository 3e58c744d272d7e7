enum mad.PortState "Logical state of a port"
enum mad.PhysState "Physical state of a port"
flags mad.Capability "What a port supports"

flags LinkWidth "Lanes of a link"
  0 1x
  1 2x
  2 3x
  3 4x

flags LinkSpeed "Lane speeds"
  0 12G "12.5G"
  1 25G

flags CRCMode "Link-level CRCs"
  0 14      "14-bit"
  1 16      "16-bit"
  2 48      "48-bit"
  3 PerLane "12-16/lane"

flags PacketFormat "Packet formats, named for the length of their header"
  0 8B
  1 9B
  2 10B
  3 16B

enum MTU "Largest payload, in bytes"
  1 256
  2 512
  3 1024
  4 2048
  5 4096
  6 8192
  7 10240

enum PortType "What a port is wired to"
  0 Unknown
  1 Disconnected
  2 Fixed
  3 Variable
  4 Standard
  5 SiliconPhotonics "Silicon Photonics"

flags Capability3 "More of what a port supports"
  0  VLr
  1  VLMarker
  2  SharedGroupSpace
  3  SharedSpace
  4  PassThrough
  5  AddrRangeConfig
  6  AsyncSCToVL
  7  Snoop
  9  AutomaticVLScheduling
  12 MaxLID

struct PortStates size=4 "The states of a port"
  -                         0 9
  led_enabled               9 1 bool                 label=PortStates.s.LEDEnabled               "The locator light is on"
  sm_configuration_started 10 1 bool                 label=PortStates.s.IsSMConfigurationStarted "An SM has begun to configure the port"
  neighbor_normal          11 1 bool                 label=PortStates.s.NeighborNormal           "The far end is Armed or Active"
  offline_reason           12 4 OfflineReason        label=PortStates.s.OfflineDisabledReason    "Why the port is offline or disabled"
  -                        16 8
  phys_state               24 4 mad.PhysState noop=0 label=PortStates.s.PortPhysicalState        "Physical state"
  port_state               28 4 mad.PortState noop=0 label=PortStates.s.PortState                "Logical state"

struct XmitQueue size=1 "The limits of one virtual lane's send queue"
  vl_stall_count 0 3 uint label=VLStallCount "Drops in a row before the VL counts as stalled"
  hoq_life       3 5 uint label=HOQLife      "Head-of-queue lifetime: 4.096 us times 2 to this power"

attr PortInfo class=smp id=0x15 size=242 modifier=port "A port's address, state and link settings"
  lid                                 0  32 lid          label=LID                                    "Base LID"
  flow_control_mask                  32  32 hex          label=FlowControlMask                        "VLs without flow control"
  preempt_cap                        64   8 uint         label=VL.PreemptCap                          "Entries in the preemption table"
  -                                  72   3
  vl_cap                             75   5 uint         label=VL.s2.Cap                              "Number of data virtual lanes possible"
  vl_high_limit                      80  16 uint         label=VL.HighLimit                           "High-priority limit"
  vl_preempting_limit                96  16 uint         label=VL.PreemptingLimit                     "Limit of the preempting table"
  vl_arbitration_high_cap           112   8 uint         label=VL.ArbitrationHighCap                  "Entries in the high-priority arbitration table"
  vl_arbitration_low_cap            120   8 uint         label=VL.ArbitrationLowCap                   "Entries in the low-priority arbitration table"
  embed PortStates                  128
  -                                 160   4
  port_type                         164   4 PortType     label=PortPhysConfig.s.PortType              "What the port is wired to"
  -                                 168   2
  collective_mask                   170   3 uint         label=MultiCollectMask.CollectiveMask        "Leading ones that mark a collective LID"
  multicast_mask                    173   3 uint         label=MultiCollectMask.MulticastMask         "Leading ones that mark a multicast LID"
  m_key_protect_bits                176   2 uint         label=s1.M_KeyProtectBits                    "M_Key protection level"
  -                                 178   2
  lmc                               180   4 uint         label=s1.LMC                                 "The port has 2 to this power LIDs"
  -                                 184   3
  master_sm_sl                      187   5 uint         label=s2.MasterSMSL                          "Service level towards the master SM"
  link_init_reason                  192   4 InitReason   label=LinkInitReason                         "Why the port stays in Init"
  partition_enforcement_inbound     196   1 bool         label=s3.PartitionEnforcementInbound         "Partitions are enforced on the way in"
  partition_enforcement_outbound    197   1 bool         label=s3.PartitionEnforcementOutbound        "Partitions are enforced on the way out"
  -                                 198   5
  operational_vls                   203   5 uint         noop=0 label=s4.OperationalVL                "Number of data virtual lanes in use"
  p_key_8b                          208  16 hex          label=P_Keys.P_Key_8B                        "The P_Key that 8B packets imply"
  p_key_10b                         224  16 hex          label=P_Keys.P_Key_10B                       "The upper bits of the P_Key of 10B packets"
  m_key_violations                  240  16 uint         label=Violations.M_Key                       "SMPs with a wrong M_Key"
  p_key_violations                  256  16 uint         label=Violations.P_Key                       "Packets with a wrong P_Key"
  q_key_violations                  272  16 uint         label=Violations.Q_Key                       "Packets with a wrong Q_Key"
  -                                 288   8
  sm_trap_qp                        296  24 hex          label=SM_TrapQP.QueuePair                    "Queue pair that traps go to"
  -                                 320   8
  sa_qp                             328  24 hex          label=SA_QP.QueuePair                        "Queue pair of the SA"
  neighbor_port_num                 352   8 uint         label=NeighborPortNum                        "Port at the far end"
  link_down_reason                  360   8 DownReason   label=LinkDownReason                         "Why the link last went down, as this end saw it"
  neighbor_link_down_reason         368   8 DownReason   label=NeighborLinkDownReason                 "The same, as the far end saw it"
  client_reregister                 376   1 bool         noop=0 label=Subnet.ClientReregister         "In a Set, asks clients to register with the SA again"
  multicast_p_key_trap_suppression  377   2 uint         label=Subnet.MulticastPKeyTrapSuppressionEnabled "No traps for multicast P_Key violations"
  subnet_timeout                    379   5 uint         label=Subnet.Timeout                         "Longest transit time: 4.096 us times 2 to this power"
  link_speed_supported              384  16 LinkSpeed    label=LinkSpeed.Supported                    "Speeds possible"
  link_speed_enabled                400  16 LinkSpeed    noop=0 label=LinkSpeed.Enabled               "Speeds allowed"
  link_speed_active                 416  16 LinkSpeed    label=LinkSpeed.Active                       "Speed in use"
  link_width_supported              432  16 LinkWidth    label=LinkWidth.Supported                    "Widths possible"
  link_width_enabled                448  16 LinkWidth    noop=0 label=LinkWidth.Enabled               "Widths allowed"
  link_width_active                 464  16 LinkWidth    label=LinkWidth.Active                       "Width that the link trained to"
  downgrade_supported               480  16 LinkWidth    label=LinkWidthDowngrade.Supported           "Widths that a running link can fall back to"
  downgrade_enabled                 496  16 LinkWidth    label=LinkWidthDowngrade.Enabled             "Widths that a running link may fall back to"
  tx_width_active                   512  16 LinkWidth    label=LinkWidthDowngrade.TxActive            "Lanes that send now"
  rx_width_active                   528  16 LinkWidth    label=LinkWidthDowngrade.RxActive            "Lanes that receive now"
  -                                 544   1
  link_mode_supported               545   5 hex          label=PortLinkMode.s.Supported               "Link protocols possible; 4 is Omni-Path"
  link_mode_enabled                 550   5 hex          label=PortLinkMode.s.Enabled                 "Link protocols allowed"
  link_mode_active                  555   5 hex          label=PortLinkMode.s.Active                  "Link protocol in use"
  -                                 560   4
  crc_mode_supported                564   4 CRCMode      label=PortLTPCRCMode.s.Supported             "Link CRCs possible"
  crc_mode_enabled                  568   4 CRCMode      noop=0 label=PortLTPCRCMode.s.Enabled        "Link CRCs allowed"
  crc_mode_active                   572   4 CRCMode      label=PortLTPCRCMode.s.Active                "Link CRC in use"
  -                                 576   9
  active_optimize                   585   1 bool         label=PortMode.s.IsActiveOptimizeEnabled     "The port goes from Armed to Active by itself"
  pass_through                      586   1 bool         label=PortMode.s.IsPassThroughEnabled        "Pass-through is on"
  vl_marker                         587   1 bool         label=PortMode.s.IsVLMarkerEnabled           "VL markers are on"
  -                                 588   2
  trap_query_16b                    590   1 bool         label=PortMode.s.Is16BTrapQueryEnabled       "Traps and queries use 16B packets"
  -                                 591   1
  packet_formats_supported          592  16 PacketFormat label=PortPacketFormats.Supported            "Packet formats possible"
  packet_formats_enabled            608  16 PacketFormat label=PortPacketFormats.Enabled              "Packet formats allowed"
  -                                 624   2
  distance_supported                626   2 uint         label=FlitControl.Interleave.s.DistanceSupported "Flit distance mode possible"
  distance_enabled                  628   2 uint         label=FlitControl.Interleave.s.DistanceEnabled "Flit distance mode in use"
  max_nest_level_tx                 630   5 uint         label=FlitControl.Interleave.s.MaxNestLevelTxEnabled "Nested preemptions allowed in sending"
  max_nest_level_rx                 635   5 uint         label=FlitControl.Interleave.s.MaxNestLevelRxSupported "Nested preemptions possible in receiving"
  min_initial                       640  16 uint         label=FlitControl.Preemption.MinInitial      "Flits at a packet's start that cannot be preempted"
  min_tail                          656  16 uint         label=FlitControl.Preemption.MinTail         "Flits at a packet's end that cannot be preempted"
  large_packet_limit                672   8 uint         label=FlitControl.Preemption.LargePktLimit   "Size from which a packet can be preempted"
  small_packet_limit                680   8 uint         label=FlitControl.Preemption.SmallPktLimit   "Size up to which a packet can preempt"
  max_small_packet_limit            688   8 uint         label=FlitControl.Preemption.MaxSmallPktLimit "Highest small_packet_limit possible"
  preemption_limit                  696   8 uint         label=FlitControl.Preemption.PreemptionLimit "How long a packet may stay preempted; 255 for ever"
  max_lid                           704  32 lid          label=MaxLID                                 "Highest unicast LID, if capability_mask3 has MaxLID"
  error_action                      736  32 hex          label=PortErrorAction.AsReg32                "The errors that bounce the link"
  pass_through_port                 768   8 uint         label=PassThroughControl.EgressPort          "Port that pass-through packets leave by"
  -                                 776   7
  pass_through_dr                   783   1 bool         label=PassThroughControl.DRControl           "Directed-route SMPs pass through too"
  m_key_lease_period                784  16 uint         label=M_KeyLeasePeriod                       "Seconds that protection lasts after a violation"
  -                                 800   9
  vl15_init                         809  12 uint         label=BufferUnits.s.VL15Init                 "Initial buffer of VL15, in allocation units"
  vl15_credit_rate                  821   5 uint         label=BufferUnits.s.VL15CreditRate           "Rate at which VL15's credits are returned"
  credit_ack                        826   3 uint         label=BufferUnits.s.CreditAck                "Unit in which credits are acknowledged"
  buffer_alloc                      829   3 uint         label=BufferUnits.s.BufferAlloc              "Allocation unit: 8 bytes times 2 to this power"
  -                                 832  16
  bundle_next_port                  848   8 uint         label=BundleNextPort                         "Next port in the same cable"
  bundle_lane                       856   8 uint         label=BundleLane                             "The port's first lane in the cable"
  master_sm_lid                     864  32 lid          label=MasterSMLID                            "LID of the master SM"
  m_key                             896  64 secret       label=M_Key                                  "Management key"
  gid_prefix                        960  64 guid         label=SubnetPrefix                           "Subnet prefix"
  neighbor_mtus                    1024   4 MTU          count=32                                     "MTU in use, by virtual lane"
  xmit_queues                      1152   8 XmitQueue    count=32                                     "Limits of the send queue, by virtual lane"
  ipv6                             1408 128 gid          label=IPAddrIPV6.addr                        "IPv6 address for management"
  ipv4                             1536  32 hex          label=IPAddrIPV4.addr                        "IPv4 address for management"
  -                                1568  96
  neighbor_node_guid               1664  64 guid         label=NeighborNodeGUID                       "Node at the far end"
  capability_mask                  1728  32 mad.Capability label=CapabilityMask.AsReg32                 "What the port supports; on a switch, valid on port 0 only"
  -                                1760  16
  capability_mask3                 1776  16 Capability3  label=CapabilityMask3.AsReg16                "More of what the port supports"
  -                                1792  32
  overall_buffer_space             1824  16 uint         label=OverallBufferSpace                     "Receive buffer, in allocation units"
  replay_buffer_depth_high         1840   8 uint                                                      "Upper byte of replay_buffer_depth"
  replay_wire_depth_high           1848   8 uint                                                      "Upper byte of replay_wire_depth"
  diag_code                        1856  16 hex          label=DiagCode.AsReg16                       "Diagnostic code; 0 is healthy"
  replay_buffer_depth              1872   8 uint                                                      "Transfer packets that the replay buffer holds: lower byte"
  replay_wire_depth                1880   8 uint                                                      "Transfer packets that the cable holds: lower byte"
  -                                1888   4
  mgmt_allowed                     1892   1 bool         label=PortNeighborMode.MgmtAllowed           "The far end lets this node manage the fabric"
  neighbor_fw_auth_bypass          1893   1 bool         label=PortNeighborMode.NeighborFWAuthenBypass "The far end's firmware was not authenticated"
  neighbor_node_type               1894   2 uint         label="PortNeighborMode.NeighborNodeType (0=FI,1=SW,>1=Unknown)" "0 for an HFI at the far end, 1 for a switch"
  -                                1896   4
  mtu_cap                          1900   4 MTU          label=MTU.Cap                                "Largest MTU possible"
  -                                1904   3
  resp_time_value                  1907   5 uint         label=Resp.TimeValue                         "Longest response time: 4.096 us times 2 to this power"
  local_port_num                   1912   8 uint         label=LocalPortNum                           "The port that the query came in by"
  -                                1920  16

attr PortStateInfo class=smp id=0x87 size=8 modifier=port "A port's states and its working lanes"
  embed PortStates 0
  tx_width_active 32 16 LinkWidth label=LinkWidthDowngradeTxActive "Lanes that send now"
  rx_width_active 48 16 LinkWidth label=LinkWidthDowngradeRxActive "Lanes that receive now"

attr LedInfo class=smp id=0x31 size=8 modifier=port "A port's locator light"
  led_mask 0  1 bool "The light is on"
  -        1 63

attr CableInfo class=smp id=0x32 size=64 modifier=custom "Up to 64 bytes of a cable's memory"
  data 0 512 bytes "The bytes from the address in the modifier"
