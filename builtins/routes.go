package builtins

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

var routeBuiltins = []Builtin{
	{
		Name: "get_routes", Params: "fabric = None, multicast = False", Fn: getRoutes,
		Doc: `Reads the forwarding tables of a fabric's switches, and their multicast tables if asked.
Given a list of switches instead, or None for all, it is quicker, but the tables can only be looked at, not analysed.`,
		Example: `get_routes(discover()).switch("leaf01").lft[5]`,
	},
	{
		Name: "get_lanes", Params: "routes", Fn: getLanes,
		Doc: `Returns routes with the SL of each path and group, from the SA, and the switches' SL-to-VL tables.
It asks the SA once for each source LID, two at a time.`,
		Example: `get_lanes(get_routes(discover())).sls("node00001", "node00009")`,
	},
}

// routes is routing.Tables for scripts, which name its nodes as they do targets.
type routes struct {
	*routing.Tables
	finder     *client.Finder
	tablesOnly bool // the fabric was not read whole
}

func newRoutes(t *routing.Tables, tablesOnly bool) starlark.Value {
	return routesClass.New(&routes{t, client.NewFinder(t.Fabric), tablesOnly})
}

// wholeRoutes is an argument that can be analysed.
type wholeRoutes struct{ *routes }

// Unpack implements starlark.Unpacker.
func (r *wholeRoutes) Unpack(v starlark.Value) error {
	given, ok := v.(Object[*routes])
	switch {
	case !ok:
		return fmt.Errorf("got %s, want routes, as from get_routes or load_routes", v.Type())
	case given.Value.tablesOnly:
		return errors.New("these routes have no topology; use get_routes(discover())")
	}
	r.routes = given.Value
	return nil
}

func getRoutes(c *Call) (starlark.Value, error) {
	var source starlark.Value
	var multicast bool
	if err := c.Unpack("fabric??", &source, "multicast?", &multicast); err != nil {
		return nil, err
	}
	given, whole := source.(Object[*fabric.Fabric])
	f := given.Value
	if !whole {
		var err error
		if f, err = c.findSwitches(source); err != nil {
			return nil, err
		}
		c.Client.NameNodes(f)
		c.reportGaps(f)
	}
	t, err := await(c, func() (*routing.Tables, error) { return discover.Routes(c.Ctx, c.Client, f, multicast) })
	if err != nil {
		return nil, err
	}
	c.reportUnread(t.Unread)
	return newRoutes(t, !whole), nil
}

// findSwitches returns a fabric that has the switches among targets, or all if that is nil.
func (c *Call) findSwitches(targets starlark.Value) (*fabric.Fabric, error) {
	if targets == nil {
		return await(c, func() (*fabric.Fabric, error) { return discover.Switches(c.Ctx, c.Client) })
	}
	list := oneOrMany(targets)
	return await(c, func() (*fabric.Fabric, error) {
		port, err := c.Client.Port()
		if err != nil {
			return nil, err
		}
		f := &fabric.Fabric{Source: "smp", Simulated: port.Simulated, OmniPath: port.OmniPath}
		for _, given := range list {
			_, err := c.forTarget(given, nil, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
				sw, err := discover.Switch(c.Ctx, c.Client, t)
				if err == nil && f.Node(sw.GUID) == nil {
					f.Add(sw)
				}
				return starlark.None, err
			})
			if err != nil {
				return nil, err
			}
		}
		return f, nil
	})
}

func (s *Session) reportUnread(unread []string) {
	if len(unread) > 0 {
		s.Incomplete("could not read " + unread[0] + andMore(len(unread)))
	}
}

func getLanes(c *Call) (starlark.Value, error) {
	var r wholeRoutes
	if err := c.Unpack("routes", &r); err != nil {
		return nil, err
	}
	if !r.Live {
		return nil, errors.New("the LIDs in a file may be out of date; use get_routes(discover())")
	}
	t, err := await(c, func() (*routing.Tables, error) { return discover.Lanes(c.Ctx, c.Client, r.Tables) })
	if err != nil {
		return nil, err
	}
	c.reportUnread(t.Unread[len(r.Unread):])
	return newRoutes(t, false), nil
}
