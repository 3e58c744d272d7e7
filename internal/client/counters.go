package client

import (
	"context"
	"fmt"
	"sync"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// wordSize is the unit of the data counters, at any link width.
const wordSize = 4

// ibCounters is in the order of PortCounters' select bits; those that it lacks come last.
var ibCounters = []Counter{
	{Name: "symbol_errors", IsError: true},
	{Name: "link_error_recovery", IsError: true},
	{Name: "link_downed", IsError: true},
	{Name: "rcv_errors", IsError: true},
	{Name: "rcv_remote_physical_errors", IsError: true},
	{Name: "rcv_switch_relay_errors", IsError: true},
	{Name: "xmit_discards", IsError: true},
	{Name: "xmit_constraint_errors", IsError: true},
	{Name: "rcv_constraint_errors", IsError: true},
	{Name: "local_link_integrity_errors", IsError: true},
	{Name: "excessive_buffer_overrun_errors", IsError: true},
	{Name: "vl15_dropped", IsError: true},
	{Name: "xmit_bytes", Unit: wordSize},
	{Name: "rcv_bytes", Unit: wordSize},
	{Name: "xmit_pkts"},
	{Name: "rcv_pkts"},
	{Name: "xmit_wait"},
	{Name: "qp1_dropped", IsError: true},
	{Name: "unicast_xmit_pkts"},
	{Name: "unicast_rcv_pkts"},
	{Name: "multicast_xmit_pkts"},
	{Name: "multicast_rcv_pkts"},
}

// The groups of ibCounters that an agent supports together.
const (
	ibErrors     CounterSet = 0xfff
	ibTraffic    CounterSet = 0xf << 12
	ibXmitWait   CounterSet = 1 << 16
	ibQP1Dropped CounterSet = 1 << 17
	ibCasts      CounterSet = 0xf << 18
)

// A counterAttribute is PortCounters or PortCountersExtended, with its field for each of ibCounters.
type counterAttribute struct {
	layout *mad.Layout
	fields func() []*mad.Field
}

var (
	narrowCounters = newCounterAttribute(&mad.PortCountersLayout)
	wideCounters   = newCounterAttribute(&mad.PortCountersExtendedLayout)
)

func newCounterAttribute(layout *mad.Layout) counterAttribute {
	return counterAttribute{layout, sync.OnceValue(func() []*mad.Field {
		fields := make([]*mad.Field, len(ibCounters))
		for i, kind := range ibCounters {
			fields[i] = layout.Field(kind.wireName())
		}
		return fields
	})}
}

// offers returns the counters that are valid in PortCounters and in PortCountersExtended.
func (a perfAgent) offers() (narrow, wide CounterSet) {
	narrow = ibErrors | ibTraffic
	if a.mask&mad.PerfCapabilityXmitWait != 0 {
		narrow |= ibXmitWait
	}
	if a.mask&mad.PerfCapabilityQP1Dropped != 0 {
		narrow |= ibQP1Dropped
	}
	if a.mask&mad.PerfCapabilityExtended != 0 {
		wide = ibTraffic | ibCasts
	} else if a.mask&mad.PerfCapabilityExtendedNoIETF != 0 {
		wide = ibTraffic
	}
	if a.mask2&mad.PerfCapability2ExtendedErrors != 0 {
		wide |= narrow &^ ibTraffic
	}
	return narrow, wide
}

// CounterKinds lists the counters of the fabric behind the local port.
func (c *Client) CounterKinds() ([]Counter, error) {
	if c.OmniPath() {
		return opaCounters, nil
	}
	_, err := c.Port()
	return ibCounters, err
}

// Counters reads the wanted counters of a port, each from the widest field that the node has.
// For a whole switch it adds up the external ports. It never clears anything.
func (c *Client) Counters(ctx context.Context, t Target, wanted CounterSet) (*Counters, error) {
	return c.overPorts(ctx, t, func(ctx context.Context, t Target) (*Counters, error) { return c.portCounters(ctx, t, wanted) })
}

// overPorts runs do on the target's port, or on each external port of a whole switch and adds up.
func (c *Client) overPorts(ctx context.Context, t Target, do func(context.Context, Target) (*Counters, error)) (*Counters, error) {
	t, err := c.perfTarget(ctx, t)
	if err != nil {
		return nil, err
	}
	if t.Port != NoPort {
		return do(ctx, t)
	}
	node, err := c.nodeInfo(ctx, t)
	if err != nil {
		return nil, err
	}
	if node.NumPorts() == 0 {
		return nil, umad.Errorf(umad.KindMalformed, "the switch says that it has no ports")
	}
	ports := make([]*Counters, node.NumPorts())
	err = askNode(ctx, len(ports), func(ctx context.Context, i int) (err error) {
		port := t
		port.Port = i + 1
		if ports[i], err = do(ctx, port); err != nil {
			return fmt.Errorf("port %d: %w", port.Port, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sumCounters(t, ports), nil
}

func (c *Client) portCounters(ctx context.Context, t Target, wanted CounterSet) (*Counters, error) {
	if c.OmniPath() {
		return c.omniPathCounters(ctx, t, wanted)
	}
	agent, err := c.perfAgent(ctx, t)
	if err != nil {
		return nil, err
	}
	narrow, wide := agent.offers()
	counters := NewCounters(t, ibCounters)
	// An agent that offers the wide counters and then refuses them still has the narrow ones.
	if err := c.readCounters(ctx, counters, wideCounters, wanted&wide); err != nil && umad.KindOf(err) != umad.KindUnsupported {
		return nil, err
	}
	if err := c.readCounters(ctx, counters, narrowCounters, wanted&narrow&^counters.Known); err != nil {
		return nil, err
	}
	return counters, nil
}

func (c *Client) readCounters(ctx context.Context, into *Counters, from counterAttribute, wanted CounterSet) error {
	if wanted == 0 {
		return nil
	}
	record, err := c.getSelected(ctx, into.Target, from.layout)
	if err != nil {
		return err
	}
	for i, field := range from.fields() {
		if wanted.Has(i) {
			into.Add(i, field.Uint(record.Data), field.Max())
		}
	}
	return nil
}

// ErrorSweep reads the error counters of many ports. It asks a switch for the sum over its ports
// first, which on a healthy switch is zero and so answers for them all.
type ErrorSweep struct {
	client *Client
	sums   sharedReads[agentKey, *Counters]
}

// NewErrorSweep starts a sweep. Its sums are not read again, so use it for one pass only.
func (c *Client) NewErrorSweep() *ErrorSweep { return &ErrorSweep{client: c} }

// Counters reads one port's error counters.
func (s *ErrorSweep) Counters(ctx context.Context, t Target) (*Counters, error) {
	kinds, err := s.client.CounterKinds()
	if err != nil {
		return nil, err
	}
	wanted := ErrorCounters(kinds)
	if t.Node != nil && t.Node.IsSwitch() && t.Port > 0 && t.LID != 0 && !s.client.OmniPath() {
		sum, err := s.sums.get(ctx, t.agentKey(), func() (*Counters, error) { return s.client.switchSum(ctx, t, wanted) })
		if err != nil {
			return nil, err
		}
		if sum != nil && sum.Raised == 0 {
			clean := *sum
			clean.Target = t
			return &clean, nil
		}
	}
	return s.client.Counters(ctx, t, wanted)
}

// switchSum is nil if the switch cannot add up its ports.
func (c *Client) switchSum(ctx context.Context, t Target, wanted CounterSet) (*Counters, error) {
	agent, err := c.perfAgent(ctx, t)
	if err != nil || agent.mask&mad.PerfCapabilityAllPortSelect == 0 {
		return nil, err
	}
	t.Port = allPorts
	sum, err := c.portCounters(ctx, t, wanted)
	if umad.StatusOf(err) != 0 {
		return nil, nil
	}
	return sum, err
}
