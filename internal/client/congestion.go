package client

import (
	"context"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

const (
	portSettingsPerBlock = 48
	delaysPerBlock       = 64
)

// CongestionLog reads a node's log, in the switch's form or the adapter's as the node says.
func (c *Client) CongestionLog(ctx context.Context, t Target) (mad.Record, error) {
	if c.OmniPath() {
		return c.getByNodeType(ctx, t, &opa.SwitchCongestionLogLayout, &opa.HFICongestionLogLayout)
	}
	log, err := c.Get(ctx, t, &mad.SwitchCongestionLogLayout, 0)
	if err != nil {
		return log, err
	}
	switch kind := mad.CongestionLogHead(log.Data).LogType(); kind {
	case mad.CongestionLogTypeSwitch:
		return log, nil
	case mad.CongestionLogTypeCA:
		return mad.CACongestionLogLayout.Decode(log.Data)
	default:
		return mad.Record{}, umad.Errorf(umad.KindMalformed, "the log is of unknown type %d", kind)
	}
}

// PortCongestionSettings reads a switch's congestion settings for each port, from port 0.
func (c *Client) PortCongestionSettings(ctx context.Context, t Target) ([]mad.PortCongestionSetting, error) {
	node, err := c.nodeInfo(ctx, t)
	if err != nil {
		return nil, err
	}
	if node.NodeType() != mad.NodeTypeSwitch {
		return nil, errNotSwitch
	}
	settings := make([]mad.PortCongestionSetting, int(node.NumPorts())+1)
	table, err := c.blocks(ctx, t, &mad.SwitchPortCongestionSettingLayout, blocksFor(len(settings), portSettingsPerBlock), blockNumber)
	if err != nil {
		return nil, err
	}
	for port := range settings {
		settings[port] = mad.SwitchPortCongestionSetting(table).Ports(port)
	}
	return settings, nil
}

// CongestionDelays reads an adapter's congestion control table up to its limit.
func (c *Client) CongestionDelays(ctx context.Context, t Target) ([]mad.CongestionDelay, error) {
	layout := &mad.CongestionControlTableLayout
	first, err := c.Get(ctx, t, layout, 0)
	if err != nil {
		return nil, err
	}
	delays := make([]mad.CongestionDelay, int(mad.CongestionControlTable(first.Data).CCTILimit())+1)
	rest, err := c.blocks(ctx, t, layout, blocksFor(len(delays), delaysPerBlock)-1, func(i int) uint32 { return uint32(i + 1) })
	if err != nil {
		return nil, err
	}
	table := append(first.Data, rest...)
	for i := range delays {
		delays[i] = mad.CongestionControlTable(table[i/delaysPerBlock*layout.Size:]).Entries(i % delaysPerBlock)
	}
	return delays, nil
}

// CongestionSetting reads a switch's setting or an adapter's, whichever the node is.
func (c *Client) CongestionSetting(ctx context.Context, t Target) (mad.Record, error) {
	return c.getByNodeType(ctx, t, c.Native(&mad.SwitchCongestionSettingLayout), c.Native(&mad.CACongestionSettingLayout))
}

func (c *Client) getByNodeType(ctx context.Context, t Target, ofSwitch, ofAdapter *mad.Layout) (mad.Record, error) {
	node, err := c.nodeInfo(ctx, t)
	if err != nil {
		return mad.Record{}, err
	}
	if node.NodeType() == mad.NodeTypeSwitch {
		return c.Get(ctx, t, ofSwitch, 0)
	}
	return c.Get(ctx, t, ofAdapter, 0)
}
