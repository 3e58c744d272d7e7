package client

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// requestsPerNode is enough to keep the engine's limit for one node filled.
const requestsPerNode = 8

// askNode runs n requests to one node, several at once, and stops at the first failure.
func askNode(ctx context.Context, n int, ask func(ctx context.Context, i int) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	Each(ctx, min(n, requestsPerNode), func(int) {
		for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
			if err := ask(ctx, i); err != nil {
				fail(err)
			}
		}
	})
	return context.Cause(ctx)
}

// blocks reads n blocks of a table and returns them end to end. One missing block fails the whole.
func (c *Client) blocks(ctx context.Context, t Target, layout *mad.Layout, n int, modifier func(i int) uint32) ([]byte, error) {
	table := make([]byte, n*layout.Size)
	err := askNode(ctx, n, func(ctx context.Context, i int) error {
		block, err := c.Get(ctx, t, layout, modifier(i))
		if err != nil {
			return fmt.Errorf("block %d of %d: %w", i+1, n, err)
		}
		copy(table[i*layout.Size:], block.Data)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return table, nil
}

func blockNumber(i int) uint32 { return uint32(i) }

// blocksFor is how many blocks hold that many entries.
func blocksFor(entries, perBlock int) int { return (entries + perBlock - 1) / perBlock }

// nodeInfo returns the target's NodeInfo, without a MAD if the node is known.
func (c *Client) nodeInfo(ctx context.Context, t Target) (fabric.NodeInfo, error) {
	layout := c.Native(&mad.NodeInfoLayout)
	if t.Node != nil && t.Node.Info.Layout == layout {
		return fabric.NodeInfoOf(t.Node.Info), nil
	}
	info, err := c.Get(ctx, t, layout, 0)
	return fabric.NodeInfoOf(info), err
}

// switchInfo is read afresh, since the tops of the tables move with every sweep.
func (c *Client) switchInfo(ctx context.Context, t Target) (mad.SwitchInfo, error) {
	if t.Node != nil && !t.Node.IsSwitch() {
		return nil, errNotSwitch
	}
	info, err := c.Get(ctx, t, &mad.SwitchInfoLayout, 0)
	if umad.StatusOf(err) != 0 {
		err = fmt.Errorf("%w; is it a switch?", err)
	}
	return info.Data, err
}

var errNotSwitch = umad.Errorf(umad.KindUnsupported, "it is not a switch")

// withAdapterPort gives an adapter's target the port that it addresses, and checks any target's port number.
func (c *Client) withAdapterPort(ctx context.Context, t Target) (Target, fabric.NodeInfo, error) {
	t, err := t.OnePort()
	if err != nil {
		return t, nil, err
	}
	info, err := c.nodeInfo(ctx, t)
	switch {
	case err != nil:
	case t.Port > int(info.NumPorts()):
		err = umad.Errorf(umad.KindTarget, "it has no port %d; its last is %d", t.Port, info.NumPorts())
	case t.Port <= 0 && info.NodeType() != mad.NodeTypeSwitch:
		t.Port = int(info.LocalPortNum())
	}
	return t, info, err
}

// tableOwner is withAdapterPort for a port's own tables. An adapter answers with those of the port
// that the request came in by, whichever was asked for.
func (c *Client) tableOwner(ctx context.Context, t Target) (Target, fabric.NodeInfo, error) {
	t, info, err := c.withAdapterPort(ctx, t)
	if err != nil || info.NodeType() == mad.NodeTypeSwitch {
		return t, info, err
	}
	if t.Node == nil && t.Port != int(info.LocalPortNum()) || t.Node != nil && t.Node.Port(t.Port) == nil {
		err = umad.Errorf(umad.KindTarget, "an adapter tells a port's tables only through that port; give the LID or route of port %d", t.Port)
	}
	return t, info, err
}
