package client

import (
	"bytes"
	"cmp"
	"context"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// OmniPath reports whether the fabric is Omni-Path. It opens the port; if that
// fails it reports false, and the request that follows gives the reason.
func (c *Client) OmniPath() bool {
	port, err := c.Port()
	return err == nil && port.OmniPath
}

// Native returns the layout that stands for an InfiniBand one on this fabric. If there
// is none it returns the same one, and a request for that fails as unsupported.
func (c *Client) Native(layout *mad.Layout) *mad.Layout {
	if c.OmniPath() {
		return cmp.Or(opa.Counterpart(layout), layout)
	}
	return layout
}

// Supports fails for a layout of the other kind of fabric, whose replies would be misread.
func (c *Client) Supports(layout *mad.Layout) error {
	port, err := c.Port()
	switch {
	case err != nil:
		return err
	case port.OmniPath && !opa.Owns(layout):
		return umad.Errorf(umad.KindUnsupported, "this is an Omni-Path fabric, which lacks InfiniBand's %s", layout.Name)
	case !port.OmniPath && opa.Owns(layout):
		return umad.Errorf(umad.KindUnsupported, "this is an InfiniBand fabric, which lacks %s", layout.Name)
	}
	return nil
}

// newMAD returns a request in this fabric's framing, with room for at least size bytes of data.
func (c *Client) newMAD(class mad.Class, method mad.Method, attribute uint16, modifier uint32, size int) mad.MAD {
	if c.OmniPath() {
		return opa.New(class, method, attribute, modifier, size)
	}
	return mad.New(class, method, attribute, modifier)
}

// GetMany reads the ports or blocks of an Omni-Path attribute that one modifier names.
func (c *Client) GetMany(ctx context.Context, t Target, layout *mad.Layout, modifier uint32) (opa.Reply, error) {
	if err := c.Supports(layout); err != nil {
		return opa.Reply{}, err
	}
	answer, err := c.roundTrip(ctx, t, mad.ClassSMP, mad.MethodGet, layout.ID, modifier, opa.Size(layout, modifier), nil)
	if err != nil {
		return opa.Reply{}, err
	}
	reply, err := opa.Decode(layout, answer.Modifier(), answer.Data())
	switch {
	case opa.RangeOf(layout, answer.Modifier()) != opa.RangeOf(layout, modifier):
		return opa.Reply{}, umad.Errorf(umad.KindMalformed, "the reply is for modifier %#x, not %#x", answer.Modifier(), modifier)
	case err != nil:
		return opa.Reply{}, umad.Errorf(umad.KindMalformed, "short reply: %w", err)
	}
	reply.Data = bytes.Clone(reply.Data)
	return reply, nil
}

// Aggregate reads several Omni-Path attributes with one SMP.
func (c *Client) Aggregate(ctx context.Context, t Target, layouts []*mad.Layout) ([]opa.Reply, error) {
	questions := make([]opa.Question, len(layouts))
	for i, layout := range layouts {
		if err := c.Supports(layout); err != nil {
			return nil, err
		}
		if questions[i].Layout = layout; layout.Modifier == mad.ModifierPort {
			questions[i].Modifier = c.PortModifier(layout, t.Port)
		}
	}
	data, err := opa.PackAggregate(questions, opa.Room(c.withKnownRoute(t).Route != ""))
	if err != nil {
		return nil, err
	}
	answer, err := c.roundTrip(ctx, t, mad.ClassSMP, mad.MethodGet, opa.AttrAggregate, uint32(len(questions)), len(data), data)
	if err != nil {
		return nil, err
	}
	replies, err := opa.UnpackAggregate(questions, answer.Data())
	if err != nil {
		return nil, &umad.Error{Kind: umad.KindMalformed, Err: err}
	}
	return replies, nil
}

// An agent is the Omni-Path node that answers at a target. An HFI's target has its port.
type agent struct {
	Target
	info fabric.NodeInfo
}

func (c *Client) agentAt(ctx context.Context, t Target) (agent, error) {
	t, info, err := c.tableOwner(ctx, t)
	return agent{t, info}, err
}

func (a agent) isSwitch() bool { return a.info.NodeType() == mad.NodeTypeSwitch }

// port is the port that the target means: without a number, a switch's port 0.
func (a agent) port() int { return max(a.Port, 0) }

// modifierPort is the same for a modifier, in which an HFI is asked about port 0.
func (a agent) modifierPort() int {
	if a.isSwitch() {
		return a.port()
	}
	return 0
}
