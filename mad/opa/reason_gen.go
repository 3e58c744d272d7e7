// Code generated from spec/ by gen; DO NOT EDIT.

package opa

import "github.com/ibsh/ibsh/mad"

// OfflineReason: Why a port is offline or disabled.
type OfflineReason uint8

const (
	OfflineReasonNone         OfflineReason = 0x0
	OfflineReasonDisconnected OfflineReason = 0x1
	OfflineReasonNoLocMedia   OfflineReason = 0x2
	OfflineReasonNotInstalled OfflineReason = 0x3
	OfflineReasonChassisConf  OfflineReason = 0x4
	OfflineReasonNoEndToEnd   OfflineReason = 0x6
	OfflineReasonPowerPolicy  OfflineReason = 0x8
	OfflineReasonSpeedPolicy  OfflineReason = 0x9
	OfflineReasonWidthPolicy  OfflineReason = 0xa
	OfflineReasonSwitchMgmt   OfflineReason = 0xc
	OfflineReasonSMADisabled  OfflineReason = 0xd
	OfflineReasonTransient    OfflineReason = 0xf
)

func (v OfflineReason) String() string { return OfflineReasonEnum.Text(uint64(v)) }

var OfflineReasonEnum = mad.Enum{Name: "OfflineReason", Help: "Why a port is offline or disabled", Flags: false, Values: []mad.EnumValue{
	{Value: 0x0, Text: "None"},
	{Value: 0x1, Text: "Disconnected"},
	{Value: 0x2, Text: "No Loc Media"},
	{Value: 0x3, Text: "Not installed"},
	{Value: 0x4, Text: "Chassis Conf"},
	{Value: 0x6, Text: "No End to End"},
	{Value: 0x8, Text: "Power Policy"},
	{Value: 0x9, Text: "Speed Policy"},
	{Value: 0xa, Text: "Width Policy"},
	{Value: 0xc, Text: "Switch Mgmt"},
	{Value: 0xd, Text: "SMA disabled"},
	{Value: 0xf, Text: "Transient"},
}}

// InitReason: Why a port stays in Init.
type InitReason uint8

const (
	InitReasonLinkUp      InitReason = 0x1
	InitReasonFlapping    InitReason = 0x2
	InitReasonOutOfPolicy InitReason = 0x8
	InitReasonQuarantined InitReason = 0x9
	InitReasonInsufficCap InitReason = 0xa
)

func (v InitReason) String() string { return InitReasonEnum.Text(uint64(v)) }

var InitReasonEnum = mad.Enum{Name: "InitReason", Help: "Why a port stays in Init", Flags: false, Values: []mad.EnumValue{
	{Value: 0x1, Text: "LinkUp"},
	{Value: 0x2, Text: "Flapping"},
	{Value: 0x8, Text: "Out of policy"},
	{Value: 0x9, Text: "Quarantined"},
	{Value: 0xa, Text: "Insuffic Cap"},
}}

// DownReason: Why a link last went down.
type DownReason uint8

const (
	DownReasonNone               DownReason = 0x0
	DownReasonRcvError0          DownReason = 0x1
	DownReasonBadPktLen          DownReason = 0x2
	DownReasonPktTooLong         DownReason = 0x3
	DownReasonPktTooShort        DownReason = 0x4
	DownReasonBadSlid            DownReason = 0x5
	DownReasonBadDlid            DownReason = 0x6
	DownReasonBadL2              DownReason = 0x7
	DownReasonBadSC              DownReason = 0x8
	DownReasonRcvError8          DownReason = 0x9
	DownReasonBadMidTail         DownReason = 0xa
	DownReasonRcvError10         DownReason = 0xb
	DownReasonPreemptError       DownReason = 0xc
	DownReasonPreemptVL15        DownReason = 0xd
	DownReasonBadVLMarker        DownReason = 0xe
	DownReasonRcvError14         DownReason = 0xf
	DownReasonRcvError15         DownReason = 0x10
	DownReasonBadHeadDist        DownReason = 0x11
	DownReasonBadTailDist        DownReason = 0x12
	DownReasonBadCtrlDist        DownReason = 0x13
	DownReasonBadCredAck         DownReason = 0x14
	DownReasonUnsupVLMrkr        DownReason = 0x15
	DownReasonBadPreempt         DownReason = 0x16
	DownReasonBadCtrlFlit        DownReason = 0x17
	DownReasonExcMCLimit         DownReason = 0x18
	DownReasonRcvError24         DownReason = 0x19
	DownReasonRcvError25         DownReason = 0x1a
	DownReasonRcvError26         DownReason = 0x1b
	DownReasonRcvError27         DownReason = 0x1c
	DownReasonRcvError28         DownReason = 0x1d
	DownReasonRcvError29         DownReason = 0x1e
	DownReasonRcvError30         DownReason = 0x1f
	DownReasonExcBufOVR          DownReason = 0x20
	DownReasonUnknown            DownReason = 0x21
	DownReasonReboot             DownReason = 0x23
	DownReasonNeighUnknown       DownReason = 0x24
	DownReasonFMBounce           DownReason = 0x27
	DownReasonSpeedPolicy        DownReason = 0x28
	DownReasonWidthPolicy        DownReason = 0x29
	DownReasonDisconnected       DownReason = 0x31
	DownReasonNoLocMedia         DownReason = 0x32
	DownReasonNotInstalled       DownReason = 0x33
	DownReasonChassisConf        DownReason = 0x34
	DownReasonNoEndToEnd         DownReason = 0x36
	DownReasonPowerPolicy        DownReason = 0x38
	DownReasonOfflineSpeedPolicy DownReason = 0x39
	DownReasonOfflineWidthPolicy DownReason = 0x3a
	DownReasonSwitchMgmt         DownReason = 0x3c
	DownReasonSMADisabled        DownReason = 0x3d
	DownReasonTransient          DownReason = 0x3f
)

