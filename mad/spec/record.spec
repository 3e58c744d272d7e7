# OpenSM selects tables by their address only and ignores any other component, so their contents have none.

attr SLToVLTableRecord class=sa id=0x13 size=16 "The SA's copy of an SL-to-VL table"
  lid              0 16 lid  "LID of the port, or of its switch"
  input_port_num  16  8 uint "Port that packets enter a switch by"
  output_port_num 24  8 uint "Port that packets leave by"
  -               32 32
  embed SLToVLTable 64 comp=none

attr SwitchInfoRecord class=sa id=0x14 size=24 "The SA's copy of a switch's SwitchInfo"
  lid 0 16 lid "LID of the switch"
  -  16 16
  embed SwitchInfo 32 comp=none

attr LFTRecord class=sa id=0x15 size=72 "The SA's copy of one block of a switch's unicast routes"
  lid        0 16 lid  "LID of the switch"
  block_num 16 16 uint "Block of 64 LIDs"
  -         32 32
  embed LinearForwardingTable 64 comp=none

attr MFTRecord class=sa id=0x17 size=72 "The SA's copy of one block of a switch's multicast routes"
  lid        0 16 lid  "LID of the switch"
  position  16  4 uint "Group of 16 ports"
  -         20  3
  block_num 23  9 uint "Block of 32 MLIDs"
  -         32 32
  embed MulticastForwardingTable 64 comp=none

attr SMInfoRecord class=sa id=0x18 size=25 "A subnet manager that the SA knows"
  lid 0 16 lid "LID of the SM's port"
  -  16 16
  embed SMInfo 32

attr GUIDInfoRecord class=sa id=0x30 size=72 "The SA's copy of one block of a port's GUIDs"
  lid        0 16 lid  "LID of the port"
  block_num 16  8 uint "Block of 8 GUIDs"
  -         24  8
  -         32 32
  embed GUIDInfo 64

attr ServiceRecord class=sa id=0x31 size=176 "A service that a port has registered"
  service_id       0  64 hex    "Service ID"
  service_gid     64 128 gid    "Port that offers it"
  service_p_key  192  16 hex    "Partition that it is offered in"
  -              208  16
  service_lease  224  32 uint   "Seconds left; 0xffffffff for ever"
  service_key    256 128 secret "Key that guards the name"
  service_name   384 512 text   "Name"
  service_data8  896   8 hex count=16 comp=7-22  "The service's own bytes"
  service_data16 1024 16 hex count=8  comp=23-30 "The service's own 16-bit values"
  service_data32 1152 32 hex count=4  comp=31-34 "The service's own 32-bit values"
  service_data64 1280 64 hex count=2  comp=35-36 "The service's own 64-bit values"

attr PKeyTableRecord class=sa id=0x33 size=72 "The SA's copy of one block of a port's partitions"
  lid        0 16 lid  "LID of the port, or of its switch"
  block_num 16 16 uint "Block of 32 keys; OpenSM answers with its bytes swapped, 256 for 1"
  port_num  32  8 uint "Port number"
  -         40 24
  embed PKeyTable 64 comp=none

attr VLArbitrationTableRecord class=sa id=0x36 size=72 "The SA's copy of one block of a port's arbitration table"
  lid              0 16 lid  "LID of the port, or of its switch"
  output_port_num 16  8 uint "Port number"
  block_num       24  8 uint "1 and 2 are low priority, 3 and 4 high"
  -               32 32
  embed VLArbitrationTable 64 comp=none

flags JoinState "How a port belongs to a multicast group"
  0 FullMember
  1 NonMember
  2 SendOnlyNonMember
  3 SendOnlyFullMember

attr MCMemberRecord class=sa id=0x38 size=52 "A multicast group, or a port's membership of it"
  mgid                   0 128 gid       "The group"
  port_gid             128 128 gid       "The member; zero to an untrusted requester"
  q_key                256  32 hex       "Q_Key"
  mlid                 288  16 hex       "Multicast LID"
  mtu_selector         304   2 Selector  "How mtu is compared"
  mtu                  306   6 MTU       "MTU"
  tclass               312   8 uint      "Traffic class"
  p_key                320  16 hex       "Partition"
  rate_selector        336   2 Selector  "How rate is compared"
  rate                 338   6 Rate      "Rate"
  packet_life_selector 344   2 Selector  "How packet_life is compared"
  packet_life          346   6 uint      "Packet lifetime: 4.096 us times 2 to this power"
  sl                   352   4 uint      "Service level"
  flow_label           356  20 hex       "Flow label"
  hop_limit            376   8 uint      "Routers that a packet may cross"
  scope                384   4 uint      "Scope of the MGID; 2 is the subnet"
  join_state           388   4 JoinState "Kind of membership"
  proxy_join           392   1 bool      "Another port joined for the member"
  -                    393  23

attr MultiPathRecord class=sa id=0x3a size=200 "A request for the paths between two sets of ports; PathRecords come back"
  raw_traffic            0  1 bool     "The paths are for raw packets"
  -                      1  3
  flow_label             4 20 hex      "Flow label"
  hop_limit             24  8 uint     "Routers that a packet may cross"
  tclass                32  8 uint     "Traffic class"
  reversible            40  1 bool     "The paths must work in both directions"
  numb_path             41  7 uint     "The most paths wanted"
  p_key                 48 16 hex      "Partition"
  qos_class             64 12 uint     "QoS class"
  sl                    76  4 uint     "Service level"
  mtu_selector          80  2 Selector "How mtu is compared"
  mtu                   82  6 MTU      "MTU"
  rate_selector         88  2 Selector "How rate is compared"
  rate                  90  6 Rate     "Rate"
  packet_life_selector  96  2 Selector "How packet_life is compared"
  packet_life           98  6 uint     "Packet lifetime: 4.096 us times 2 to this power"
  service_id_high      104  8 hex      "Top 8 bits of the service ID"
  independence         112  2 uint     "1 asks for paths that share as little as possible"
  -                    114  6
  sgid_count           120  8 uint     "Sources in gids"
  dgid_count           128  8 uint     "Destinations in gids"
  service_id_low       136 56 hex      "Low 56 bits of the service ID"
  gids                 192 128 gid count=11 comp=none "The sources, then the destinations"

attr InformInfoRecord class=sa id=0xf3 size=60 "A subscription to events"
  subscriber_gid   0 128 gid  "The subscriber"
  enum           128  16 uint "Tells one subscriber's subscriptions apart"
  -              144  48
  embed InformInfo 192
