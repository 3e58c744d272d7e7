// Package opa is Omni-Path's wire: its framing, its attribute layouts and the memory of its cables.
// Fields that mean what they do on InfiniBand have the names that they have in package mad.
package opa

import (
	"slices"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

//go:generate go run ../internal/gen

// Well-known addresses and limits.
const (
	PermissiveLID     = 0xffffffff
	FirstMulticastLID = 0xf0000000
	NoRoute           = 0xff // in a forwarding table
	FlitBytes         = 8
)

// New returns a request that is size bytes longer than its header, rounded up to a multiple of 8.
func New(class mad.Class, method mad.Method, attribute uint16, modifier uint32, size int) mad.MAD {
	head := mad.New(class, method, attribute, modifier)[:mad.HeaderSize]
	head.SetBaseVersion(mad.VersionOPA)
	head.SetClassVersion(mad.VersionOPA)
	// The kernel takes no MAD that is shorter than an RMPP header.
	const shortest = 40
	m := make(mad.MAD, min(max(head.DataOffset()+padded(size), shortest), mad.MaxSize))
	copy(m, head)
	return m
}

// Room is the number of data bytes that an SMP holds.
func Room(directed bool) int {
	if directed {
		return mad.MaxSize - DirectedSMPLayout.Size
	}
	return mad.MaxSize - mad.SMPLayout.Size
}

func padded(size int) int { return (size + 7) &^ 7 }

// SetRoute makes the SMP follow a pure directed route, out and back.
func (m DirectedSMP) SetRoute(route mad.Route) {
	m.SetHopCount(uint8(route.Hops()))
	m.SetDrSLID(PermissiveLID)
	m.SetDrDLID(PermissiveLID)
	copy(m.InitialPath(), route)
}

// Route returns the SMP's outbound path.
func (m DirectedSMP) Route() mad.Route {
	return mad.LocalRoute + mad.Route(m.InitialPath()[1:][:min(m.HopCount(), mad.MaxHops)])
}

// Owns reports whether the layout is one of Omni-Path's.
func Owns(layout *mad.Layout) bool { return strings.HasPrefix(layout.Name, "opa.") }

// An Omni-Path SA takes these in InfiniBand's form, as the kernel's own SA client sends them.
var shared = []*mad.Layout{&mad.ClassPortInfoLayout, &mad.PathRecordLayout, &mad.MCMemberRecordLayout, &mad.ServiceRecordLayout}

// Shares reports whether Omni-Path's SA takes an InfiniBand layout as it is.
func Shares(layout *mad.Layout) bool { return slices.Contains(shared, layout) }

// Counterpart returns what stands for an InfiniBand layout on Omni-Path, or nil if nothing does.
// The attribute ID cannot tell: 0x17 is SL-to-VL on one and SL-to-SC on the other.
func Counterpart(layout *mad.Layout) *mad.Layout {
	switch {
	case Owns(layout) || Shares(layout):
		return layout
	case layout == &mad.PKeyTableLayout:
		return &PartitionTableLayout
	case layout == &mad.VLArbitrationTableLayout:
		return &VLArbitrationLayout
	case layout == &mad.CACongestionSettingLayout:
		return &HFICongestionSettingLayout
	case layout == &mad.CongestionControlTableLayout:
		return &HFICongestionControlTableLayout
	}
	return mad.Find(Layouts, "opa."+layout.Name)
}

// FindAlias returns the layout that another of its usual names stands for, or nil.
func FindAlias(name string) *mad.Layout {
	switch name = strings.ToLower(strings.ReplaceAll(name, "-", "")); name {
	case "opa.lft":
		return &LinearForwardingTableLayout
	case "opa.mft":
		return &MulticastForwardingTableLayout
	case "opa.portgroupfdb":
		return &PortGroupForwardingTableLayout
	case "opa.pkeytable":
		return &PartitionTableLayout
	}
	return mad.Find(Layouts, name)
}
