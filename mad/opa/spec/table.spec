attr PartitionTable class=smp id=0x16 size=64 modifier=custom "One block of a port's partitions"
  p_keys 0 16 hex count=32 "Partition keys; the top bit marks a full member"

attr LinearForwardingTable class=smp id=0x19 size=64 modifier=custom "One block of a switch's unicast routes"
  ports 0 8 uint count=64 "The port that each LID leaves by; 255 for none"

attr MulticastForwardingTable class=smp id=0x1b size=64 modifier=custom "One block of a switch's multicast routes, for 64 of its ports"
  port_masks 0 64 hex count=8 "The ports that each MLID leaves by; bit 0 is the lowest port"

attr PortGroupForwardingTable class=smp id=0x88 size=64 modifier=custom "One block of a switch's adaptive routes"
  groups 0 8 uint count=64 "The port group that each LID may leave by; 255 for none"

attr PortGroupTable class=smp id=0x89 size=64 modifier=custom "One block of a switch's port groups, for 64 of its ports"
  port_masks 0 64 hex count=8 "The ports of each group; bit 0 is port 1"

attr SLToSC class=smp id=0x17 size=32 "The service channel of each service level"
  scs 0 8 uint count=32 pad=3 "Service channel, by service level"

attr SCToSL class=smp id=0x82 size=32 "The service level of each service channel"
  sls 0 8 uint count=32 pad=3 "Service level, by service channel"

attr SCToSC class=smp id=0x81 size=32 modifier=custom "How service channels change on one way through a switch"
  scs 0 8 uint count=32 pad=3 "Outgoing service channel, by incoming one"

attr SCToVLr class=smp id=0x83 size=32 modifier=port "The virtual lanes that a port receives on"
  vls 0 8 uint count=32 pad=3 "Virtual lane, by service channel"

attr SCToVLt class=smp id=0x84 size=32 modifier=port "The virtual lanes that a port sends on"
  vls 0 8 uint count=32 pad=3 "Virtual lane, by service channel"

attr SCToVLnt class=smp id=0x85 size=32 modifier=port "The virtual lanes that a port's neighbor sends on"
  vls 0 8 uint count=32 pad=3 "Virtual lane, by service channel"

struct VLWeight size=2 "A virtual lane's turn on a link"
  -      0 3
  vl     3 5 uint label=s.VL   "Virtual lane"
  weight 8 8 uint label=Weight "Units of 64 bytes that it may send; 0 skips the entry"

attr VLArbitration class=smp id=0x18 size=256 modifier=custom "A port's low-priority, high-priority or preempting arbitration table"
  entries 0 16 VLWeight count=128 label=Elements "Turns, in order"

attr PreemptionMatrix class=smp id=0x18 size=256 modifier=custom "The last section of VLArbitration"
  preempts 0   32 hex count=32 label=Matrix "The virtual lanes that each one may preempt"
  -     1024 1024

struct BufferLimits size=4 "One virtual lane's share of the far end's buffer"
  dedicated  0 16 uint label=TxDedicatedLimit "Allocation units that are its own"
  shared    16 16 uint label=TxSharedLimit    "Shared allocation units that it may use"

attr BufferControlTable class=smp id=0x8a size=132 modifier=port "How a port divides the far end's buffer"
  -             0 16
  shared_limit 16 16 uint                  label=TxOverallSharedLimit "Allocation units that all lanes share"
  vls          32 32 BufferLimits count=32 label=VL                   "Limits, by virtual lane"
