# The texts are the vendor's, which its tools print.

enum OfflineReason "Why a port is offline or disabled"
  0  None
  1  Disconnected
  2  NoLocMedia "No Loc Media"
  3  NotInstalled "Not installed"
  4  ChassisConf "Chassis Conf"
  6  NoEndToEnd "No End to End"
  8  PowerPolicy "Power Policy"
  9  SpeedPolicy "Speed Policy"
  10 WidthPolicy "Width Policy"
  12 SwitchMgmt "Switch Mgmt"
  13 SMADisabled "SMA disabled"
  15 Transient

enum InitReason "Why a port stays in Init"
  1  LinkUp
  2  Flapping
  8  OutOfPolicy "Out of policy"
  9  Quarantined
  10 InsufficCap "Insuffic Cap"

enum DownReason "Why a link last went down"
  0  None
  1  RcvError0 "Rcv Error 0"
  2  BadPktLen "Bad Pkt Len"
  3  PktTooLong "Pkt Too Long"
  4  PktTooShort "Pkt Too Short"
  5  BadSlid "Bad slid"
  6  BadDlid "Bad dlid"
  7  BadL2 "Bad L2"
  8  BadSC "Bad SC"
  9  RcvError8 "Rcv Error 8"
  10 BadMidTail "Bad Mid Tail"
  11 RcvError10 "Rcv Error 10"
  12 PreemptError "Preempt Error"
  13 PreemptVL15 "Preempt VL15"
  14 BadVLMarker "Bad VL Marker"
  15 RcvError14 "Rcv Error 14"
  16 RcvError15 "Rcv Error 15"
  17 BadHeadDist "Bad Head Dist"
  18 BadTailDist "Bad Tail Dist"
  19 BadCtrlDist "Bad Ctrl Dist"
  20 BadCredAck "Bad Cred Ack"
  21 UnsupVLMrkr "Unsup VL Mrkr"
  22 BadPreempt "Bad Preempt"
  23 BadCtrlFlit "Bad Ctrl Flit"
  24 ExcMCLimit "Exc MC Limit"
  25 RcvError24 "Rcv Error 24"
  26 RcvError25 "Rcv Error 25"
  27 RcvError26 "Rcv Error 26"
  28 RcvError27 "Rcv Error 27"
  29 RcvError28 "Rcv Error 28"
  30 RcvError29 "Rcv Error 29"
  31 RcvError30 "Rcv Error 30"
  32 ExcBufOVR "Exc Buf OVR"
  33 Unknown
  35 Reboot
  36 NeighUnknown "Neigh Unknown"
  39 FMBounce "FM Bounce"
  40 SpeedPolicy "Speed Policy"
  41 WidthPolicy "Width Policy"
  49 Disconnected
  50 NoLocMedia "No Loc Media"
  51 NotInstalled "Not Installed"
  52 ChassisConf "Chassis Conf"
  54 NoEndToEnd "No End to End"
  56 PowerPolicy "Power Policy"
  57 OfflineSpeedPolicy "Speed Policy"
  58 OfflineWidthPolicy "Width_Policy"
  60 SwitchMgmt "Switch Mgmt"
  61 SMADisabled "SMA Disabled"
  63 Transient
