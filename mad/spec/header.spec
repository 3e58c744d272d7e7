enum Class "Management class"
  0x01 SMP
  0x03 SA
  0x04 Perf
  0x09 MellanoxIS3
  0x0a Mellanox
  0x21 CC
  0x81 DirectedSMP

enum Method "What a MAD asks or answers"
  0x01 Get
  0x02 Set
  0x03 Send
  0x05 Trap
  0x06 Report
  0x07 TrapRepress
  0x12 GetTable
  0x13 GetTraceTable
  0x14 GetMulti
  0x15 Delete
  0x81 GetResp
  0x86 ReportResp
  0x92 GetTableResp
  0x94 GetMultiResp
  0x95 DeleteResp

struct MAD size=24 "A management datagram, seen through the header that all classes share"
  base_version     0  8 uint   "1 on InfiniBand, 0x80 on Omni-Path"
  class            8  8 Class  "Management class"
  class_version   16  8 uint   "Version of the class"
  method          24  8 Method "Method"
  status_word     32 16 hex    "Status, with a directed route's direction bit"
  class_specific  48 16 hex    "Hop pointer and count in a directed route"
  tid             64 64 hex    "Transaction ID"
  attribute_id   128 16 hex    "Attribute"
  -              144 16
  modifier       160 32 hex    "Attribute modifier"

struct SMP size=32 "The start of a subnet management packet"
  embed MAD   0
  m_key     192 64 secret "Management key"

struct DirectedSMP size=256 "A directed-route subnet management packet"
  -               0  48
  hop_pointer    48   8 uint   "Current hop"
  hop_count      56   8 uint   "Hops in the route"
  -              64 128
  m_key         192  64 secret "Management key"
  dr_slid       256  16 lid    "Where the directed part starts"
  dr_dlid       272  16 lid    "Where the packet goes after the directed part"
  -             288 224
  data          512 512 bytes  "The attribute"
  initial_path 1024 512 bytes  "Port to leave by at each hop, from index 1"
  return_path  1536 512 bytes  "Port entered by at each hop"

struct SAHeader size=56 "The start of a subnet administration MAD"
  embed MAD          0
  rmpp_version     192  8 uint   "1 when RMPP is in use"
  rmpp_type        200  8 uint   "1 for data"
  rmpp_resp_time   208  5 uint   "Response time"
  rmpp_flags       213  3 hex    "Active 1, first 2, last 4"
  rmpp_status      216  8 uint   "RMPP status"
  segment_number   224 32 uint   "Segment"
  payload_length   256 32 uint   "Data bytes, plus 20 for each segment"
  sm_key           288 64 secret "Key of a trusted requester"
  attribute_offset 352 16 uint   "Distance between records, in units of 8 bytes"
  -                368 16
  component_mask   384 64 hex    "The fields that the request sets"

attr ClassPortInfo class=gmp id=0x01 size=72 "What a general service supports, and where it redirects"
  base_version       0   8 uint "MAD base version"
  class_version      8   8 uint "Class version"
  capability_mask   16  16 hex  "Capabilities, by class"
  capability_mask2  32  27 hex  "More capabilities, by class"
  resp_time_value   59   5 uint "Longest response time: 4.096 us times 2 to this power"
  redirect_gid      64 128 gid  "GID to use instead"
  redirect_tc      192   8 uint "Traffic class to use instead"
  redirect_sl      200   4 uint "Service level to use instead"
  redirect_fl      204  20 hex  "Flow label to use instead"
  redirect_lid     224  16 lid  "LID to use instead"
  redirect_p_key   240  16 hex  "P_Key to use instead"
  -                256   8
  redirect_qp      264  24 hex  "Queue pair to use instead"
  redirect_q_key   288  32 hex  "Q_Key to use instead"
  trap_gid         320 128 gid  "Where traps go"
  trap_tc          448   8 uint "Traffic class of traps"
  trap_sl          456   4 uint "Service level of traps"
  trap_fl          460  20 hex  "Flow label of traps"
  trap_lid         480  16 lid  "LID that traps go to"
  trap_p_key       496  16 hex  "P_Key of traps"
  trap_hl          512   8 uint "Hop limit of traps"
  trap_qp          520  24 hex  "Queue pair that traps go to"
  trap_q_key       544  32 hex  "Q_Key of traps"
