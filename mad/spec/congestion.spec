attr CongestionInfo class=cc id=0x11 size=4 "What congestion control a node has"
  congestion_info    0 16 hex  "Bit 0: the switch can starve a port of credits"
  control_table_cap 16  8 uint "Blocks of 64 entries in the congestion control table"
  -                 24  8

attr CongestionKeyInfo class=cc id=0x12 size=14 "The key that guards a node's congestion control"
  cc_key               0 64 secret "Congestion control key"
  cc_key_protect_bit  64  1 bool   "A Get needs the key too"
  -                   65 15
  cc_key_lease_period 80 16 uint   "Seconds that protection lasts after a violation"
  cc_key_violations   96 16 uint   "MADs with a wrong key"

enum CongestionLogType "Whose congestion log it is"
  1 Switch
  2 CA

struct CongestionLogHead size=2 "What both forms of CongestionLog start with"
  log_type         0 8 CongestionLogType "Whose log it is"
  congestion_flags 8 8 hex               "Bit 0: the key's lease timer is running"

struct SwitchCongestionEvent size=12 "A packet that a switch marked as congested"
  slid       0 16 lid  "Source LID"
  dlid      16 16 lid  "Destination LID"
  sl        32  4 uint "Service level"
  -         36 28
  timestamp 64 32 uint "When, in units of 1.024 us"

attr SwitchCongestionLog class=cc id=0x13 size=220 "A switch's latest congestion events"
  embed CongestionLogHead 0
  log_events_counter  16  16 uint  "Events since the log was last read"
  current_timestamp   32  32 uint  "Now, in units of 1.024 us"
  port_map            64 256 bytes "The ports that marked packets; the last bit is port 0"
  events             320  96 SwitchCongestionEvent count=15 "The events"

struct CACongestionEvent size=16 "A flow that an adapter slowed past its threshold"
  local_qp      0 24 hex  "Local queue pair"
  sl           24  4 uint "Service level"
  service_type 28  4 uint "Transport service"
  remote_qp    32 24 hex  "Remote queue pair"
  -            56  8
  local_lid    64 16 lid  "Local LID"
  remote_lid   80 16 lid  "Remote LID"
  timestamp    96 32 uint "When, in units of 1.024 us"

attr CACongestionLog class=cc id=0x13 size=220 "An adapter's latest congestion events"
  embed CongestionLogHead 0
  threshold_event_counter        16  16 uint "Events since the log was last read"
  threshold_congestion_event_map 32  16 hex  "The service levels that had events"
  -                              48  16
  current_timestamp              64  32 uint "Now, in units of 1.024 us"
  events                         96 128 CACongestionEvent count=13 "The events"

attr SwitchCongestionSetting class=cc id=0x14 size=76 "When a switch marks packets as congested"
  control_map       0  32 hex   "The fields that are valid"
  victim_mask      32 256 bytes "Ports that mark even when congestion comes from further on; the last bit is port 0"
  credit_mask     288 256 bytes "Ports that may be starved of credits"
  threshold       544   4 uint  "0 never marks, 15 marks soonest"
  -               548   4
  packet_size     552   8 uint  "Smaller packets are not marked, in units of 64 bytes"
  cs_threshold    560   4 uint  "0 never starves, 15 starves soonest"
  -               564  12
  cs_return_delay 576  16 hex   "Delay in returning credits, as shift and multiplier"
  marking_rate    592  16 uint  "Packets between two marks"

struct PortCongestionSetting size=4 "When one switch port marks packets or withholds credits"
  valid         0  1 bool "The entry is in use"
  control_type  1  1 uint "0 marking, 1 credit starvation"
  -             2  2
  threshold     4  4 uint "0 never acts, 15 acts soonest"
  packet_size   8  8 uint "Smaller packets are not marked, in units of 64 bytes"
  cong_parm    16 16 uint "Marking rate, or delay in returning credits"

attr SwitchPortCongestionSetting class=cc id=0x15 size=192 modifier=custom "One block of a switch's congestion settings by port"
  ports 0 32 PortCongestionSetting count=48 "The settings, by port"

struct CACongestionEntry size=8 "How an adapter slows down one service level"
  ccti_timer         0 16 uint "Time between two steps back up, in units of 1.024 us"
  ccti_increase     16  8 uint "Steps down the table for each notification"
  trigger_threshold 24  8 uint "Table index at which an event is logged"
  ccti_min          32  8 uint "Lowest table index"
  -                 40 24

attr CACongestionSetting class=cc id=0x16 size=132 "How an adapter answers congestion notifications"
  port_control  0 16 hex "Bit 0: control is by service level, not by queue pair"
  control_map  16 16 hex "The entries that are valid"
  entries      32 64 CACongestionEntry count=16 "The settings, by service level"

struct CongestionDelay size=2 "A delay between packets"
  shift      0  2 uint "Shift of the delay"
  multiplier 2 14 uint "Multiplier of the delay"

attr CongestionControlTable class=cc id=0x17 size=132 modifier=custom "One block of the delays by which an adapter slows down"
  ccti_limit  0 16 uint "Highest valid index"
  -          16 16
  entries    32 16 CongestionDelay count=64 "The delays, by index"

attr CongestionTimestamp class=cc id=0x18 size=4 "The clock of a node's congestion log"
  timestamp 0 32 uint "Now, in units of 1.024 us"
