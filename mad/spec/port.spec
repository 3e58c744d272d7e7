enum PortState "Logical state of a port"
  0 NoChange
  1 Down
  2 Init
  3 Armed
  4 Active

enum PhysState "Physical state of a port"
  0 NoChange
  1 Sleep
  2 Polling
  3 Disabled
  4 Training "PortConfigurationTraining"
  5 LinkUp
  6 LinkErrorRecovery
  7 PhyTest
  9 Offline # Omni-Path only, as is the next
  11 Test

flags LinkWidth "Lanes of a link"
  0 1x
  4 2x
  1 4x
  2 8x
  3 12x

flags LinkSpeed "Lane speeds up to QDR"
  0 SDR
  1 DDR
  2 QDR

flags LinkSpeedExt "Lane speeds from FDR to NDR"
  0 FDR
  1 EDR
  2 HDR
  3 NDR

flags LinkSpeedExt2 "Lane speeds from XDR"
  0 XDR

enum MTU "Largest payload, in bytes"
  1 256
  2 512
  3 1024
  4 2048
  5 4096

enum VLs "Data virtual lanes"
  0 NoChange
  1 1  "VL0"
  2 2  "VL0-1"
  3 4  "VL0-3"
  4 8  "VL0-7"
  5 15 "VL0-14"

flags Capability "What a port supports"
  1  IsSM
  2  Notice
  3  Trap
  4  OptionalIPD
  5  AutomaticMigration
  6  SLMapping
  7  MKeyNVRAM
  8  PKeyNVRAM
  9  LEDInfo
  10 SMDisabled
  11 SystemImageGUID
  12 PKeySwitchExternalPortTrap
  13 CableInfo
  14 ExtendedSpeeds
  15 Mask2 "CapabilityMask2"
  16 CommunicationManagement
  17 SNMPTunneling
  18 Reinit
  19 DeviceManagement
  20 VendorClass
  21 DRNotice
  22 CapabilityMaskNotice
  23 BootManagement
  24 LinkRoundTripLatency
  25 ClientReregistration
  26 OtherLocalChangesNotice
  27 LinkSpeedWidthPairsTable
  28 VendorSpecificMADsTable
  29 MulticastPKeyTrapSuppression
  30 MulticastFDBTop
  31 HierarchyInfo

flags Capability2 "More of what a port supports"
  0  SetNodeDescription
  1  PortInfoExtended
  2  Virtualization
  3  SwitchPortStateTable
  4  Width2x
  5  HDR
  10 NDR
  11 ExtendedSpeeds2
  12 XDR

