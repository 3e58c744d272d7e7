package client

import (
	"context"
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// allPorts, as a port_select, asks for the sum over a node's ports.
const allPorts = 255

// perfAgent is what a node's performance agent supports.
type perfAgent struct {
	mask  mad.PerfCapability
	mask2 mad.PerfCapability2
}

// An agentKey has the LID as well as the node, since one port of an adapter may answer while another does not.
type agentKey struct {
	guid uint64
	lid  uint32
}

func (t Target) agentKey() agentKey { return agentKey{t.NodeGUID(), t.LID} }

func (c *Client) perfAgent(ctx context.Context, t Target) (perfAgent, error) {
	return c.perfAgents.get(ctx, t.agentKey(), func() (perfAgent, error) {
		record, err := c.Exchange(ctx, t, mad.ClassPerf, mad.MethodGet, mad.Record{Layout: &mad.ClassPortInfoLayout}, 0)
		if err != nil {
			return perfAgent{}, err
		}
		info := mad.ClassPortInfo(record.Data)
		return perfAgent{mad.PerfCapability(info.CapabilityMask()), mad.PerfCapability2(info.CapabilityMask2())}, nil
	})
}

// perfTarget gives a target its LID and, unless it is a whole switch, its port.
// With both known it sends nothing, so counters can be read without access to SMPs.
func (c *Client) perfTarget(ctx context.Context, t Target) (Target, error) {
	var err error
	if t.Port == NoPort {
		if t, _, err = c.withAdapterPort(ctx, t); err != nil {
			return t, err
		}
	}
	if t.Port == 0 && t.Node != nil && t.Node.SwitchInfo.Layout != nil && !t.Node.EnhancedPort0 {
		return t, umad.Errorf(umad.KindUnsupported, "port 0 of this switch has no counters")
	}
	t.LID, err = c.LID(ctx, t)
	return t, err
}

// GetSelected reads a PerfMgt attribute of one port.
func (c *Client) GetSelected(ctx context.Context, t Target, layout *mad.Layout) (mad.Record, error) {
	t, err := c.onePerfPort(ctx, t)
	if err != nil {
		return mad.Record{}, err
	}
	return c.getSelected(ctx, t, layout)
}

func (c *Client) onePerfPort(ctx context.Context, t Target) (Target, error) {
	t, err := c.perfTarget(ctx, t)
	if err == nil && t.Port == NoPort {
		err = umad.Errorf(umad.KindTarget, "name one of the switch's ports, such as %q", t.Name()+"/1")
	}
	return t, err
}

func (c *Client) getSelected(ctx context.Context, t Target, layout *mad.Layout) (mad.Record, error) {
	request := layout.New()
	mad.PerfSelect(request.Data).SetPortSelect(uint8(t.Port))
	record, err := c.Exchange(ctx, t, mad.ClassPerf, mad.MethodGet, request, 0)
	if umad.StatusOf(err) == mad.StatusBadField {
		err = fmt.Errorf("%w; has the node a port %d?", err, t.Port)
	}
	return record, err
}

// ExtendedSpeedsCounters reads a port's lane errors, whose layout depends on the FEC mode in use.
func (c *Client) ExtendedSpeedsCounters(ctx context.Context, t Target) (mad.Record, error) {
	t, err := c.onePerfPort(ctx, t)
	if err != nil {
		return mad.Record{}, err
	}
	agent, err := c.perfAgent(ctx, t)
	if err != nil {
		return mad.Record{}, err
	}
	layout := &mad.PortExtendedSpeedsCountersLayout
	if agent.mask&mad.PerfCapabilityRSFECCounters != 0 {
		switch record, err := c.GetOfPort(ctx, t, &mad.PortInfoExtendedLayout); {
		case umad.KindOf(err) == umad.KindUnsupported:
		case err != nil:
			return mad.Record{}, fmt.Errorf("reading the FEC mode: %w", err)
		case usesReedSolomon(record.Data):
			layout = &mad.PortExtendedSpeedsCountersRSFECLayout
		}
	}
	return c.getSelected(ctx, t, layout)
}

func usesReedSolomon(info mad.PortInfoExtended) bool {
	const hasFECMode = 1
	mode := info.FECModeActive()
	return info.CapabilityMask()&hasFECMode != 0 && (mode == mad.FECModeRS || mode == mad.FECModeRS2)
}
