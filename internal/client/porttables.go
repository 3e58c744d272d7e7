package client

import (
	"context"
	"encoding/binary"

	"github.com/ibsh/ibsh/mad"
)

const (
	guidsPerBlock     = 8
	pKeysPerBlock     = 32
	vlWeightsPerBlock = 32
)

// GUIDs reads an end port's GUID table, with 0 in its empty places.
func (c *Client) GUIDs(ctx context.Context, t Target) ([]uint64, error) {
	t, _, err := c.tableOwner(ctx, t)
	if err != nil {
		return nil, err
	}
	port, err := c.Get(ctx, t, &mad.PortInfoLayout, 0)
	if err != nil {
		return nil, err
	}
	guids := make([]uint64, mad.PortInfo(port.Data).GUIDCap())
	table, err := c.blocks(ctx, t, &mad.GUIDInfoLayout, blocksFor(len(guids), guidsPerBlock), blockNumber)
	if err != nil {
		return nil, err
	}
	_, err = binary.Decode(table, binary.BigEndian, guids)
	return guids, err
}

// PKeys reads a port's partition table, with 0 in its empty places.
func (c *Client) PKeys(ctx context.Context, t Target) ([]uint16, error) {
	t, node, err := c.tableOwner(ctx, t)
	if err != nil {
		return nil, err
	}
	size, port := node.PartitionCap(), uint32(0)
	if node.NodeType() == mad.NodeTypeSwitch && t.Port > 0 {
		info, err := c.switchInfo(ctx, t)
		if err != nil {
			return nil, err
		}
		size, port = info.PartitionEnforcementCap(), uint32(t.Port)
	}
	keys := make([]uint16, size)
	table, err := c.blocks(ctx, t, &mad.PKeyTableLayout, blocksFor(len(keys), pKeysPerBlock), func(i int) uint32 {
		return port<<16 | uint32(i)
	})
	if err != nil {
		return nil, err
	}
	_, err = binary.Decode(table, binary.BigEndian, keys)
	return keys, err
}

// SLToVL reads the SL-to-VL table for one way through a switch. An adapter ignores the ports.
func (c *Client) SLToVL(ctx context.Context, t Target, in, out uint8) (mad.SLToVLTable, error) {
	table, err := c.Get(ctx, t, &mad.SLToVLTableLayout, uint32(in)<<8|uint32(out))
	return table.Data, err
}

// SLToVLWay is the SL-to-VL table for one way through a node.
type SLToVLWay struct {
	In, Out int // In is 0 on an adapter
	Table   mad.SLToVLTable
}

// SLToVLWays reads the tables of every way out of a port, or through a whole switch.
func (c *Client) SLToVLWays(ctx context.Context, t Target) ([]SLToVLWay, error) {
	t, node, err := c.tableOwner(ctx, t)
	if err != nil {
		return nil, err
	}
	if node.NodeType() != mad.NodeTypeSwitch {
		table, err := c.SLToVL(ctx, t, 0, 0)
		return []SLToVLWay{{0, t.Port, table}}, err
	}
	var ways []SLToVLWay
	for out := range int(node.NumPorts()) + 1 {
		if out != t.Port && (t.Port != NoPort || out == 0) {
			continue
		}
		for in := range int(node.NumPorts()) + 1 {
			ways = append(ways, SLToVLWay{In: in, Out: out})
		}
	}
	return ways, askNode(ctx, len(ways), func(ctx context.Context, i int) (err error) {
		ways[i].Table, err = c.SLToVL(ctx, t, uint8(ways[i].In), uint8(ways[i].Out))
		return err
	})
}

// VLArbitration is how a port shares its link between virtual lanes.
type VLArbitration struct {
	Low, High []mad.VLWeight
	HighLimit uint8
}

// VLArbitration reads both of a port's arbitration tables.
func (c *Client) VLArbitration(ctx context.Context, t Target) (VLArbitration, error) {
	t, _, err := c.tableOwner(ctx, t)
	if err != nil {
		return VLArbitration{}, err
	}
	record, err := c.GetOfPort(ctx, t, &mad.PortInfoLayout)
	if err != nil {
		return VLArbitration{}, err
	}
	// Each priority has two blocks: 1 and 2 are the low one, 3 and 4 the high one.
	read := func(firstBlock int, size uint8) ([]mad.VLWeight, error) {
		entries := make([]mad.VLWeight, min(size, 2*vlWeightsPerBlock))
		table, err := c.blocks(ctx, t, &mad.VLArbitrationTableLayout, blocksFor(len(entries), vlWeightsPerBlock), func(i int) uint32 {
			return uint32(firstBlock+i)<<16 | uint32(max(t.Port, 0))
		})
		if err != nil {
			return nil, err
		}
		for i := range entries {
			entries[i] = mad.VLArbitrationTable(table).Entries(i)
		}
		return entries, nil
	}
	port := mad.PortInfo(record.Data)
	tables := VLArbitration{HighLimit: port.VLHighLimit()}
	if tables.Low, err = read(1, port.VLArbitrationLowCap()); err == nil {
		tables.High, err = read(3, port.VLArbitrationHighCap())
	}
	return tables, err
}