attr PortInfo class=smp id=0x15 size=64 modifier=port "A port's address, state and link settings"
  m_key                             0 64 secret           "Management key"
  gid_prefix                       64 64 guid             "Subnet prefix"
  lid                             128 16 lid              "Base LID"
  master_sm_lid                   144 16 lid              "LID of the master SM"
  capability_mask                 160 32 Capability       "What the port supports; on a switch, valid on port 0 only"
  diag_code                       192 16 hex              "Diagnostic code; 0 is healthy"
  m_key_lease_period              208 16 uint             "Seconds that protection lasts after a violation"
  local_port_num                  224  8 uint             "The port that the query came in by"
  link_width_enabled              232  8 LinkWidth noop=0 "Widths allowed"
  link_width_supported            240  8 LinkWidth        "Widths possible"
  link_width_active               248  8 LinkWidth        "Width in use"
  link_speed_supported            256  4 LinkSpeed        "Speeds possible"
  port_state                      260  4 PortState noop=0 "Logical state"
  phys_state                      264  4 PhysState noop=0 "Physical state"
  link_down_default_state         268  4 PhysState noop=0 "Physical state after the link goes down"
  m_key_protect_bits              272  2 uint             "M_Key protection level"
  -                               274  3
  lmc                             277  3 uint             "The port has 2 to this power LIDs"
  link_speed_active               280  4 LinkSpeed        "Speed in use, unless an extended one is"
  link_speed_enabled              284  4 LinkSpeed noop=0 "Speeds allowed"
  neighbor_mtu                    288  4 MTU              "MTU in use"
  master_sm_sl                    292  4 uint             "Service level towards the master SM"
  vl_cap                          296  4 VLs              "Virtual lanes possible"
  init_type                       300  4 hex              "Initialization that the port asks for"
  vl_high_limit                   304  8 uint             "High-priority limit, in units of 4 KB"
  vl_arbitration_high_cap         312  8 uint             "Entries in the high-priority arbitration table"
  vl_arbitration_low_cap          320  8 uint             "Entries in the low-priority arbitration table"
  init_type_reply                 328  4 hex              "Initialization that the SM did"
  mtu_cap                         332  4 MTU              "Largest MTU possible"
  vl_stall_count                  336  3 uint             "Drops in a row before a VL counts as stalled"
  hoq_life                        339  5 uint             "Head-of-queue lifetime: 4.096 us times 2 to this power"
  operational_vls                 344  4 VLs noop=0       "Virtual lanes in use"
  partition_enforcement_inbound   348  1 bool             "Partitions are enforced on the way in"
  partition_enforcement_outbound  349  1 bool             "Partitions are enforced on the way out"
  filter_raw_inbound              350  1 bool             "Raw packets are dropped on the way in"
  filter_raw_outbound             351  1 bool             "Raw packets are dropped on the way out"
  m_key_violations                352 16 uint             "SMPs with a wrong M_Key"
  p_key_violations                368 16 uint             "Packets with a wrong P_Key"
  q_key_violations                384 16 uint             "Packets with a wrong Q_Key"
  guid_cap                        400  8 uint             "Entries in the GUID table"
  client_reregister               408  1 bool noop=0      "In a Set, asks clients to register with the SA again"
  multicast_p_key_trap_suppression 409 2 uint             "No traps for multicast P_Key violations"
  subnet_timeout                  411  5 uint             "Longest transit time: 4.096 us times 2 to this power"
  -                               416  3
  resp_time_value                 419  5 uint             "Longest response time: 4.096 us times 2 to this power"
  local_phy_errors                424  4 uint             "Threshold for local physical errors"
  overrun_errors                  428  4 uint             "Threshold for buffer overruns"
  max_credit_hint                 432 16 uint             "Most credits that a VL may need"
  -                               448  1
  link_speed_ext_active2          449  2 LinkSpeedExt2 comp=none        "Speed in use, from XDR"
  link_speed_ext_supported2       451  2 LinkSpeedExt2 comp=none        "Speeds possible, from XDR"
  link_speed_ext_enabled2         453  3 LinkSpeedExt2 comp=none noop=0 "Speeds allowed, from XDR"
  link_round_trip_latency         456 24 uint             "Round trip of the link, in units of 4 ns"
  capability_mask2                480 16 Capability2      "More of what the port supports"
  link_speed_ext_active           496  4 LinkSpeedExt     "Extended speed in use"
  link_speed_ext_supported        500  4 LinkSpeedExt     "Extended speeds possible"
  -                               504  3
  link_speed_ext_enabled          507  5 LinkSpeedExt noop=0 "Extended speeds allowed; 30 turns them off"

flags MellanoxSpeed "Mellanox's own lane speeds"
  0 FDR10

attr MellanoxPortInfo class=smp id=0xff90 size=16 modifier=port "Mellanox's extension of PortInfo, which tells FDR10 from QDR"
  -                      0 24
  state_change_enable   24  8 hex           "State changes that are reported"
  -                     32 24
  link_speed_supported  56  8 MellanoxSpeed "Speeds possible"
  -                     64 24
  link_speed_enabled    88  8 MellanoxSpeed "Speeds allowed"
  -                     96 24
  link_speed_active    120  8 MellanoxSpeed "Speed in use"
