package client

import (
	"cmp"
	"context"
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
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
	if err := c.Supports(value.Layout); err != nil {
		return mad.Record{}, err
	}
	reply, err := c.roundTrip(ctx, t, class, method, value.Layout.ID, modifier, cmp.Or(len(value.Data), value.Layout.Size), value.Data)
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

// roundTrip sends data, padded to size, and returns the reply. A known node that does not answer an SMP
// by LID is asked by directed route: forwarding tables may be wrong, and multi-plane fabrics carry no such SMPs.
func (c *Client) roundTrip(ctx context.Context, t Target, class mad.Class, method mad.Method, attribute uint16, modifier uint32, size int, data []byte) (mad.MAD, error) {
	send := func(t Target) (mad.MAD, error) {
		request, err := c.sizedRequest(ctx, t, class, method, attribute, modifier, size)
		if err != nil {
			return nil, err
		}
		copy(request.MAD.Data(), data)
		return c.Do(ctx, request)
	}
	if !class.IsSMP() {
		return send(t)
	}
	t = c.withKnownRoute(t)
	reply, err := send(t)
	unreached := umad.KindOf(err) == umad.KindTimeout || umad.KindOf(err) == umad.KindTarget
	if end := t.EndPort(); unreached && method == mad.MethodGet && t.Route == "" && end != nil {
		if routed, err := c.Reroute(ctx, end.Node.GUID, end.Number); err == nil {
			return send(routed)
		}
	}
	return reply, err
}

// Request addresses an empty MAD to a target. An SMP takes the directed route if there is one.
func (c *Client) Request(ctx context.Context, t Target, class mad.Class, method mad.Method, attribute uint16, modifier uint32) (umad.Request, error) {
	return c.sizedRequest(ctx, t, class, method, attribute, modifier, mad.MaxSize)
}

// sizedRequest is Request for size bytes of data; only Omni-Path's MADs vary in length.
func (c *Client) sizedRequest(ctx context.Context, t Target, class mad.Class, method mad.Method, attribute uint16, modifier uint32, size int) (umad.Request, error) {
	request := umad.Request{Node: t.NodeGUID()}
	port, err := c.recentPort()
	if err != nil {
		return request, err
	}
	if class.IsSMP() && t.Route != "" {
		request.MAD = c.newMAD(mad.ClassDirectedSMP, method, attribute, modifier, size)
		request.LID, request.Route = cmp.Or(t.Via, mad.PermissiveLID), t.Route
		setRoute(request.MAD, t, port)
		return request, c.addKey(ctx, t, request.MAD)
	}
	if class.IsSMP() {
		class = mad.ClassSMP
	} else {
		request.QP = 1
	}
	request.MAD = c.newMAD(class, method, attribute, modifier, size)
	if request.LID, err = c.LID(ctx, t); err != nil {
		return request, err
	}
	if !class.IsSMP() {
		request.SL = c.slTo(ctx, port, request.LID)
	}
	return request, c.addKey(ctx, t, request.MAD)
}

func setRoute(m mad.MAD, t Target, from *umad.Port) {
	if from.OmniPath {
		opa.DirectedSMP(m).SetRoute(t.Route)
		if t.Via != 0 {
			opa.DirectedSMP(m).SetDrSLID(from.LID)
		}
		return
	}
	mad.DirectedSMP(m).SetRoute(t.Route)
	if t.Via != 0 {
		mad.DirectedSMP(m).SetDrSLID(uint16(from.LID))
	}
}

// PortModifier is the modifier for an attribute of one port, or of the node if it is not about a port.
func (c *Client) PortModifier(layout *mad.Layout, port int) uint32 {
	if layout.Modifier == mad.ModifierPort && c.OmniPath() {
		return opa.One(max(port, 0))
	}
	return uint32(max(port, 0))
}

// LID returns the target's LID, asking the node if only its route is known.
func (c *Client) LID(ctx context.Context, t Target) (uint32, error) {
	lid := t.LID
	if lid == 0 && t.Route != "" {
		info, err := c.Get(ctx, t, c.Native(&mad.PortInfoLayout), c.PortModifier(&mad.PortInfoLayout, NoPort))
		if err != nil {
			return 0, err
		}
		if lid = uint32(info.Layout.Field("lid").Uint(info.Data)); lid == opa.PermissiveLID {
			lid = 0
		}
	}
	if lid == 0 || lid == mad.PermissiveLID {
		return 0, umad.Errorf(umad.KindTarget, "it has no LID; is a subnet manager running?")
	}
	if d := c.directory.Load(); t.Node != nil && d.isCurrent() && d.sharedLIDs()[lid] {
		return 0, umad.Errorf(umad.KindTarget, "another port has its LID too, and might answer in its place")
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
	record, err := c.Get(ctx, t, layout, c.PortModifier(layout, t.Port))
	if umad.StatusOf(err) == mad.StatusBadField && t.Port != NoPort {
		err = fmt.Errorf("%w; has the node a port %d?", err, t.Port)
	}
	return record, err
}
