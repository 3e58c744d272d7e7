enum Selector "How the SA compares a requested MTU, rate or lifetime"
  0 Greater "greater"
  1 Less    "less"
  2 Exactly "exactly"
  3 Best    "best"

enum Rate "Rate of a path, in Gb/s"
  2  2p5 "2.5"
  3  10
  4  30
  5  5
  6  20
  7  40
  8  60
  9  80
  10 120
  11 14
  12 56
  13 112
  14 168
  15 25
  16 100
  17 200
  18 300
  19 28
  20 50
  21 400
  22 600
  23 800
  24 1200

attr NodeRecord class=sa id=0x11 size=108 "The SA's record of an end port and its node"
  lid 0 16 lid "Base LID of the port"
  -  16 16
  embed NodeInfo 32
  embed NodeDescription 352

attr PortInfoRecord class=sa id=0x12 size=68 "The SA's copy of a port's PortInfo"
  endport_lid  0 16 lid  "LID of the port, or of its switch"
  port_num    16  8 uint "Port number"
  options     24  8 hex  "0x80: the requester understands extended speeds"
  embed PortInfo 32

attr LinkRecord class=sa id=0x20 size=8 "One direction of a cable"
  from_lid   0 16 lid  "LID at the near end"
  from_port 16  8 uint "Port at the near end"
  to_port   24  8 uint "Port at the far end"
  to_lid    32 16 lid  "LID at the far end"
  -         48 16

attr PathRecord class=sa id=0x35 size=64 "How one port reaches another"
  service_id            0  64 hex comp=0-1 "Service that the path is for"
  dgid                 64 128 gid      "Destination GID"
  sgid                192 128 gid      "Source GID"
  dlid                320  16 lid      "Destination LID"
  slid                336  16 lid      "Source LID"
  raw_traffic         352   1 bool     "The path is for raw packets"
  -                   353   3
  flow_label          356  20 hex      "Flow label"
  hop_limit           376   8 uint     "Routers that a packet may cross"
  tclass              384   8 uint     "Traffic class"
  reversible          392   1 bool     "The path works in both directions"
  numb_path           393   7 uint     "In a query, the most paths wanted for each pair"
  p_key               400  16 hex      "Partition"
  qos_class           416  12 uint     "QoS class"
  sl                  428   4 uint     "Service level"
  mtu_selector        432   2 Selector "How mtu is compared"
  mtu                 434   6 MTU      "MTU"
  rate_selector       440   2 Selector "How rate is compared"
  rate                442   6 Rate     "Rate"
  packet_life_selector 448  2 Selector "How packet_life is compared"
  packet_life         450   6 uint     "Packet lifetime: 4.096 us times 2 to this power"
  preference          456   8 uint     "Lower is better"
  -                   464  48