func (v DownReason) String() string { return DownReasonEnum.Text(uint64(v)) }

var DownReasonEnum = mad.Enum{Name: "DownReason", Help: "Why a link last went down", Flags: false, Values: []mad.EnumValue{
	{Value: 0x0, Text: "None"},
	{Value: 0x1, Text: "Rcv Error 0"},
	{Value: 0x2, Text: "Bad Pkt Len"},
	{Value: 0x3, Text: "Pkt Too Long"},
	{Value: 0x4, Text: "Pkt Too Short"},
	{Value: 0x5, Text: "Bad slid"},
	{Value: 0x6, Text: "Bad dlid"},
	{Value: 0x7, Text: "Bad L2"},
	{Value: 0x8, Text: "Bad SC"},
	{Value: 0x9, Text: "Rcv Error 8"},
	{Value: 0xa, Text: "Bad Mid Tail"},
	{Value: 0xb, Text: "Rcv Error 10"},
	{Value: 0xc, Text: "Preempt Error"},
	{Value: 0xd, Text: "Preempt VL15"},
	{Value: 0xe, Text: "Bad VL Marker"},
	{Value: 0xf, Text: "Rcv Error 14"},
	{Value: 0x10, Text: "Rcv Error 15"},
	{Value: 0x11, Text: "Bad Head Dist"},
	{Value: 0x12, Text: "Bad Tail Dist"},
	{Value: 0x13, Text: "Bad Ctrl Dist"},
	{Value: 0x14, Text: "Bad Cred Ack"},
	{Value: 0x15, Text: "Unsup VL Mrkr"},
	{Value: 0x16, Text: "Bad Preempt"},
	{Value: 0x17, Text: "Bad Ctrl Flit"},
	{Value: 0x18, Text: "Exc MC Limit"},
	{Value: 0x19, Text: "Rcv Error 24"},
	{Value: 0x1a, Text: "Rcv Error 25"},
	{Value: 0x1b, Text: "Rcv Error 26"},
	{Value: 0x1c, Text: "Rcv Error 27"},
	{Value: 0x1d, Text: "Rcv Error 28"},
	{Value: 0x1e, Text: "Rcv Error 29"},
	{Value: 0x1f, Text: "Rcv Error 30"},
	{Value: 0x20, Text: "Exc Buf OVR"},
	{Value: 0x21, Text: "Unknown"},
	{Value: 0x23, Text: "Reboot"},
	{Value: 0x24, Text: "Neigh Unknown"},
	{Value: 0x27, Text: "FM Bounce"},
	{Value: 0x28, Text: "Speed Policy"},
	{Value: 0x29, Text: "Width Policy"},
	{Value: 0x31, Text: "Disconnected"},
	{Value: 0x32, Text: "No Loc Media"},
	{Value: 0x33, Text: "Not Installed"},
	{Value: 0x34, Text: "Chassis Conf"},
	{Value: 0x36, Text: "No End to End"},
	{Value: 0x38, Text: "Power Policy"},
	{Value: 0x39, Text: "Speed Policy"},
	{Value: 0x3a, Text: "Width_Policy"},
	{Value: 0x3c, Text: "Switch Mgmt"},
	{Value: 0x3d, Text: "SMA Disabled"},
	{Value: 0x3f, Text: "Transient"},
}}
