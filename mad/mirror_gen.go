// Code generated from spec/ by gen; DO NOT EDIT.

package mad

// MirrorType: What a switch does with the packets that it mirrors.
type MirrorType uint8

const (
	MirrorTypeOff           MirrorType = 0x0
	MirrorTypeNative        MirrorType = 0x2
	MirrorTypeDrop          MirrorType = 0x5
	MirrorTypeEncapsulated  MirrorType = 0x6
	MirrorTypeMirrorAndDrop MirrorType = 0x7
)

func (v MirrorType) String() string { return MirrorTypeEnum.Text(uint64(v)) }

var MirrorTypeEnum = Enum{Name: "MirrorType", Help: "What a switch does with the packets that it mirrors", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "off"},
	{Value: 0x2, Text: "native"},
	{Value: 0x5, Text: "drop"},
	{Value: 0x6, Text: "encapsulated"},
	{Value: 0x7, Text: "mirror-and-drop"},
}}

// MirrorWhen: Which of a port's packets are mirrored.
type MirrorWhen uint8

const (
	MirrorWhenOff            MirrorWhen = 0x0
	MirrorWhenFilter         MirrorWhen = 0x1
	MirrorWhenAlways         MirrorWhen = 0x2
	MirrorWhenInvertedFilter MirrorWhen = 0x3
)

func (v MirrorWhen) String() string { return MirrorWhenEnum.Text(uint64(v)) }

var MirrorWhenEnum = Enum{Name: "MirrorWhen", Help: "Which of a port's packets are mirrored", Flags: false, Values: []EnumValue{
	{Value: 0x0, Text: "off"},
	{Value: 0x1, Text: "filter"},
	{Value: 0x2, Text: "always"},
	{Value: 0x3, Text: "inverted-filter"},
}}

const AttrPortMirrorRoute = 0xff30

var PortMirrorRouteLayout = Layout{
	Name: "PortMirrorRoute", Help: "Where a switch sends mirrored packets", Size: 16,
	Class: ClassSMP, ID: AttrPortMirrorRoute,
	Fields: []Field{
		{Name: "encap_raw_eth_type", Offset: 0, Width: 16, Kind: KindHex, Help: "EtherType of encapsulated copies"},
		{Name: "max_mirror_len", Offset: 20, Width: 12, Kind: KindUint, Help: "Length to cut copies to, in 4-byte words"},
		{Name: "mirror_type", Offset: 32, Width: 3, Kind: KindEnum, Enum: &MirrorTypeEnum, Help: "Kind of mirror"},
		{Name: "bf", Offset: 35, Width: 1, Kind: KindBool, Help: "The vendor's BF flag, which its tool leaves clear"},
		{Name: "native_port", Offset: 56, Width: 8, Kind: KindUint, Help: "Port that native copies leave by"},
		{Name: "encap_vl", Offset: 64, Width: 4, Kind: KindUint, Help: "VL of encapsulated copies"},
		{Name: "encap_lver", Offset: 68, Width: 4, Kind: KindUint, Help: "Link version of encapsulated copies"},
		{Name: "encap_sl", Offset: 72, Width: 4, Kind: KindUint, Help: "SL of encapsulated copies"},
		{Name: "encap_lnh", Offset: 78, Width: 2, Kind: KindUint, Help: "Next header of encapsulated copies"},
		{Name: "encap_dlid", Offset: 80, Width: 16, Kind: KindLID, Help: "Where encapsulated copies go"},
		{Name: "encap_length", Offset: 101, Width: 11, Kind: KindUint, Help: "Packet length of encapsulated copies"},
		{Name: "encap_slid", Offset: 112, Width: 16, Kind: KindLID, Help: "Source LID of encapsulated copies"},
	},
}

// PortMirrorRoute: Where a switch sends mirrored packets.
type PortMirrorRoute []byte

func NewPortMirrorRoute() PortMirrorRoute { return make(PortMirrorRoute, 16) }

