// Package opastyle prints Omni-Path's attributes as the vendor's tools do, in their readable style
// and their dotted one, so that whatever parses their output can parse ours.
package opastyle

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// Options choose between the vendor's styles.
type Options struct {
	format.Options
	Dots      bool
	Registers bool // a second -g: the dotted control table shows each entry's whole word too
}

// Separator is the line between the records of a list.
const Separator = "-------------------------------------------------------------------------------\n"

// Dotted returns one line of the dotted style, without its newline. The label and the value must be escaped already.
func Dotted(label, value string) string {
	const column = 60
	return label + strings.Repeat(".", max(column-len(label), 0)) + " : " + value
}

type printer struct {
	Options
	out    strings.Builder
	indent int
}

func (p *printer) line(text string) {
	p.out.WriteString(strings.Repeat(" ", p.indent) + text + "\n")
}

func (p *printer) linef(template string, args ...any) { p.line(fmt.Sprintf(template, args...)) }

func (p *printer) dot(label, value string) { p.line(Dotted(label, value)) }

func (p *printer) dotHex(label string, value uint64) {
	p.dot(label, "0x"+strconv.FormatUint(value, 16))
}

func (p *printer) indented(by int, print func()) {
	p.indent += by
	print()
	p.indent -= by
}

// Record prints one attribute or SA record. It reports false if the vendor has no such form of it.
func Record(r mad.Record, o Options) (string, bool) {
	p := &printer{Options: o}
	if !p.record(r) && !p.saRecord(r) {
		reply, err := opa.Decode(r.Layout, opa.One(0), r.Data)
		if err != nil || !p.reading(&opa.Reading{Layout: r.Layout, Replies: []opa.Reply{reply}}) {
			return "", false
		}
	}
	return p.out.String(), true
}

// Reading prints the ports or blocks that were read from one node.
func Reading(r *opa.Reading, o Options) string {
	p := &printer{Options: o}
	if !p.reading(r) {
		for _, record := range r.Records() {
			p.record(record)
		}
	}
	return p.out.String()
}

// record prints the attributes that need nothing but their own bytes.
func (p *printer) record(r mad.Record) bool {
	switch s := of(r); r.Layout {
	case &opa.NodeDescriptionLayout:
		p.fill(s, "{description}", everything)
	case &opa.NodeInfoLayout:
		p.fill(s, nodeInfo, nodeInfoDotted)
	case &opa.SwitchInfoLayout:
		p.switchInfo(r.Data)
	case &opa.SMInfoLayout:
		p.fill(s.with("lid", ""), smInfo, smInfoDotted)
	case &opa.PortInfoLayout:
		p.portInfo(r.Data, 0)
	case &opa.LedInfoLayout:
		p.readable(s, "LedInfo: {led_mask} ")
	case &opa.CableInfoLayout:
		p.cable(opa.CableMemory{Data: r.Data}, RawCable)
	case &opa.SLToSCLayout:
		p.classMap(s.numbers("scs"), "SLSCMap[%d].SC", "SL", "SC: ")
	case &opa.SCToSLLayout:
		p.classMap(s.numbers("sls"), "SCSLMap[%d].SL", "SC", "SL: ")
	case &opa.CongestionInfoLayout:
		p.fill(s, congestionInfo, everything)
	case &opa.SwitchCongestionSettingLayout:
		p.switchCongestionSetting(s)
	case &opa.HFICongestionSettingLayout:
		p.hfiCongestionSetting(s)
	case &opa.SwitchCongestionLogLayout:
		p.switchCongestionLog(s)
	case &opa.HFICongestionLogLayout:
		p.hfiCongestionLog(s)
	default:
		return false
	}
	return true
}

// reading prints the attributes that are labelled with their port or block.
func (p *printer) reading(r *opa.Reading) bool {
	switch r.Layout {
	case &opa.PortInfoLayout:
		p.portInfos(r)
	case &opa.PortStateInfoLayout:
		p.portStates(r)
	case &opa.PartitionTableLayout:
		p.partitions(r)
	case &opa.SCToSCLayout:
		p.scToSC(r)
	case &opa.SCToVLrLayout, &opa.SCToVLtLayout, &opa.SCToVLntLayout:
		p.scToVL(r)
	case &opa.VLArbitrationLayout, &opa.PreemptionMatrixLayout:
		p.arbitration(r)
	case &opa.BufferControlTableLayout:
		p.bufferControl(r)
	case &opa.LinearForwardingTableLayout:
		p.unicast(r, "LftBlock", " -> Port %5d")
	case &opa.PortGroupForwardingTableLayout:
		p.unicast(r, "PgftBlock", " -> PortGroup %3d")
	case &opa.MulticastForwardingTableLayout:
		p.multicast(r)
	case &opa.PortGroupTableLayout:
		p.portGroups(r)
	case &opa.SwitchPortCongestionSettingLayout:
		p.switchPortCongestion(r)
	case &opa.HFICongestionControlTableLayout:
		p.controlTable(r)
	default:
		return false
	}
	return true
}

// joined formats each item and runs the results together.
func joined[T any](template string, items []T) string {
	var out strings.Builder
	for _, item := range items {
		fmt.Fprintf(&out, template, item)
	}
	return out.String()
}

// when is a text for a form's condition.
func when(condition bool) string {
	if condition {
		return "yes"
	}
	return ""
}
