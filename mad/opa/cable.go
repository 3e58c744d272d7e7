package opa

import (
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/ibsh/ibsh/mad"
)

// A module's memory is a lower page of measurements, then an upper page that identifies it.
const (
	PageSize        = 128
	CableMemorySize = 4096
)

// CableModifier asks for length bytes, at most 64 and all in one page.
func CableModifier(port, address, length int) uint32 {
	return uint32(address<<19 | (length-1)<<13 | port)
}

// CableRequest undoes CableModifier.
func CableRequest(modifier uint32) (port, address, length int) {
	return int(modifier & 0xff), int(modifier >> 19 & 0xfff), int(modifier>>13&0x3f) + 1
}

// CableMemory is consecutive bytes of a module's memory.
type CableMemory struct {
	Address  int
	Data     []byte
	PortType PortType
}

// Page returns the lower (0) or upper (1) page, or nil unless all of it was read.
func (m CableMemory) Page(number int) []byte {
	start := number*PageSize - m.Address
	if start < 0 || start+PageSize > len(m.Data) {
		return nil
	}
	return m.Data[start:][:PageSize]
}

// Form is the kind of module, from the first byte of either page.
type Form uint8

// IsDD reports whether the module is a QSFP-DD, whose pages are laid out differently.
func (f Form) IsDD() bool { return f == 0x18 }

// Known reports whether the module is one whose pages this package understands.
func (f Form) Known() bool { return f == 0x0c || f == 0x0d || f == 0x11 || f.IsDD() }

func (f Form) String() string {
	switch {
	case f.IsDD():
		return "QSFP-DD"
	case f.Known():
		return "QSFP"
	}
	return "Unknown"
}

// Health is a module's lower page. A module that measures nothing shows zeros.
type Health struct {
	Form           Form
	Celsius, Volts float64
}

// DecodeHealth reads a whole lower page.
func DecodeHealth(page []byte) Health {
	form, temperature, voltage := Form(page[0]), 22, 26
	if form.IsDD() {
		temperature, voltage = 14, 16
	}
	return Health{
		Form:    form,
		Celsius: float64(int16(binary.BigEndian.Uint16(page[temperature:]))) / 256,
		Volts:   float64(binary.BigEndian.Uint16(page[voltage:])) / 10000,
	}
}

// Medium is what carries a cable's signal.
type Medium string

// The media, by the vendor's short names.
const (
	MediumUnknown      Medium = ""
	MediumOptical      Medium = "AOC"
	MediumTransceiver  Medium = "Xcvr"
	MediumCopper       Medium = "Copper"
	MediumActiveCopper Medium = "ActCu"
)

// Cable is a module's upper page.
type Cable struct {
	Form                           Form
	Vendor, Part, Revision, Serial string
	OUI                            uint32
	DateCode                       string // YYMMDD and two characters of lot
	Connector, Technology          uint8
	Metres                         float64 // of the cable; for a QSFP transceiver, its reach on OM4 fibre
	MaxWatts                       float64

	// Only a QSFP has these.
	PowerClass                 int
	LaneGbps                   int
	BaseChecksum, MoreChecksum uint8
}

// DecodeCable reads a whole upper page.
func DecodeCable(page []byte) Cable {
	text := func(start, length int) string {
		return strings.TrimRight(mad.Text(page[start:][:length]), " \t\n\v\f\r")
	}
	oui := func(start int) uint32 { return uint32(mad.Bits(page, start*8, 24)) }
	if form := Form(page[0]); form.IsDD() {
		tenths := float64(page[74]&0x3f) * math.Pow10(int(page[74]>>6))
		return Cable{
			Form: form, Vendor: text(1, 16), OUI: oui(17), Part: text(20, 16), Revision: text(36, 2), Serial: text(38, 16),
			DateCode: string(page[54:62]), MaxWatts: float64(page[73]) / 4, Metres: tenths / 10, Connector: page[75], Technology: page[84],
		}
	}
	c := Cable{
		Form: Form(page[0]), Connector: page[2], LaneGbps: int(page[12]) / 10, Metres: float64(page[18]), Technology: page[19] >> 4,
		Vendor: text(20, 16), OUI: oui(37), Part: text(40, 16), Revision: text(56, 2), BaseChecksum: page[63],
		Serial: text(68, 16), DateCode: string(page[84:92]), MoreChecksum: page[95], PowerClass: int(page[1]>>6) + 1,
	}
	if high := int(page[1] & 3); high > 0 {
		c.PowerClass = 4 + high
	}
	c.MaxWatts = [...]float64{1.5, 2, 2.5, 3.5, 4, 4.5, 5}[c.PowerClass-1]
	if page[12] == 0xff { // too fast for that byte
		c.LaneGbps = int(page[94]) / 4
	}
	if !c.HasLength() {
		c.Metres *= 2
	}
	return c
}

const connectorNone = 0x23

// Medium follows from the technology and the connector.
func (c Cable) Medium() Medium {
	switch {
	case c.Technology >= 0xc:
		return MediumActiveCopper
	case c.Technology >= 0xa:
		return MediumCopper
	case c.Technology == 8:
		return MediumUnknown
	case c.Connector == connectorNone:
		return MediumOptical
	}
	return MediumTransceiver
}

// HasLength reports whether the cable is part of the module, which then knows its length.
func (c Cable) HasLength() bool {
	return c.Medium() != MediumTransceiver && c.Medium() != MediumUnknown
}

// Type is the form and the medium, such as "QSFP Copper".
func (c Cable) Type() string { return strings.TrimSpace(c.Form.String() + " " + string(c.Medium())) }

// Date is the day of manufacture and the lot, as "2021/02/14-A1". A NUL ends it.
func (c Cable) Date() string {
	code := c.DateCode
	return mad.Text(fmt.Appendf(nil, "20%s/%s/%s-%s", code[:2], code[2:4], code[4:6], code[6:]))
}

// Day is the day of manufacture as "2021-02-14", or empty if the module gives none.
func (c Cable) Day() string {
	day, err := time.Parse("20060102", "20"+c.DateCode[:6])
	if err != nil {
		return ""
	}
	return day.Format(time.DateOnly)
}

// ConnectorName names the optical connector.
func (c Cable) ConnectorName() string {
	switch c.Connector {
	case 0x0c:
		return "MPO 1x12"
	case 0x0d:
		return "MPO 2x16"
	case connectorNone:
		return "No separable connector"
	case 0x24:
		return "MXC 2x16"
	}
	return "Unknown"
}

var technologies = [...]string{
	"850nm VCSEL", "1310nm VCSEL", "1550nm VCSEL", "1310nm FP", "1310nm DFB", "1550nm DFB", "1310nm EML", "1550nm EML",
	"Other/Undefined", "1490nm DFB", "Passive copper cable", "Equalized passive copper cable",
	"Active copper cable, TX and RX repeaters", "Active copper cable, RX repeaters", "Active copper cable, TX repeaters",
	"Linear active copper cable",
}

// TechnologyName names the transmitter.
func (c Cable) TechnologyName() string {
	switch {
	case int(c.Technology) >= len(technologies):
		return "Undefined"
	case c.Medium() == MediumOptical:
		return "AOC, " + technologies[c.Technology]
	case c.Medium() == MediumTransceiver:
		return "Optical transceiver, " + technologies[c.Technology]
	}
	return technologies[c.Technology]
}
