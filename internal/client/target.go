package client

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// NoPort is the port of a target that names only a node.
const NoPort = -1

const (
	maxPort   = 254
	maxOPALID = 1<<24 - 1
)

// Target is a node or a port, and the ways to reach it.
type Target struct {
	Route mad.Route
	Via   uint32 // the LID at which the route starts; zero for the local port
	LID   uint32
	Port  int          // or NoPort
	Node  *fabric.Node // nil for a bare LID or route
}

// LIDTarget addresses whatever has that LID.
func LIDTarget(lid uint32) Target { return Target{LID: lid, Port: NoPort} }

// RouteTarget addresses whatever the route leads to.
func RouteTarget(route mad.Route) Target { return Target{Route: route, Port: NoPort} }

// PortTarget addresses a port of a fabric that was read live.
func PortTarget(p *fabric.Port) Target {
	t, end := Target{Route: p.Route, Port: p.Number, Node: p.Node}, p.EndPort()
	if p.Node.IsSwitch() {
		t.Route = p.Node.Route
	}
	if end.HasLID() {
		t.LID = end.LID
	}
	return t
}

// NodeTarget addresses a node of a fabric that was read live.
func NodeTarget(n *fabric.Node) Target {
	t := Target{Route: n.Route, Node: n}
	if p := n.FirstEndPort(); p != nil {
		t = PortTarget(p)
	}
	t.Port = NoPort
	return t
}

// NodeGUID is zero if the node is not known.
func (t Target) NodeGUID() uint64 {
	if t.Node == nil {
		return 0
	}
	return t.Node.GUID
}

// EndPort returns the port whose GUID and keys apply to the target, or nil if it is not known.
func (t Target) EndPort() *fabric.Port {
	if t.Node == nil {
		return nil
	}
	if p := t.Node.Port(t.Port); p != nil {
		return p.EndPort()
	}
	return t.Node.FirstEndPort()
}

// WithPort returns the target for one port of the same node.
func (t Target) WithPort(number int) (Target, error) {
	switch {
	case number < 0 || number > maxPort:
		return t, umad.Errorf(umad.KindTarget, "port numbers go from 0 to %d", maxPort)
	case t.Node == nil:
	case t.Node.NumPorts > 0 && number > t.Node.NumPorts:
		return t, umad.Errorf(umad.KindTarget, "%s has no port %d; its last is %d", t.Node.Name(), number, t.Node.NumPorts)
	case t.Node.Port(number) != nil:
		return PortTarget(t.Node.Port(number)), nil
	}
	t.Port = number
	return t, nil
}

// OnePort gives a known adapter's target its port, and refuses to guess between several.
func (t Target) OnePort() (Target, error) {
	if t.Port != NoPort || t.Node == nil || t.Node.IsSwitch() {
		return t, nil
	}
	var names []string
	for _, p := range t.Node.Ports {
		if p != nil {
			names, t = append(names, strconv.Quote(p.Name())), PortTarget(p)
		}
	}
	if len(names) > 1 {
		return t, umad.Errorf(umad.KindTarget, "it has several ports; name one: %s", strings.Join(names, ", "))
	}
	return t, nil
}

// Name is the target as a user would write it.
func (t Target) Name() string {
	var name string
	switch {
	case t.Node != nil:
		name = t.Node.Name()
	case t.Via != 0:
		name = fmt.Sprintf("%d+%v", t.Via, t.Route)
	case t.Route != "":
		name = t.Route.String()
	default:
		name = strconv.Itoa(int(t.LID))
	}
	if t.Port != NoPort {
		name += "/" + strconv.Itoa(t.Port)
	}
	return name
}

// String is the target as error messages give it.
func (t Target) String() string {
	switch {
	case t.Node == nil && t.Route != "":
		return "route " + t.Name()
	case t.Node == nil:
		return "lid " + t.Name()
	case t.LID != 0:
		return fmt.Sprintf("%s (lid %d)", t.Name(), t.LID)
	case t.Route != "":
		return fmt.Sprintf("%s (route %s)", t.Name(), t.Route)
	}
	return t.Name()
}