func (r PortMirrorRoute) EncapRawEthType() uint16     { return uint16(Bits(r, 0, 16)) }
func (r PortMirrorRoute) SetEncapRawEthType(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r PortMirrorRoute) MaxMirrorLen() uint16        { return uint16(Bits(r, 20, 12)) }
func (r PortMirrorRoute) SetMaxMirrorLen(v uint16)    { SetBits(r, 20, 12, uint64(v)) }
func (r PortMirrorRoute) MirrorType() MirrorType      { return MirrorType(Bits(r, 32, 3)) }
func (r PortMirrorRoute) SetMirrorType(v MirrorType)  { SetBits(r, 32, 3, uint64(v)) }
func (r PortMirrorRoute) Bf() bool                    { return Bits(r, 35, 1) != 0 }
func (r PortMirrorRoute) SetBf(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 35, 1, bit)
}
func (r PortMirrorRoute) NativePort() uint8       { return uint8(Bits(r, 56, 8)) }
func (r PortMirrorRoute) SetNativePort(v uint8)   { SetBits(r, 56, 8, uint64(v)) }
func (r PortMirrorRoute) EncapVL() uint8          { return uint8(Bits(r, 64, 4)) }
func (r PortMirrorRoute) SetEncapVL(v uint8)      { SetBits(r, 64, 4, uint64(v)) }
func (r PortMirrorRoute) EncapLver() uint8        { return uint8(Bits(r, 68, 4)) }
func (r PortMirrorRoute) SetEncapLver(v uint8)    { SetBits(r, 68, 4, uint64(v)) }
func (r PortMirrorRoute) EncapSL() uint8          { return uint8(Bits(r, 72, 4)) }
func (r PortMirrorRoute) SetEncapSL(v uint8)      { SetBits(r, 72, 4, uint64(v)) }
func (r PortMirrorRoute) EncapLnh() uint8         { return uint8(Bits(r, 78, 2)) }
func (r PortMirrorRoute) SetEncapLnh(v uint8)     { SetBits(r, 78, 2, uint64(v)) }
func (r PortMirrorRoute) EncapDLID() uint16       { return uint16(Bits(r, 80, 16)) }
func (r PortMirrorRoute) SetEncapDLID(v uint16)   { SetBits(r, 80, 16, uint64(v)) }
func (r PortMirrorRoute) EncapLength() uint16     { return uint16(Bits(r, 101, 11)) }
func (r PortMirrorRoute) SetEncapLength(v uint16) { SetBits(r, 101, 11, uint64(v)) }
func (r PortMirrorRoute) EncapSLID() uint16       { return uint16(Bits(r, 112, 16)) }
func (r PortMirrorRoute) SetEncapSLID(v uint16)   { SetBits(r, 112, 16, uint64(v)) }

var MirroredPortLayout = Layout{
	Name: "MirroredPort", Help: "What is mirrored of one port", Size: 1,
	Fields: []Field{
		{Name: "tx", Offset: 2, Width: 2, Kind: KindEnum, Enum: &MirrorWhenEnum, Help: "Packets sent; here filter means as received packets are"},
		{Name: "rx", Offset: 6, Width: 2, Kind: KindEnum, Enum: &MirrorWhenEnum, Help: "Packets received"},
	},
}

// MirroredPort: What is mirrored of one port.
type MirroredPort []byte

func NewMirroredPort() MirroredPort { return make(MirroredPort, 1) }

func (r MirroredPort) Tx() MirrorWhen     { return MirrorWhen(Bits(r, 2, 2)) }
func (r MirroredPort) SetTx(v MirrorWhen) { SetBits(r, 2, 2, uint64(v)) }
func (r MirroredPort) Rx() MirrorWhen     { return MirrorWhen(Bits(r, 6, 2)) }
func (r MirroredPort) SetRx(v MirrorWhen) { SetBits(r, 6, 2, uint64(v)) }

const AttrPortMirrorPorts = 0xff32

var PortMirrorPortsLayout = Layout{
	Name: "PortMirrorPorts", Help: "Which ports a switch mirrors", Size: 37,
	Class: ClassSMP, ID: AttrPortMirrorPorts,
	Fields: []Field{
		{Name: "ports", Offset: 0, Width: 8, Kind: KindStruct, Layout: &MirroredPortLayout, Count: 37, Help: "By port number, from 1 to 36"},
	},
}

// PortMirrorPorts: Which ports a switch mirrors.
type PortMirrorPorts []byte

