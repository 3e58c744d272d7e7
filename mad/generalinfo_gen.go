// Code generated from spec/ by gen; DO NOT EDIT.

package mad

const AttrGeneralInfo = 0x17

var GeneralInfoLayout = Layout{
	Name: "GeneralInfo", Help: "A Mellanox device's hardware, firmware and uptime", Size: 128,
	Class: ClassMellanox, ID: AttrGeneralInfo,
	Fields: []Field{
		{Name: "hw_revision", Offset: 0, Width: 16, Kind: KindHex, Help: "Hardware revision"},
		{Name: "device_id", Offset: 16, Width: 16, Kind: KindHex, Help: "Device ID"},
		{Name: "uptime", Offset: 224, Width: 32, Kind: KindUint, Help: "Seconds since the device started"},
		{Name: "fw_major", Offset: 264, Width: 8, Kind: KindUint, Help: "Firmware version, on old devices"},
		{Name: "fw_minor", Offset: 272, Width: 8, Kind: KindUint, Help: "Firmware minor version, on old devices"},
		{Name: "fw_sub_minor", Offset: 280, Width: 8, Kind: KindUint, Help: "Firmware sub-minor version, on old devices"},
		{Name: "fw_build_id", Offset: 288, Width: 32, Kind: KindHex, Help: "Firmware build"},
		{Name: "fw_month", Offset: 320, Width: 8, Kind: KindHex, Help: "Month of the build, in decimal digits"},
		{Name: "fw_day", Offset: 328, Width: 8, Kind: KindHex, Help: "Day of the build, in decimal digits"},
		{Name: "fw_year", Offset: 336, Width: 16, Kind: KindHex, Help: "Year of the build, in decimal digits"},
		{Name: "fw_hour", Offset: 368, Width: 16, Kind: KindHex, Help: "Time of the build, in decimal digits"},
		{Name: "psid", Offset: 384, Width: 128, Kind: KindText, Help: "The board's parameter set"},
		{Name: "ini_file_version", Offset: 512, Width: 32, Kind: KindUint, Help: "Version of the firmware's settings"},
		{Name: "fw_extended_major", Offset: 544, Width: 32, Kind: KindUint, Help: "Firmware version"},
		{Name: "fw_extended_minor", Offset: 576, Width: 32, Kind: KindUint, Help: "Firmware minor version"},
		{Name: "fw_extended_sub_minor", Offset: 608, Width: 32, Kind: KindUint, Help: "Firmware sub-minor version"},
		{Name: "sw_major", Offset: 776, Width: 8, Kind: KindUint, Help: "Software version"},
		{Name: "sw_minor", Offset: 784, Width: 8, Kind: KindUint, Help: "Software minor version"},
		{Name: "sw_sub_minor", Offset: 792, Width: 8, Kind: KindUint, Help: "Software sub-minor version"},
	},
}

// GeneralInfo: A Mellanox device's hardware, firmware and uptime.
type GeneralInfo []byte

func NewGeneralInfo() GeneralInfo { return make(GeneralInfo, 128) }

func (r GeneralInfo) HwRevision() uint16             { return uint16(Bits(r, 0, 16)) }
func (r GeneralInfo) SetHwRevision(v uint16)         { SetBits(r, 0, 16, uint64(v)) }
func (r GeneralInfo) DeviceID() uint16               { return uint16(Bits(r, 16, 16)) }
func (r GeneralInfo) SetDeviceID(v uint16)           { SetBits(r, 16, 16, uint64(v)) }
func (r GeneralInfo) Uptime() uint32                 { return uint32(Bits(r, 224, 32)) }
func (r GeneralInfo) SetUptime(v uint32)             { SetBits(r, 224, 32, uint64(v)) }
func (r GeneralInfo) FwMajor() uint8                 { return uint8(Bits(r, 264, 8)) }
func (r GeneralInfo) SetFwMajor(v uint8)             { SetBits(r, 264, 8, uint64(v)) }
func (r GeneralInfo) FwMinor() uint8                 { return uint8(Bits(r, 272, 8)) }
func (r GeneralInfo) SetFwMinor(v uint8)             { SetBits(r, 272, 8, uint64(v)) }
func (r GeneralInfo) FwSubMinor() uint8              { return uint8(Bits(r, 280, 8)) }
func (r GeneralInfo) SetFwSubMinor(v uint8)          { SetBits(r, 280, 8, uint64(v)) }
func (r GeneralInfo) FwBuildID() uint32              { return uint32(Bits(r, 288, 32)) }
func (r GeneralInfo) SetFwBuildID(v uint32)          { SetBits(r, 288, 32, uint64(v)) }
func (r GeneralInfo) FwMonth() uint8                 { return uint8(Bits(r, 320, 8)) }
func (r GeneralInfo) SetFwMonth(v uint8)             { SetBits(r, 320, 8, uint64(v)) }
func (r GeneralInfo) FwDay() uint8                   { return uint8(Bits(r, 328, 8)) }
func (r GeneralInfo) SetFwDay(v uint8)               { SetBits(r, 328, 8, uint64(v)) }
func (r GeneralInfo) FwYear() uint16                 { return uint16(Bits(r, 336, 16)) }
func (r GeneralInfo) SetFwYear(v uint16)             { SetBits(r, 336, 16, uint64(v)) }
func (r GeneralInfo) FwHour() uint16                 { return uint16(Bits(r, 368, 16)) }
func (r GeneralInfo) SetFwHour(v uint16)             { SetBits(r, 368, 16, uint64(v)) }
func (r GeneralInfo) PSID() string                   { return Text(r[48:64]) }
func (r GeneralInfo) SetPSID(v string)               { SetText(r[48:64], v) }
func (r GeneralInfo) IniFileVersion() uint32         { return uint32(Bits(r, 512, 32)) }
func (r GeneralInfo) SetIniFileVersion(v uint32)     { SetBits(r, 512, 32, uint64(v)) }
func (r GeneralInfo) FwExtendedMajor() uint32        { return uint32(Bits(r, 544, 32)) }
func (r GeneralInfo) SetFwExtendedMajor(v uint32)    { SetBits(r, 544, 32, uint64(v)) }
func (r GeneralInfo) FwExtendedMinor() uint32        { return uint32(Bits(r, 576, 32)) }
func (r GeneralInfo) SetFwExtendedMinor(v uint32)    { SetBits(r, 576, 32, uint64(v)) }
func (r GeneralInfo) FwExtendedSubMinor() uint32     { return uint32(Bits(r, 608, 32)) }
func (r GeneralInfo) SetFwExtendedSubMinor(v uint32) { SetBits(r, 608, 32, uint64(v)) }
func (r GeneralInfo) SwMajor() uint8                 { return uint8(Bits(r, 776, 8)) }
func (r GeneralInfo) SetSwMajor(v uint8)             { SetBits(r, 776, 8, uint64(v)) }
func (r GeneralInfo) SwMinor() uint8                 { return uint8(Bits(r, 784, 8)) }
func (r GeneralInfo) SetSwMinor(v uint8)             { SetBits(r, 784, 8, uint64(v)) }
func (r GeneralInfo) SwSubMinor() uint8              { return uint8(Bits(r, 792, 8)) }
func (r GeneralInfo) SetSwSubMinor(v uint8)          { SetBits(r, 792, 8, uint64(v)) }
