attr CongestionInfo class=smp id=0x8b size=4 "What a node can do about congestion"
  congestion_info    0 16 hex  label=CongestionInfo      "Bit 0: it can detect credit starvation"
  control_table_cap 16  8 uint label=ControlTableCap     "Blocks in an HFI's control table"
  log_length        24  8 uint label=CongestionLogLength "Events that the log holds"

attr SwitchCongestionSetting class=smp id=0x8d size=76 "When a switch marks packets"
  control_map       0  32 hex   label=ControlMap     "Which of the other fields are valid"
  victim_mask      32 256 bytes label=Victim_Mask    "Ports that mark as victims too; the last bit is port 0"
  credit_mask     288 256 bytes label=Credit_Mask    "Ports that detect credit starvation; the last bit is port 0"
  threshold       544   4 uint  label=Threshold      "How early to mark; 0 is never"
  -               548   4
  packet_size     552   8 uint  label=Packet_Size    "Smaller packets are not marked"
  cs_threshold    560   4 uint  label=CS_Threshold   "How early to starve credits; 0 is never"
  -               564  12
  cs_return_delay 576  16 uint  label=CS_ReturnDelay "Delay in returning credits"
  marking_rate    592  16 uint  label=Marking_Rate   "Packets left unmarked between two marks"

attr SwitchPortCongestionSetting class=smp id=0x8e size=4 modifier=port "When one port of a switch marks packets"
  valid         0  1 bool label=Valid        "The other fields are set"
  control_type  1  1 uint label=Control_Type "0 for congestion control, 1 for credit starvation"
  -             2  2
  threshold     4  4 uint label=Threshold    "How early to mark; 0 is never"
  packet_size   8  8 uint label=Packet_Size  "Smaller packets are not marked"
  cong_parm    16 16 uint label=Marking_Rate "Packets left unmarked between two marks"

struct HFICongestionEntry size=6 "How one service level backs off"
  ccti_increase      0  8 uint label=CCTI_Increase    "Steps up the control table for each notification"
  -                  8  8
  ccti_timer        16 16 uint label=CCTI_Timer       "Time between steps down, in units of 1.024 us"
  trigger_threshold 32  8 uint label=TriggerThreshold "Index at which an event is logged"
  ccti_min          40  8 uint label=CCTI_Min         "Lowest index"

attr HFICongestionSetting class=smp id=0x90 size=198 "How an HFI backs off"
  control_map   0 32 hex label=Control_Map  "The service levels whose entries are valid"
  port_control 32 16 hex label=Port_Control "Bit 0: by service level rather than by queue pair"
  entries      48 48 HFICongestionEntry count=32 label=HFICongestionEntryList "Settings, by service level"

struct InjectionDelay size=2 "One step of an HFI's back-off"
  shift      0  2 uint label=s.CCT_Shift      "Bits that the packet time is shifted right by"
  multiplier 2 14 uint label=s.CCT_Multiplier "What it is then multiplied by"

# A reply with several blocks has ccti_limit once.
attr HFICongestionControlTable class=smp id=0x91 size=130 modifier=custom "One block of an HFI's back-off steps"
  ccti_limit  0 16 uint label=CCTI_Limit "Highest valid index"
  entries    16 16 InjectionDelay count=64 "Steps, by index"

struct SwitchCongestionEvent size=16 "A packet that a switch marked"
  slid        0 32 lid  label=SLID      "Source"
  dlid       32 32 lid  label=DLID      "Destination"
  sc         64  5 uint label=SC        "Service channel"
  -          69 27
  timestamp  96 32 uint label=TimeStamp "When, in units of 1.024 us"

attr SwitchCongestionLog class=smp id=0x8c size=1576 "The packets that a switch marked last"
  log_type            0   8 uint  label=LogType          "1 for a switch"
  congestion_flags    8   8 hex   label=CongestionFlags  "Flags"
  log_events_counter 16  16 uint  label=LogEventsCounter "Events since the last reading"
  current_timestamp  32  32 uint  label=CurrentTimeStamp "Now, in units of 1.024 us"
  port_map           64 256 bytes label=PortMap          "Ports that marked packets; the last bit is port 0"
  events            320 128 SwitchCongestionEvent count=96 label=CongestionEntryList "The first log_events_counter of these are valid"

struct HFICongestionEvent size=16 "A flow that reached its trigger threshold"
  local_qp      0 24 hex  order=little label=Local_QP_CN_Entry         "Local queue pair"
  remote_qp    24 24 hex  order=little label=Remote_QP_Number_CN_Entry "Remote queue pair"
  sl           48  5 uint label=SL_CN_Entry           "Service level"
  service_type 53  3 uint label=Service_Type_CN_Entry "0 RC, 1 UC, 2 RD, 3 UD"
  -            56  8
  remote_lid   64 32 lid  label=Remote_LID_CN_Entry   "Remote LID"
  timestamp    96 32 uint label=TimeStamp_CN_Entry    "When, in units of 1.024 us"

attr HFICongestionLog class=smp id=0x8f size=1548 "The flows that an HFI slowed down last; reading it clears it"
  log_type            0   8 uint label=LogType               "2 for an HFI"
  congestion_flags    8   8 hex  label=CongestionFlags       "Flags"
  threshold_event_counter 16  16 uint label=ThresholdEventCounter "Events since the last reading"
  current_timestamp  32  32 uint label=CurrentTimeStamp      "Now, in units of 1.024 us"
  threshold_congestion_event_map             64  32 hex  order=little label=ThresholdCongestionEventMap "Service levels with events"
  events             96 128 HFICongestionEvent count=96 label=CongestionEntryList "The first threshold_event_counter of these are valid"
