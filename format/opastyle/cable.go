package opastyle

import (
	"fmt"
	"strings"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad/opa"
)

// Levels of detail for a cable. Those between the first two are all alike.
const (
	BriefCable = 0
	WholeCable = 4
	RawCable   = -1 // the hex dump alone
)

const healthDotted form = `
{form}: Direct CableInfo =
Temperature = {temperature}
Supply Voltage = {voltage}`

const wholeHealth form = `
{form} Interpreted CableInfo:
    Temperature: {temperature}
    Supply Voltage: {voltage}`

const briefCable form = `
      {type,:%-19s}{length:%-4s}{vendor:%-18s}P/N {part:%-18s}Rev {revision:%-2s}
?more       {power:%-30s}S/N {serial:%-17s}Mfg {date}
?more       OUI 0x{OUI}`

const briefCableDotted form = `
CableType = {type}
CableLength = {length}
CableVendorName = {vendor}
CableVendorPN = {part}
CableVendorRev = {revision}
?more ?dd CableMaxPower = {power}
?more !dd CablePowerClass = {power}
?more CableVendorSN = {serial}
?more CableDateCode = {date}
?more CableOUI = 0x{OUI}`

// The readable style has the same labels.
const wholeCable form = `
Identifier = {identifier}
?dd CableMaxPower = {power}
!dd PowerClass = {power}
Connector = {connector}
?rate NominalBR = {rate}
DeviceTech = {technology}
VendorName = {vendor}
VendorOUI = 0x{oui}
VendorPN = {part}
VendorRev = {revision}
!dd CC_BASE = {base_checksum}
VendorSN = {serial}
DateCode = {date}
!dd CC_EXT = {more_checksum}`

// Cable prints the part of a module's memory that was read.
func Cable(memory opa.CableMemory, detail int, o Options) string {
	p := &printer{Options: o}
	p.cable(memory, detail)
	return p.out.String()
}

func (p *printer) cable(memory opa.CableMemory, detail int) {
	for address, rest := memory.Address, memory.Data; len(rest) > 0; {
		page := rest[:min(len(rest), opa.PageSize-address%opa.PageSize)]
		decodable := len(page) == opa.PageSize && address <= opa.PageSize
		if !decodable && detail != RawCable {
			p.linef("Only raw hex cable data available - Addr:%d Len:%d", address, len(page))
		}
		if !decodable || detail == RawCable || detail >= WholeCable {
			p.dump(address, page)
		}
		switch {
		case !decodable || detail == RawCable:
		case address == 0:
			p.health(opa.DecodeHealth(page), detail)
		case detail < WholeCable:
			p.fill(p.cableScope(opa.DecodeCable(page)).with("more", when(detail > BriefCable)), briefCable, briefCableDotted)
		case memory.PortType != opa.PortTypeStandard:
		case p.Dots:
			p.dotted(p.cableScope(opa.DecodeCable(page)), "QSFP Direct CableInfo ="+wholeCable)
		default:
			p.line("QSFP Interpreted CableInfo:")
			p.indented(4, func() {
				p.readable(p.cableScope(opa.DecodeCable(page)), form(strings.ReplaceAll(string(wholeCable), " =", ":")))
			})
		}
		address, rest = address+len(page), rest[len(page):]
	}
}

func (p *printer) dump(address int, data []byte) {
	p.fill(scope{}, "CableInfo Dump of Received Address and Data:", "CableInfo Dump of Received Address and Data =")
	for at := 0; at < len(data); at += 16 {
		if row := data[at:min(at+16, len(data))]; p.Dots {
			p.dot(fmt.Sprintf("addr[%04X]", address+at), joined(",%02x", row)[1:])
		} else {
			p.linef("%8d: % x", address+at, row)
		}
	}
}

func (p *printer) health(h opa.Health, detail int) {
	measured := func(value float64, unit string) string {
		if value == 0 {
			return "not indicated"
		}
		return fmt.Sprintf("%.2f %s", float32(value), unit)
	}
	readable := wholeHealth
	if detail < WholeCable {
		readable = "{form}: {temperature}  {voltage}"
	}
	p.fill(scope{}.with("form", h.Form.String(), "temperature", measured(h.Celsius, "C"), "voltage", measured(h.Volts, "V")), readable, healthDotted)
}

func (p *printer) cableScope(c opa.Cable) scope {
	t := texts{
		"dd": when(c.Form.IsDD()), "identifier": fmt.Sprintf("%#x", uint8(c.Form)), "type": c.Type(), "type,": c.Type() + ",",
		"vendor": format.Escape(c.Vendor), "part": format.Escape(c.Part), "revision": format.Escape(c.Revision),
		"serial": format.Escape(c.Serial), "date": format.Escape(c.Date()),
		"oui": fmt.Sprintf("%06x", c.OUI), "OUI": fmt.Sprintf("%06X", c.OUI),
		"connector": c.ConnectorName(), "technology": c.TechnologyName(), "rate": fmt.Sprintf("%d Gb", c.LaneGbps),
		"length": fmt.Sprintf("%dm", int(c.Metres)), "power": fmt.Sprintf("Power Class %d, %.1fW max", c.PowerClass, c.MaxWatts),
		"base_checksum": fmt.Sprintf("%#x", c.BaseChecksum), "more_checksum": fmt.Sprintf("%#x", c.MoreChecksum),
	}
	if c.Form.IsDD() {
		t["power"], t["rate"] = fmt.Sprintf("%.2f W max", c.MaxWatts), ""
		if p.Dots {
			t["rate"] = "n/a"
		}
		if !c.HasLength() {
			t["length"] = ""
		} else if c.Metres <= 6.3 {
			t["length"] = fmt.Sprintf("%.1fm", c.Metres)
		}
	}
	return scope{texts: t}
}
