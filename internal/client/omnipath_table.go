package client

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// Pick narrows a reading. What is left as Any follows from the target and from what the node holds.
type Pick struct {
	Table        int // a section of VLArbitration, or a position of a port mask
	First, Count int // blocks, or SCToSC's egress ports; Count also counts ports, from the target's
}

// Any is a part of a Pick that is not given.
const Any = -1

// Whole picks everything.
var Whole = Pick{Any, Any, Any}

func (p Pick) check(layout *mad.Layout) error {
	byPort := layout.Modifier == mad.ModifierPort || layout == &opa.VLArbitrationLayout
	hasTables := layout == &opa.VLArbitrationLayout || layout == &opa.MulticastForwardingTableLayout || layout == &opa.PortGroupTableLayout
	switch {
	case p.Count == 0:
		return errors.New("count must be at least 1")
	case p.First != Any && byPort:
		return fmt.Errorf("%s comes by port; give port rather than first", layout.Name)
	case p.Table != Any && !hasTables:
		return fmt.Errorf("%s has just one table", layout.Name)
	}
	return nil
}

// Read fetches an Omni-Path attribute in the fewest MADs: of the target's port or else
// of all its ports, and every block that is in use.
func (c *Client) Read(ctx context.Context, t Target, layout *mad.Layout, pick Pick) (*opa.Reading, error) {
	if err := c.Supports(layout); err != nil {
		return nil, err
	}
	if err := pick.check(layout); err != nil {
		return nil, err
	}
	r := &reader{ctx: ctx, client: c, agent: agent{Target: t}, pick: pick, reading: &opa.Reading{Layout: layout}}
	ranges, err := r.plan()
	if err != nil {
		return nil, err
	}
	// Where one reply ends shows in the vendor's output of most tables, and its tool always uses the smaller size.
	room := opa.Room(c.withKnownRoute(r.Target).Route != "" || layout != &opa.LinearForwardingTableLayout && layout != &opa.PortGroupForwardingTableLayout)
	var modifiers []uint32
	for _, part := range ranges {
		more, err := part.Modifiers(room)
		if err != nil {
			return nil, &umad.Error{Kind: umad.KindTarget, Err: err}
		}
		modifiers = append(modifiers, more...)
	}
	replies := make([]opa.Reply, len(modifiers))
	err = askNode(ctx, len(modifiers), func(ctx context.Context, i int) (err error) {
		replies[i], err = c.GetMany(ctx, r.Target, layout, modifiers[i])
		return err
	})
	if layout == &opa.MulticastForwardingTableLayout {
		slices.SortStableFunc(replies, func(a, b opa.Reply) int { return a.First - b.First })
	}
	r.reading.Replies = replies
	return r.reading, err
}

// A reader works out which ports, tables and blocks a reading consists of.
type reader struct {
	agent
	ctx     context.Context
	client  *Client
	pick    Pick
	reading *opa.Reading
}

func (r *reader) plan() (_ []opa.Range, err error) {
	switch layout := r.reading.Layout; {
	case opa.Capacity(layout) == 1:
		return r.blocks(1, 0), nil
	case layout == &opa.HFICongestionControlTableLayout:
		return r.controlTable()
	case layout == &opa.SwitchPortCongestionSettingLayout && r.Port != NoPort:
		return []opa.Range{{Layout: layout, First: r.Port, Count: max(r.pick.Count, 1)}}, nil
	}
	if r.agent, err = r.client.agentAt(r.ctx, r.Target); err != nil {
		return nil, err
	}
	if r.reading.Switch = r.isSwitch(); !r.isSwitch() {
		r.reading.HFIPort = r.port()
		if r.pick.Count > 1 && r.reading.Layout != &opa.PartitionTableLayout {
			return nil, umad.Errorf(umad.KindTarget, "an HFI answers for one port at a time")
		}
	}
	switch r.reading.Layout {
	case &opa.PartitionTableLayout:
		return r.partitions()
	case &opa.VLArbitrationLayout:
		return r.arbitration()
	case &opa.BufferControlTableLayout, &opa.SCToVLntLayout: // about the far end, which port 0 lacks
		return []opa.Range{r.ports(1)}, nil
	}
	switch {
	case r.reading.Layout.Modifier == mad.ModifierPort && r.reading.Layout != &opa.SwitchPortCongestionSettingLayout:
		return []opa.Range{r.ports(0)}, nil
	case !r.isSwitch():
		return nil, errNotSwitch
	case r.reading.Layout == &opa.SwitchPortCongestionSettingLayout:
		return []opa.Range{r.ports(0)}, nil
	case r.reading.Layout == &opa.SCToSCLayout:
		return r.crossings(), nil
	}
	return r.forwarding()
}

// blocks returns the picked blocks of each table, of the first used ones by default.
func (r *reader) blocks(used int, tables ...int) []opa.Range {
	first, count := max(r.pick.First, 0), r.pick.Count
	if count == Any && r.pick.First == Any {
		count = used
	} else if count == Any {
		count = 1
	}
	ranges := make([]opa.Range, len(tables))
	for i, table := range tables {
		ranges[i] = opa.Range{Layout: r.reading.Layout, Selector: table, First: first, Count: count}
	}
	return ranges
}

