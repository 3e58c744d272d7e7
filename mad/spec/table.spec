attr GUIDInfo class=smp id=0x14 size=64 modifier=custom "One block of a port's GUIDs"
  guids 0 64 guid count=8 comp=0-7 "The port's own GUID, then its aliases; 0 for none"

attr PKeyTable class=smp id=0x16 size=64 modifier=custom "One block of a port's partitions"
  p_keys 0 16 hex count=32 "Partition keys; the top bit marks a full member"

attr SLToVLTable class=smp id=0x17 size=8 modifier=custom "The virtual lane of each service level, for one way through a node"
  vls 0 4 uint count=16 "Virtual lane, by service level; 15 drops the packet"

struct VLWeight size=2 "A virtual lane's turn on a link"
  -      0 4
  vl     4 4 uint "Virtual lane"
  weight 8 8 uint "Units of 64 bytes that it may send; 0 skips the entry"

attr VLArbitrationTable class=smp id=0x18 size=64 modifier=custom "One block of a port's arbitration table: 1 and 2 are low priority, 3 and 4 high"
  entries 0 16 VLWeight count=32 "Turns, in order"

attr MulticastForwardingTable class=smp id=0x1b size=64 modifier=custom "One block of a switch's multicast routes, for 16 of its ports"
  port_masks 0 16 hex count=32 "The ports that each MLID leaves by; bit 0 is the lowest port"
