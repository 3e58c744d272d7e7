enum SMState "State of a subnet manager"
  0 NotActive
  1 Discovering
  2 Standby
  3 Master

attr SMInfo class=smp id=0x20 size=21 "A subnet manager's identity and state"
  guid        0 64 guid    "GUID of the SM's port"
  sm_key     64 64 secret  "Key that the SMs of a subnet share"
  act_count 128 32 uint    "Goes up while the SM works"
  priority  160  4 uint    "The highest becomes master"
  sm_state  164  4 SMState "State"

attr LedInfo class=smp id=0x31 size=4 "A node's locator light"
  led_mask 0  1 bool "The light is on"
  -        1 31

enum FECMode "Forward error correction in use"
  0 None
  1 FireCode
  2 RS
  3 LowLatencyRS
  4 RS2

attr PortInfoExtended class=smp id=0x33 size=22 modifier=port "A port's forward error correction"
  capability_mask          0 32 hex     "Bit 0: the FEC fields are valid"
  fec_mode_active         32 16 FECMode "Mode in use"
  fdr_fec_mode_supported  48 16 hex     "Modes possible at FDR"
  fdr_fec_mode_enabled    64 16 hex     "Modes allowed at FDR"
  edr_fec_mode_supported  80 16 hex     "Modes possible at EDR"
  edr_fec_mode_enabled    96 16 hex     "Modes allowed at EDR"
  hdr_fec_mode_supported 112 16 hex     "Modes possible at HDR"
  hdr_fec_mode_enabled   128 16 hex     "Modes allowed at HDR"
  ndr_fec_mode_supported 144 16 hex     "Modes possible at NDR"
  ndr_fec_mode_enabled   160 16 hex     "Modes allowed at NDR"

attr Notice class=gmp id=0x02 size=80 "An event, as a trap or a report carries it"
  is_generic      0   1 bool  "The specification defines the event, not a vendor"
  type            1   7 uint  "0 fatal, 1 urgent, 2 security, 3 subnet management, 4 informational"
  producer_type   8  24 uint  "1 CA, 2 switch, 3 router, 4 class manager; or the vendor's OUI"
  trap_number    32  16 uint  "Which event; or the vendor's device ID"
  issuer_lid     48  16 lid   "LID of the port that raised it"
  toggle         64   1 bool  "Flips when a queued notice is cleared"
  count          65  15 uint  "Notices queued"
  data_details   80 432 bytes "Details, by trap number; traps 64 to 67 have a GID at byte 6"
  issuer_gid    512 128 gid   "GID of the port that raised it"

attr InformInfo class=sa id=0x03 size=36 "A request to start or end a subscription to events"
  gid               0 128 gid  "The port to hear about; zero to use the LID range"
  lid_range_begin 128  16 lid  "First LID to hear about; 0xffff for all"
  lid_range_end   144  16 lid  "Last LID to hear about"
  -               160  16
  is_generic      176   8 uint "1 for events that the specification defines, 0 for a vendor's"
  subscribe       184   8 uint "1 to subscribe, 0 to unsubscribe"
  type            192  16 hex  "Type of notice; 0xffff for all"
  trap_number     208  16 uint "Which event, or the vendor's device ID; 0xffff for all"
  qpn             224  24 hex  "Queue pair that reports go to"
  -               248   3
  resp_time_value 251   5 uint "The subscriber's longest response time: 4.096 us times 2 to this power"
  -               256   8
  producer_type   264  24 hex  "Kind of producer, or the vendor's OUI; 0xffffff for all"
