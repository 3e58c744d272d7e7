package client

import (
	"context"
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Get reads one attribute, in the class that its layout names.
func (c *Client) Get(ctx context.Context, t Target, layout *mad.Layout, modifier uint32) (mad.Record, error) {
	return c.Exchange(ctx, t, layout.Class, mad.MethodGet, mad.Record{Layout: layout}, modifier)
}

// Set writes one attribute and returns what the node answers. Call Approve first.
func (c *Client) Set(ctx context.Context, t Target, value mad.Record, modifier uint32) (mad.Record, error) {
	return c.Exchange(ctx, t, value.Layout.Class, mad.MethodSet, value, modifier)
}

// Exchange sends an attribute, whose data may be empty, and returns the one in the reply.
func (c *Client) Exchange(ctx context.Context, t Target, class mad.Class, method mad.Method, value mad.Record, modifier uint32) (mad.Record, error) {
	request, err := c.Request(ctx, t, class, method, value.Layout.ID, modifier)
	if err != nil {
		return mad.Record{}, err
	}
	copy(request.MAD.Data(), value.Data)
	reply, err := c.Do(ctx, request)
	if err != nil {
		return mad.Record{}, err
	}
	record, err := value.Layout.Decode(reply.Data())
	if err != nil {
		return mad.Record{}, umad.Errorf(umad.KindMalformed, "short reply: %w", err)
	}
	// A copy, so that a kept record does not hold on to the whole MAD.
	record.Data = append([]byte(nil), record.Data...)
	return record, nil
}

// Request addresses an empty MAD to a target. An SMP takes the directed route if there is one.
func (c *Client) Request(ctx context.Context, t Target, class mad.Class, method mad.Method, attribute uint16, modifier uint32) (umad.Request, error) {
	request := umad.Request{Node: t.NodeGUID()}
	if class.IsSMP() && t.Route != "" {
		request.MAD = mad.New(mad.ClassDirectedSMP, method, attribute, modifier)
		mad.DirectedSMP(request.MAD).SetRoute(t.Route)
		request.LID, request.Route = mad.PermissiveLID, t.Route
		return request, c.addKey(ctx, t, request.MAD)
	}
	if class.IsSMP() {
		class = mad.ClassSMP
	} else {
		request.QP = 1
	}
	request.MAD = mad.New(class, method, attribute, modifier)
	var err error
	if request.LID, err = c.LID(ctx, t); err != nil {
		return request, err
	}
	return request, c.addKey(ctx, t, request.MAD)
}

// LID returns the target's LID, asking the node if only its route is known.
func (c *Client) LID(ctx context.Context, t Target) (uint32, error) {
	lid := t.LID
	if lid == 0 && t.Route != "" {
		info, err := c.Get(ctx, t, &mad.PortInfoLayout, 0)
		if err != nil {
			return 0, err
		}
		lid = uint32(mad.PortInfo(info.Data).LID())
	}
	if lid == 0 || lid == mad.PermissiveLID {
		return 0, umad.Errorf(umad.KindTarget, "it has no LID; is a subnet manager running?")
	}
	return lid, nil
}

// ExtendedSpeedsModifier, in a PortInfo's modifier, says that the sender understands extended speeds.
const ExtendedSpeedsModifier = 1 << 31

// GetOfPort reads an attribute whose modifier is a port number. A target without one
// means a switch's port 0, or the adapter port that it addresses.
func (c *Client) GetOfPort(ctx context.Context, t Target, layout *mad.Layout) (mad.Record, error) {
	t, err := t.OnePort()
	if err != nil {
		return mad.Record{}, err
	}
	record, err := c.Get(ctx, t, layout, uint32(max(t.Port, 0)))
	if umad.StatusOf(err) == mad.StatusBadField && t.Port != NoPort {
		err = fmt.Errorf("%w; has the node a port %d?", err, t.Port)
	}
	return record, err
}
