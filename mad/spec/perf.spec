flags PerfCapability "What a performance agent supports, from its ClassPortInfo"
  8  AllPortSelect
  9  Extended
  10 ExtendedNoIETF
  11 SamplesOnly
  12 XmitWait
  14 RSFECCounters
  15 QP1Dropped

flags PerfCapability2 "More of what a performance agent supports"
  0 PMKey
  1 ExtendedErrors

struct PerfSelect size=4 "The port and the counters that a request is about"
  -               0  8
  port_select     8  8 uint "Port number; 255 for the sum of all"
  counter_select 16 16 hex  "In a Set, the counters to clear"

attr PortCounters class=perf id=0x12 size=44 modifier=select "A port's error and traffic counters, which stick at their maximum"
  embed PerfSelect 0
  symbol_errors                    32 16 uint label=SymbolErrorCounter          "Minor errors on the lanes"
  link_error_recovery              48  8 uint label=LinkErrorRecoveryCounter    "Times that the link retrained and stayed up"
  link_downed                      56  8 uint label=LinkDownedCounter           "Times that the link went down"
  rcv_errors                       64 16 uint label=PortRcvErrors               "Packets received with an error"
  rcv_remote_physical_errors       80 16 uint label=PortRcvRemotePhysicalErrors "Packets that an earlier hop marked as bad"
  rcv_switch_relay_errors          96 16 uint label=PortRcvSwitchRelayErrors    "Packets that the switch could not forward"
  xmit_discards                   112 16 uint label=PortXmitDiscards            "Packets dropped because the port was down or congested"
  xmit_constraint_errors          128  8 uint label=PortXmitConstraintErrors    "Packets not sent because of partition or raw filters"
  rcv_constraint_errors           136  8 uint label=PortRcvConstraintErrors     "Packets refused because of partition or raw filters"
  counter_select2                 144  8 hex                                    "In a Set, more counters to clear"
  local_link_integrity_errors     152  4 uint                                   "Times that physical errors passed their threshold"
  excessive_buffer_overrun_errors 156  4 uint                                   "Times that overruns passed their threshold"
  qp1_dropped                     160 16 uint                                   "General management packets dropped for lack of room"
  vl15_dropped                    176 16 uint                                   "Subnet management packets dropped for lack of room"
  xmit_data                       192 32 uint label=PortXmitData                "Data sent, in units of 4 bytes"
  rcv_data                        224 32 uint label=PortRcvData                 "Data received, in units of 4 bytes"
  xmit_pkts                       256 32 uint label=PortXmitPkts                "Packets sent"
  rcv_pkts                        288 32 uint label=PortRcvPkts                 "Packets received"
  xmit_wait                       320 32 uint label=PortXmitWait                "Ticks spent with data to send and no credit"

attr PortCountersExtended class=perf id=0x1d size=184 modifier=select "A port's 64-bit counters; ClassPortInfo tells which are valid"
  embed PerfSelect 0
  counter_select2                   32 32 hex                                    "In a Set, more counters to clear"
  xmit_data                         64 64 uint label=PortXmitData                "Data sent, in units of 4 bytes"
  rcv_data                         128 64 uint label=PortRcvData                 "Data received, in units of 4 bytes"
  xmit_pkts                        192 64 uint label=PortXmitPkts                "Packets sent"
  rcv_pkts                         256 64 uint label=PortRcvPkts                 "Packets received"
  unicast_xmit_pkts                320 64 uint label=PortUnicastXmitPkts         "Unicast packets sent"
  unicast_rcv_pkts                 384 64 uint label=PortUnicastRcvPkts          "Unicast packets received"
  multicast_xmit_pkts              448 64 uint label=PortMulticastXmitPkts       "Multicast packets sent"
  multicast_rcv_pkts               512 64 uint label=PortMulticastRcvPkts        "Multicast packets received"
  symbol_errors                    576 64 uint label=SymbolErrorCounter          "Minor errors on the lanes"
  link_error_recovery              640 64 uint label=LinkErrorRecoveryCounter    "Times that the link retrained and stayed up"
  link_downed                      704 64 uint label=LinkDownedCounter           "Times that the link went down"
  rcv_errors                       768 64 uint label=PortRcvErrors               "Packets received with an error"
  rcv_remote_physical_errors       832 64 uint label=PortRcvRemotePhysicalErrors "Packets that an earlier hop marked as bad"
  rcv_switch_relay_errors          896 64 uint label=PortRcvSwitchRelayErrors    "Packets that the switch could not forward"
  xmit_discards                    960 64 uint label=PortXmitDiscards            "Packets dropped because the port was down or congested"
  xmit_constraint_errors          1024 64 uint label=PortXmitConstraintErrors    "Packets not sent because of partition or raw filters"
  rcv_constraint_errors           1088 64 uint label=PortRcvConstraintErrors     "Packets refused because of partition or raw filters"
  local_link_integrity_errors     1152 64 uint                                   "Times that physical errors passed their threshold"
  excessive_buffer_overrun_errors 1216 64 uint                                   "Times that overruns passed their threshold"
  vl15_dropped                    1280 64 uint                                   "Subnet management packets dropped for lack of room"
  xmit_wait                       1344 64 uint label=PortXmitWait                "Ticks spent with data to send and no credit"
  qp1_dropped                     1408 64 uint                                   "General management packets dropped for lack of room"