// tables returns the picked table, or all of the n that there are.
func (r *reader) tables(n int) []int {
	if r.pick.Table != Any {
		return []int{r.pick.Table}
	}
	return []int{0, 1, 2, 3}[:n]
}

func (r *reader) ports(lowest int) opa.Range {
	ports := opa.Range{Layout: r.reading.Layout, First: r.modifierPort(), Count: max(r.pick.Count, 1)}
	if r.isSwitch() && r.Port == NoPort {
		ports.First = lowest
		if r.pick.Count == Any {
			ports.Count = int(r.info.NumPorts()) + 1 - lowest
		}
	}
	return ports
}

func (r *reader) switchInfo() (opa.SwitchInfo, error) {
	record, err := r.client.Get(r.ctx, r.Target, &opa.SwitchInfoLayout, 0)
	return record.Data, err
}

func (r *reader) partitions() ([]opa.Range, error) {
	keys := r.info.PartitionCap()
	if r.modifierPort() != 0 {
		info, err := r.switchInfo()
		if err != nil {
			return nil, err
		}
		keys = info.PartitionEnforcementCap()
	}
	r.reading.Top = uint32(max(keys, 1) - 1)
	return r.blocks(blocksFor(int(keys), pKeysPerBlock), r.modifierPort()), nil
}

func (r *reader) crossings() (ranges []opa.Range) {
	last := int(r.info.NumPorts())
	egress := r.blocks(last, 0)[0]
	if r.pick.First == Any {
		egress.First = 1
	}
	for ingress := range last + 1 {
		if ingress == r.Port || r.Port == NoPort && ingress > 0 {
			egress.Selector = ingress
			ranges = append(ranges, egress)
		}
	}
	return ranges
}

func (r *reader) arbitration() (ranges []opa.Range, _ error) {
	record, err := r.client.Get(r.ctx, r.Target, &opa.PortInfoLayout, opa.One(0))
	if err != nil {
		return nil, err
	}
	own, ports := opa.PortInfo(record.Data), r.ports(1)
	switch {
	case own.CapabilityMask3().VLScheduling() != opa.VLSchedulingTables:
		return nil, umad.Errorf(umad.KindUnsupported, "it schedules its virtual lanes without arbitration tables")
	case !r.isSwitch():
		ports.First, r.reading.Port = r.port(), own
	case r.Port != NoPort:
		if record, err = r.client.Get(r.ctx, r.Target, &opa.PortInfoLayout, opa.One(r.Port)); err != nil {
			return nil, err
		}
		r.reading.Port = record.Data
	case own.VLCap() > 1:
		info, err := r.switchInfo()
		if err != nil {
			return nil, err
		}
		if info.EnhancedPort0() {
			ports = r.ports(0)
		}
	}
	for _, ports.Selector = range r.tables(opa.SectionMatrix + 1) {
		ranges = append(ranges, ports)
	}
	return ranges, nil
}

func (r *reader) forwarding() ([]opa.Range, error) {
	info, err := r.switchInfo()
	if err != nil {
		return nil, err
	}
	r.reading.Top = info.LinearFDBTop()
	lids, ports := int(info.LinearFDBTop())+1, int(r.info.NumPorts())
	switch layout := r.reading.Layout; {
	case layout == &opa.LinearForwardingTableLayout && lids > int(info.LinearFDBCap()) && r.pick.First == Any:
		return nil, umad.Errorf(umad.KindMalformed, "its highest LID, %d, is beyond its table of %d", lids-1, info.LinearFDBCap())
	case layout == &opa.LinearForwardingTableLayout:
		return r.blocks(blocksFor(lids, 64), 0), nil
	case layout == &opa.MulticastForwardingTableLayout:
		r.reading.Top = info.MulticastFDBTop()
		groups := min(max(int(info.MulticastFDBTop())+1-opa.FirstMulticastLID, 0), int(info.MulticastFDBCap()))
		return r.blocks(blocksFor(groups, 8), r.tables(blocksFor(ports+1, opa.MaskPorts))...), nil
	case !info.AdaptiveRoutingCap():
		return nil, umad.Errorf(umad.KindUnsupported, "the switch has no adaptive routing")
	case layout == &opa.PortGroupTableLayout:
		r.reading.Top = uint32(max(info.PortGroupTop(), 1) - 1)
		return r.blocks(blocksFor(int(info.PortGroupTop()), 8), r.tables(blocksFor(ports, opa.MaskPorts))...), nil
	}
	const defaultGroupFDBCap = 8192 // of switches that give none
	return r.blocks(blocksFor(min(lids, cmp.Or(int(info.PortGroupFDBCap()), defaultGroupFDBCap)), 64), 0), nil
}

func (r *reader) controlTable() ([]opa.Range, error) {
	if r.pick.First != Any || r.pick.Count != Any {
		return r.blocks(1, 0), nil
	}
	first, err := r.client.Get(r.ctx, r.Target, r.reading.Layout, opa.One(0))
	if err != nil {
		return nil, err
	}
	return r.blocks(blocksFor(int(opa.HFICongestionControlTable(first.Data).CCTILimit())+1, 64), 0), nil
}