func NewPortMirrorPorts() PortMirrorPorts { return make(PortMirrorPorts, 37) }

func (r PortMirrorPorts) Ports(i int) MirroredPort { return MirroredPort(r[0+i*1:][:1]) }

var MirrorMaskOffsetLayout = Layout{
	Name: "MirrorMaskOffset", Help: "Where in a packet a mirror filter's mask applies", Size: 2,
	Fields: []Field{
		{Name: "b", Offset: 0, Width: 1, Kind: KindBool, Help: "The vendor's B flag"},
		{Name: "offset", Offset: 4, Width: 12, Kind: KindUint, Help: "Offset of the mask"},
	},
}

// MirrorMaskOffset: Where in a packet a mirror filter's mask applies.
type MirrorMaskOffset []byte

func NewMirrorMaskOffset() MirrorMaskOffset { return make(MirrorMaskOffset, 2) }

func (r MirrorMaskOffset) B() bool { return Bits(r, 0, 1) != 0 }
func (r MirrorMaskOffset) SetB(v bool) {
	var bit uint64
	if v {
		bit = 1
	}
	SetBits(r, 0, 1, bit)
}
func (r MirrorMaskOffset) Offset() uint16     { return uint16(Bits(r, 4, 12)) }
func (r MirrorMaskOffset) SetOffset(v uint16) { SetBits(r, 4, 12, uint64(v)) }

const AttrPortMirrorFilter = 0xff31

var PortMirrorFilterLayout = Layout{
	Name: "PortMirrorFilter", Help: "The filter for ports that are mirrored by filter", Size: 32,
	Class: ClassSMP, ID: AttrPortMirrorFilter,
	Fields: []Field{
		{Name: "filters", Offset: 0, Width: 32, Kind: KindHex, Count: 2, Help: "Values to match"},
		{Name: "masks", Offset: 64, Width: 32, Kind: KindHex, Count: 4, Help: "Masks"},
		{Name: "offsets", Offset: 192, Width: 16, Kind: KindStruct, Layout: &MirrorMaskOffsetLayout, Count: 4, Help: "Where each mask applies"},
	},
}

// PortMirrorFilter: The filter for ports that are mirrored by filter.
type PortMirrorFilter []byte

func NewPortMirrorFilter() PortMirrorFilter { return make(PortMirrorFilter, 32) }

func (r PortMirrorFilter) Filters(i int) uint32           { return uint32(Bits(r, 0+i*32, 32)) }
func (r PortMirrorFilter) SetFilters(i int, v uint32)     { SetBits(r, 0+i*32, 32, uint64(v)) }
func (r PortMirrorFilter) Masks(i int) uint32             { return uint32(Bits(r, 64+i*32, 32)) }
func (r PortMirrorFilter) SetMasks(i int, v uint32)       { SetBits(r, 64+i*32, 32, uint64(v)) }
func (r PortMirrorFilter) Offsets(i int) MirrorMaskOffset { return MirrorMaskOffset(r[24+i*2:][:2]) }

const AttrLossyConfig = 0xff80

var LossyConfigLayout = Layout{
	Name: "LossyConfig", Help: "The VLs on which a port ignores flow control", Size: 4,
	Class: ClassSMP, ID: AttrLossyConfig,
	Modifier: ModifierPort,
	Fields: []Field{
		{Name: "ignore_buffer_overrun", Offset: 0, Width: 16, Kind: KindHex, Help: "VLs whose receive buffer may overrun; bit n is VL n"},
		{Name: "ignore_credits", Offset: 16, Width: 16, Kind: KindHex, Help: "VLs that send without credits"},
	},
}

// LossyConfig: The VLs on which a port ignores flow control.
type LossyConfig []byte

func NewLossyConfig() LossyConfig { return make(LossyConfig, 4) }

func (r LossyConfig) IgnoreBufferOverrun() uint16     { return uint16(Bits(r, 0, 16)) }
func (r LossyConfig) SetIgnoreBufferOverrun(v uint16) { SetBits(r, 0, 16, uint64(v)) }
func (r LossyConfig) IgnoreCredits() uint16           { return uint16(Bits(r, 16, 16)) }
func (r LossyConfig) SetIgnoreCredits(v uint16)       { SetBits(r, 16, 16, uint64(v)) }
