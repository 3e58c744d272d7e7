package client

import (
	"context"
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// CableMemory reads length bytes of the module in an Omni-Path port.
func (c *Client) CableMemory(ctx context.Context, t Target, address, length int) (opa.CableMemory, error) {
	if address < 0 || length < 1 || address > opa.CableMemorySize-length {
		return opa.CableMemory{}, fmt.Errorf("a module's addresses go from 0 to %d", opa.CableMemorySize-1)
	}
	if err := c.Supports(&opa.CableInfoLayout); err != nil {
		return opa.CableMemory{}, err
	}
	a, err := c.agentAt(ctx, t)
	if err != nil {
		return opa.CableMemory{}, err
	}
	if a.port() == 0 {
		return opa.CableMemory{}, umad.Errorf(umad.KindTarget, "a switch's port 0 has no cable; name another port")
	}
	record, err := c.Get(ctx, a.Target, &opa.PortInfoLayout, opa.One(a.modifierPort()))
	if err != nil {
		return opa.CableMemory{}, err
	}
	info := opa.PortInfo(record.Data)
	if info.PortType() == opa.PortTypeStandard && !info.HasCable() {
		return opa.CableMemory{}, umad.Errorf(umad.KindUnsupported, "no cable is plugged in")
	}
	data, err := c.readCable(ctx, a.Target, a.port(), address, length)
	return opa.CableMemory{Address: address, Data: data, PortType: info.PortType()}, err
}

// readCable asks for one piece at a time: they all come over the same slow bus.
func (c *Client) readCable(ctx context.Context, t Target, port, address, length int) ([]byte, error) {
	var data []byte
	for len(data) < length {
		at := address + len(data)
		size := min(length-len(data), opa.CableInfoLayout.Size, opa.PageSize-at%opa.PageSize)
		// Not Get, which wants the whole attribute: an HFI answers with just the bytes that were asked for.
		reply, err := c.roundTrip(ctx, t, mad.ClassSMP, mad.MethodGet, opa.AttrCableInfo, opa.CableModifier(port, at, size), opa.CableInfoLayout.Size, nil)
		if err != nil {
			return nil, err
		}
		if len(reply.Data()) < size {
			return nil, umad.Errorf(umad.KindMalformed, "short reply: %d of the module's bytes, not %d", len(reply.Data()), size)
		}
		data = append(data, reply.Data()[:size]...)
	}
	return data, nil
}

// Summary reads an Omni-Path port's PortInfo and, unless infoOnly, its cable and its counters.
func (c *Client) Summary(ctx context.Context, t Target, infoOnly bool) (*opa.Summary, error) {
	if err := c.Supports(&opa.PortInfoLayout); err != nil {
		return nil, err
	}
	s, a, err := c.identifyPort(ctx, t)
	if err != nil {
		return nil, err
	}
	record, err := c.Get(ctx, a.Target, &opa.PortInfoLayout, opa.One(a.modifierPort()))
	if s.Info = record.Data; err != nil || infoOnly {
		return s, err
	}
	if s.Info.ShowsCable() {
		s.Cable = opa.CableMemory{Address: opa.PageSize, PortType: s.Info.PortType()}
		if s.Cable.Data, err = c.readCable(ctx, a.Target, a.modifierPort(), opa.PageSize, opa.PageSize); err != nil {
			return nil, fmt.Errorf("its cable: %w", err)
		}
	}
	if !s.Info.PortStates().IsUp() {
		return s, nil
	}
	status, err := c.portStatus(ctx, a.Target)
	if err != nil {
		return nil, fmt.Errorf("its counters: %w", err)
	}
	s.Status = status.Data
	return s, nil
}

// identifyPort starts a summary. The local port is described by its driver, as in the vendor's tool.
func (c *Client) identifyPort(ctx context.Context, t Target) (*opa.Summary, agent, error) {
	if local, err := c.RefreshPort(); err == nil && t.Route == mad.LocalRoute && t.Via == 0 && t.Port == NoPort && local.Number != 0 {
		// Its performance agent answers even before an SM has given it a LID.
		if t.Port, t.LID = local.Number, local.LID; local.State != mad.PortStateActive {
			t.LID = opa.PermissiveLID
		}
		name := fmt.Sprintf("%s:%d", local.Device, local.Number)
		return &opa.Summary{Name: name, GUID: local.GID.GUID(), PKeys: local.PKeys}, agent{t, opa.NewNodeInfo()}, nil
	}
	a, err := c.agentAt(ctx, t)
	if err != nil {
		return nil, a, err
	}
	keys, err := c.Read(ctx, a.Target, &opa.PartitionTableLayout, Whole)
	if err != nil {
		return nil, a, err
	}
	return &opa.Summary{Name: a.Name(), GUID: a.info.PortGUID(), PKeys: keys.PKeys()}, a, nil
}
