package client

import (
	"context"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// NoRoute is the port in a linear forwarding table for a LID that is not forwarded.
const NoRoute = 0xff

const (
	mlidsPerBlock = 32
	portsPerMask  = 16
	maxMLIDs      = mad.PermissiveLID - mad.FirstMulticastLID
)

// LFT reads a switch's unicast routes: the port for each LID from 0 to the table's top.
func (c *Client) LFT(ctx context.Context, t Target) ([]byte, error) {
	if c.OmniPath() {
		reading, err := c.Read(ctx, t, &opa.LinearForwardingTableLayout, Whole)
		if err != nil {
			return nil, err
		}
		return reading.ByLID(), nil
	}
	info, err := c.switchInfo(ctx, t)
	if err != nil {
		return nil, err
	}
	layout := &mad.LinearForwardingTableLayout
	lids := min(int(info.LinearFDBTop())+1, int(info.LinearFDBCap()), mad.FirstMulticastLID)
	table, err := c.blocks(ctx, t, layout, blocksFor(lids, layout.Size), blockNumber)
	if err != nil {
		return nil, err
	}
	return table[:lids], nil
}

// MulticastRoute is the ports that one multicast LID leaves a switch by.
type MulticastRoute struct {
	MLID  uint32
	Ports []uint8
}

// MFT reads a switch's multicast routes, leaving out the MLIDs that have no port.
func (c *Client) MFT(ctx context.Context, t Target) ([]MulticastRoute, error) {
	info, err := c.switchInfo(ctx, t)
	if err != nil {
		return nil, err
	}
	node, err := c.nodeInfo(ctx, t)
	if err != nil {
		return nil, err
	}
	mlids := min(int(info.MulticastFDBCap()), maxMLIDs)
	// A switch without a top has 0 there; one below the first MLID means an empty table.
	if top := int(info.MulticastFDBTop()); top >= mad.FirstMulticastLID-1 {
		mlids = min(mlids, top+1-mad.FirstMulticastLID)
	}
	layout, ports := &mad.MulticastForwardingTableLayout, int(node.NumPorts())+1
	positions := blocksFor(ports, portsPerMask)
	table, err := c.blocks(ctx, t, layout, blocksFor(mlids, mlidsPerBlock)*positions, func(i int) uint32 {
		return uint32(i%positions)<<28 | uint32(i/positions)
	})
	if err != nil {
		return nil, err
	}
	var routes []MulticastRoute
	for i := range mlids {
		route := MulticastRoute{MLID: uint32(mad.FirstMulticastLID + i)}
		for port := range ports {
			block := mad.MulticastForwardingTable(table[(i/mlidsPerBlock*positions+port/portsPerMask)*layout.Size:])
			if block.PortMasks(i%mlidsPerBlock)>>(port%portsPerMask)&1 != 0 {
				route.Ports = append(route.Ports, uint8(port))
			}
		}
		if route.Ports != nil {
			routes = append(routes, route)
		}
	}
	return routes, nil
}
