attr PortSamplesControl class=perf id=0x10 size=80 modifier=select "What a port can sample, and the sample in progress"
  op_code                    0  8 hex  "Opcodes that the opcode counters count"
  port_select                8  8 uint "Port number"
  tick                      16  8 uint "A tick lasts this many link transfer periods, plus one"
  -                         24  5
  counter_width             29  3 uint "Sample counters have 16 bits, plus 4 times this"
  -                         32  2
  counter_mask0             34  3 hex  "What sample counter 0 can count"
  counter_masks1to9         37 27 hex  "The same for counters 1 to 9"
  -                         64  1
  counter_masks10to14       65 15 hex  "The same for counters 10 to 14"
  sample_mechanisms         80  8 uint "Independent samplers, less one"
  -                         88  6
  sample_status             94  2 uint "0 done, 1 about to start, 2 running"
  option_mask               96 64 hex  "Optional counters that the port has"
  vendor_mask              160 64 hex  "Vendor's counters that the port has"
  sample_start             224 32 uint "Ticks until the sample starts"
  sample_interval          256 32 uint "Ticks that the sample lasts"
  tag                      288 16 hex  "Marks the sample as its requester's"
  counter_selects          304 16 hex count=15 "What each sample counter counts"
  -                        544 32
  samples_only_option_mask 576 64 hex  "Optional counters that only samples have"

attr PortSamplesResult class=perf id=0x11 size=64 "The result of a node's last sample"
  tag            0 16 hex  "The tag that the sample was started with"
  -             16 14
  sample_status 30  2 uint "0 done, 1 about to start, 2 running"
  counters      32 32 uint count=15 "The sample counters"

attr PortRcvErrorDetails class=perf id=0x15 size=16 modifier=select "Why a port refused packets"
  embed PerfSelect 0
  local_physical_errors    32 16 uint "Packets damaged on this link"
  malformed_packet_errors  48 16 uint "Packets with a bad version, length or VL"
  buffer_overrun_errors    64 16 uint "Packets that found no room"
  dlid_mapping_errors      80 16 uint "Packets to a LID with no route"
  vl_mapping_errors        96 16 uint "Packets whose SL maps to no usable VL"
  looping_errors          112 16 uint "Packets routed back out of the port that they came in by"

attr PortXmitDiscardDetails class=perf id=0x16 size=12 modifier=select "Why a port dropped packets that it was to send"
  embed PerfSelect 0
  inactive_discards              32 16 uint "The port was not active"
  neighbor_mtu_discards          48 16 uint "The packet was larger than the link's MTU"
  sw_lifetime_limit_discards     64 16 uint "The packet was too long in the switch"
  sw_hoq_lifetime_limit_discards 80 16 uint "The packet was too long at the head of its queue"

attr PortOpRcvCounters class=perf id=0x17 size=12 modifier=select "Traffic received with the opcodes that PortSamplesControl selects"
  embed PerfSelect 0
  op_rcv_pkts 32 32 uint "Packets"
  op_rcv_data 64 32 uint "Data, in units of 4 bytes"

attr PortFlowCtlCounters class=perf id=0x18 size=12 modifier=select "A port's flow control packets"
  embed PerfSelect 0
  xmit_flow_pkts 32 32 uint "Sent"
  rcv_flow_pkts  64 32 uint "Received"

attr PortVLOpPackets class=perf id=0x19 size=36 modifier=select "Packets received with the selected opcodes"
  embed PerfSelect 0
  op_packets 32 16 uint count=16 "Packets, by virtual lane"

attr PortVLOpData class=perf id=0x1a size=68 modifier=select "Data received with the selected opcodes"
  embed PerfSelect 0
  op_data 32 32 uint count=16 "Units of 4 bytes, by virtual lane"

attr PortVLXmitFlowCtlUpdateErrors class=perf id=0x1b size=8 modifier=select "Flow control updates that did not come in time"
  embed PerfSelect 0
  update_errors 32 2 uint count=16 "Errors, by virtual lane"

attr PortVLXmitWaitCounters class=perf id=0x1c size=36 modifier=select "Time that a port had data to send and no credit"
  embed PerfSelect 0
  xmit_wait 32 16 uint count=16 "Ticks, by virtual lane"

struct ExtendedSpeedsHead size=20 "What both forms of PortExtendedSpeedsCounters start with"
  -                    0  8
  port_select          8  8 uint "Port number"
  -                   16 48
  counter_select      64 64 hex  "In a Set, the counters to clear"
  sync_header_errors 128 16 uint "Blocks with a bad sync header"
  unknown_blocks     144 16 uint "Blocks of an unknown type"

attr PortExtendedSpeedsCounters class=perf id=0x1f size=140 modifier=select "Lane errors at FDR and above, without Reed-Solomon FEC"
  embed ExtendedSpeedsHead 0
  error_detections         160 16 uint count=12 "Errors found, by lane"
  fec_correctable_blocks   352 32 uint count=12 "Blocks that FEC mended, by lane"
  fec_uncorrectable_blocks 736 32 uint count=12 "Blocks that FEC could not mend, by lane"

attr PortExtendedSpeedsCountersRSFEC class=perf id=0x1f size=152 modifier=select "Lane errors at FDR and above, with Reed-Solomon FEC"
  embed ExtendedSpeedsHead 0
  -                              160 192
  fec_correctable_symbols        352  32 uint count=12 "Symbols that FEC mended, by lane"
  -                              736 384
  port_fec_correctable_blocks   1120  32 uint "Blocks that FEC mended"
  port_fec_uncorrectable_blocks 1152  32 uint "Blocks that FEC could not mend"
  port_fec_corrected_symbols    1184  32 uint "Symbols that FEC mended"

attr SwPortVLCongestion class=perf id=0x30 size=36 modifier=select "Packets that a switch port dropped because of congestion"
  embed PerfSelect 0
  congestion 32 16 uint count=16 "Packets, by virtual lane"

attr PortRcvConCtrl class=perf id=0x31 size=12 modifier=select "Congestion notifications that a port received"
  embed PerfSelect 0
  rcv_fecn 32 32 uint "Packets marked on their way here"
  rcv_becn 64 32 uint "Packets that ask this port to slow down"

attr PortSLRcvFECN class=perf id=0x32 size=68 modifier=select "Packets received with a forward congestion mark"
  embed PerfSelect 0
  rcv_fecn 32 32 uint count=16 "Packets, by service level"

attr PortSLRcvBECN class=perf id=0x33 size=68 modifier=select "Packets received with a backward congestion mark"
  embed PerfSelect 0
  rcv_becn 32 32 uint count=16 "Packets, by service level"

attr PortXmitConCtrl class=perf id=0x34 size=8 modifier=select "Time that a port was congested"
  embed PerfSelect 0
  xmit_time_cong 32 32 uint "Ticks"

attr PortVLXmitTimeCong class=perf id=0x35 size=64 modifier=select "Time that each of a port's data lanes was congested"
  embed PerfSelect 0
  xmit_time_cong 32 32 uint count=15 "Ticks, by virtual lane"

attr PortXmitDataSL class=perf id=0x36 size=68 modifier=select "Data sent at each service level"
  embed PerfSelect 0
  xmit_data 32 32 uint count=16 "Units of 4 bytes, by service level"

attr PortRcvDataSL class=perf id=0x37 size=68 modifier=select "Data received at each service level"
  embed PerfSelect 0
  rcv_data 32 32 uint count=16 "Units of 4 bytes, by service level"