// Resolve is the one parser of targets: a LID, a GUID, a GID, a directed route, a node
// description or a host name, each of which may end in "/port".
func (c *Client) Resolve(ctx context.Context, text string) (Target, error) {
	text = strings.TrimSpace(text)
	node, port := splitPort(text)
	var t Target
	var err error
	number, isNumber := parseNumber(node)
	gid, isGID := mad.ParseGID(node)
	start, onward, isCombined := parseCombined(node)
	switch {
	case text == "":
		err = umad.Errorf(umad.KindTarget, "the target is empty")
	case node == "0" || strings.Contains(node, ",") && strings.Trim(node, "0123456789, -") == "":
		t.Port = NoPort
		if t.Route, err = mad.ParseRoute(node); err != nil {
			err = &umad.Error{Kind: umad.KindTarget, Err: err}
		}
	case isCombined:
		if t, err = c.ResolveNumber(ctx, start); err == nil {
			t.Via, err = c.LID(ctx, t)
			t = Target{Via: t.Via, Route: onward, Port: NoPort}
		}
	case isNumber:
		t, err = c.ResolveNumber(ctx, number)
	case isGID:
		t, err = c.resolveGID(ctx, gid)
	default:
		return c.lookUp(ctx, func(d *directory) (Target, error) { return d.findName(text) })
	}
	if err != nil || port == NoPort {
		return t, err
	}
	return t.WithPort(port)
}

// ResolveNumber takes a LID or, beyond the range of LIDs, a node or port GUID.
func (c *Client) ResolveNumber(ctx context.Context, number uint64) (Target, error) {
	port, err := c.Port()
	switch {
	case err != nil:
		return Target{}, err
	case number > 0 && (number < mad.FirstMulticastLID || port.OmniPath && number <= maxOPALID):
		return LIDTarget(uint32(number)), nil
	case number <= mad.PermissiveLID:
		return Target{}, umad.Errorf(umad.KindTarget, "%d is not a unicast LID (1 to %d); the local port is \"0\"", number, mad.FirstMulticastLID-1)
	}
	return c.lookUp(ctx, func(d *directory) (Target, error) { return d.findGUID(number) })
}

func (c *Client) resolveGID(ctx context.Context, gid mad.GID) (Target, error) {
	port, err := c.Port()
	if err != nil {
		return Target{}, err
	}
	if gid.Prefix() != port.GID.Prefix() && gid.Prefix() != mad.DefaultPrefix {
		return Target{}, umad.Errorf(umad.KindTarget, "the GID is not of this subnet, whose prefix is 0x%016x", port.GID.Prefix())
	}
	return c.lookUp(ctx, func(d *directory) (Target, error) { return d.findGUID(gid.GUID()) })
}

// Locate returns the target for a node of any fabric, or for one of its ports. The LIDs and routes of
// a file or an old discovery may since have gone to other nodes, so such a node is looked up by its GUID.
func (c *Client) Locate(ctx context.Context, n *fabric.Node, port int) (Target, error) {
	t := NodeTarget(n)
	if time.Since(n.Seen) > directoryLife {
		var err error
		find := (*directory).findNode
		if n.GUIDStandsIn {
			find = (*directory).findGUID
		}
		if t, err = c.lookUp(ctx, func(d *directory) (Target, error) { return find(d, n.GUID) }); err != nil {
			return t, err
		}
	}
	if port == NoPort {
		return t, nil
	}
	return t.WithPort(port)
}

// parseCombined reads "59+0,8": by LID to a switch, and on from there by a directed route.
func parseCombined(text string) (start uint64, onward mad.Route, ok bool) {
	number, route, _ := strings.Cut(text, "+")
	start, ok = parseNumber(number)
	onward, err := mad.ParseRoute(route)
	return start, onward, ok && err == nil
}

func splitPort(text string) (node string, port int) {
	if i := strings.LastIndexByte(text, '/'); i > 0 {
		if n, err := strconv.ParseUint(text[i+1:], 10, 16); err == nil {
			return strings.TrimSpace(text[:i]), int(n)
		}
	}
	return text, NoPort
}

// parseNumber reads decimal, 0x hex, or a GUID as sysfs prints it. A leading zero is not octal.
func parseNumber(text string) (uint64, bool) {
	digits, base := strings.ToLower(text), 10
	if hex, ok := strings.CutPrefix(digits, "0x"); ok {
		digits, base = hex, 16
	} else if bare := strings.ReplaceAll(digits, ":", ""); len(bare) == 16 && !strings.Contains(digits, "::") && strings.Count(digits, ":") <= 3 {
		digits, base = bare, 16
	}
	n, err := strconv.ParseUint(digits, base, 64)
	return n, err == nil
}
