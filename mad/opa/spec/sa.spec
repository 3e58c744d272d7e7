# An Omni-Path SA takes PathRecord in InfiniBand's form, so it is not here.

attr InformInfo class=sa id=0x03 size=40 "A request to start or end a subscription to events"
  gid               0 128 gid  "The port to hear about; zero to use the LID range"
  lid_range_begin 128  32 lid  "First LID to hear about; 0xffffffff for all"
  lid_range_end   160  32 lid  "Last LID to hear about"
  is_generic      192   8 uint "1 for events that the specification defines, 0 for a vendor's"
  subscribe       200   8 uint "1 to subscribe, 0 to unsubscribe"
  type            208  16 hex  "Type of notice; 0xffff for all"
  -               224  16
  trap_number     240  16 uint "Which event, or the vendor's device ID; 0xffff for all"
  qpn             256  24 hex  "Queue pair that reports go to"
  -               280   3
  resp_time_value 283   5 uint "The subscriber's longest response time: 4.096 us times 2 to this power"
  -               288   8
  producer_type   296  24 hex  "Kind of producer, or the vendor's OUI; 0xffffff for all"

attr NodeRecord class=sa id=0x11 size=116 "The SA's record of an end port and its node"
  lid 0 32 lid "Base LID of the port"
  -  32 32
  embed NodeInfo 64
  embed NodeDescription 416

struct LinkDown size=16 "One time that a link went down"
  -                          0 48
  neighbor_link_down_reason 48  8 DownReason "Why, as the far end saw it"
  link_down_reason          56  8 DownReason "Why, as this end saw it"
  time                      64 64 uint       "When, in seconds since 1970; 0 in an unused entry"

attr PortInfoRecord class=sa id=0x12 size=378 "The SA's copy of a port's PortInfo"
  endport_lid  0 32 lid  "LID of the port, or of its switch"
  port_num    32  8 uint "Port number"
  -           40 24
  embed PortInfo 64 comp=none
  link_downs 2000 128 LinkDown count=8 comp=none "The last times that the link went down"

attr SCToSCRecord class=sa id=0x13 size=40 "The SA's copy of an SC-to-SC table"
  lid              0 32 lid  "LID of the switch"
  input_port_num  32  8 uint "Port that packets enter by"
  output_port_num 40  8 uint "Port that they leave by"
  secondary       48  1 bool comp=none "It is of the switch's second set"
  -               49 15
  embed SCToSC 64 comp=none

attr SwitchInfoRecord class=sa id=0x14 size=92 "The SA's copy of a switch's SwitchInfo"
  lid 0 32 lid "LID of the switch"
  -  32 32
  embed SwitchInfo 64

attr LFTRecord class=sa id=0x15 size=72 "The SA's copy of one block of a switch's unicast routes"
  lid        0 32 lid  "LID of the switch"
  -         32 14
  block_num 46 18 uint "Block of 64 LIDs"
  embed LinearForwardingTable 64 comp=none

attr SMInfoRecord class=sa id=0x18 size=34 "A subnet manager that the SA knows"
  lid 0 32 lid "LID of the SM's port"
  -  32 32
  embed SMInfo 64

attr LinkRecord class=sa id=0x20 size=12 "One direction of a cable"
  from_lid   0 32 lid  "LID at the near end"
  from_port 32  8 uint "Port at the near end"
  to_port   40  8 uint "Port at the far end"
  -         48 16
  to_lid    64 32 lid  "LID at the far end"

attr PKeyTableRecord class=sa id=0x33 size=72 "The SA's copy of one block of a port's partitions"
  lid        0 32 lid  "LID of the port, or of its switch"
  block_num 32 16 uint "Block of 32 keys"
  port_num  48  8 uint "Port number"
  -         56  8
  embed PartitionTable 64 comp=none

attr SLToSCRecord class=sa id=0x80 size=40 "The SA's copy of an SL-to-SC table"
  lid 0 32 lid "LID of the port"
  -  32 32
  embed SLToSC 64 comp=none

attr SCToSLRecord class=sa id=0x81 size=40 "The SA's copy of an SC-to-SL table"
  lid 0 32 lid "LID of the port"
  -  32 32
  embed SCToSL 64 comp=none

attr SCToVLntRecord class=sa id=0x82 size=40 "The SA's copy of an SC-to-VLnt table"
  lid       0 32 lid  "LID of the port, or of its switch"
  port_num 32  8 uint "Port number"
  -        40 24
  embed SCToVLnt 64 comp=none

attr SCToVLtRecord class=sa id=0x83 size=40 "The SA's copy of an SC-to-VLt table"
  lid       0 32 lid  "LID of the port, or of its switch"
  port_num 32  8 uint "Port number"
  -        40 24
  embed SCToVLt 64 comp=none

attr SCToVLrRecord class=sa id=0x84 size=40 "The SA's copy of an SC-to-VLr table"
  lid       0 32 lid  "LID of the port, or of its switch"
  port_num 32  8 uint "Port number"
  -        40 24
  embed SCToVLr 64 comp=none

attr CableInfoRecord class=sa id=0x88 size=72 "The SA's copy of part of a cable's memory"
  lid        0 32 lid      "LID of the port, or of its switch"
  port_num  32  8 uint     "Port number"
  length    40  7 uint     "Bytes, less one"
  -         47  1
  address   48 12 uint     "Address of the first byte"
  port_type 60  4 PortType comp=none "What the port is wired to"
  embed CableInfo 64 comp=none

attr InformInfoRecord class=sa id=0xf3 size=48 "A subscription to events"
  subscriber_lid 0 32 lid  "The subscriber"
  enum          32 16 uint "Tells one subscriber's subscriptions apart"
  -             48 16
  embed InformInfo 64
