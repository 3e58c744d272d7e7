package builtins

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/umad"
)

var routeAnalysisBuiltins = []Builtin{
	{
		Name: "credit_loops", Params: "routes, switch_paths = False, multicast = False", Fn: creditLoops,
		Doc: `Looks for a credit loop among the routes between hosts, and those of switches and multicast groups if asked.
Routes without SLs are taken to share one VL: no loop then means none under any SLs, but a loop may be a false alarm.
If the input is cut or mismatched, .missing says how and the exit status is 3.`,
		Example: `credit_loops(get_routes(discover())).loop`,
	},
	{
		Name: "survey_routes", Params: "routes", Fn: surveyRoutes,
		Doc:     `Follows every route between hosts, and returns those that fail, their lengths, and the load of each link between switches.`,
		Example: `survey_routes(get_routes(discover())).hops`,
	},
	{
		Name: "routes_through", Params: "routes, port", Fn: routesThrough,
		Doc:     `Returns the routes between hosts that use a port's cable, in either direction, grouped by destination LID.`,
		Example: `routes_through(get_routes(discover()), "leaf01/35")`,
	},
	{
		Name: "trace_route", Params: "source, dest, routes = None", Fn: traceRoute,
		Doc:     `Follows the route between two targets: through routes, or else live, reading only the nodes on the way.`,
		Example: `trace_route("node00001", "node00009").hops`,
	},
}

// reportMissing tells what an analysis found lacking, unless reading the routes has told it already.
func (s *Session) reportMissing(r wholeRoutes, missing []string) {
	told := r.ReadGaps()
	for _, line := range missing {
		if !slices.Contains(told, line) {
			s.Incomplete(line)
		}
	}
}

func creditLoops(c *Call) (starlark.Value, error) {
	var r wholeRoutes
	var scope routing.Scope
	if err := c.Unpack("routes", &r, "switch_paths?", &scope.SwitchPaths, "multicast?", &scope.Multicast); err != nil {
		return nil, err
	}
	v, err := await(c, func() (*routing.Verdict, error) { return r.CreditLoops(c.Ctx, scope) })
	if err != nil {
		return nil, cmp.Or(c.interrupted(), err)
	}
	c.reportMissing(r, v.Missing)
	return verdictClass.New(v), nil
}

func surveyRoutes(c *Call) (starlark.Value, error) {
	var r wholeRoutes
	if err := c.Unpack("routes", &r); err != nil {
		return nil, err
	}
	s, err := await(c, func() (*routing.Survey, error) { return r.Survey(c.Ctx) })
	if err != nil {
		return nil, cmp.Or(c.interrupted(), err)
	}
	c.reportMissing(r, s.Missing)
	return surveyClass.New(s), nil
}

func routesThrough(c *Call) (starlark.Value, error) {
	var r wholeRoutes
	var given starlark.Value
	if err := c.Unpack("routes", &r, "port", &given); err != nil {
		return nil, err
	}
	t, err := r.find(given)
	if err == nil {
		t, err = t.OnePort()
	}
	if err != nil {
		return nil, err
	}
	port := t.Node.Port(t.Port)
	if port == nil || port.Peer == nil {
		return nil, umad.Errorf(umad.KindTarget, "%s: want a port that has a link, as in \"leaf01/7\"", targetName(given))
	}
	crossings, missing := r.Through(port)
	c.reportMissing(r, missing)
	return crossingClass.List(crossings), nil
}

func traceRoute(c *Call) (starlark.Value, error) {
	var source, dest starlark.Value
	var r wholeRoutes
	if err := c.Unpack("source", &source, "dest", &dest, "routes??", &r); err != nil {
		return nil, err
	}
	path, err := await(c, func() (*routing.Path, error) {
		if r.routes == nil {
			return c.traceLive(source, dest)
		}
		route, err := r.route(source, dest)
		if err != nil {
			return nil, err
		}
		return r.Trace(route)
	})
	if path == nil || c.Ctx.Err() != nil {
		return nil, cmp.Or(c.interrupted(), err)
	}
	if err != nil {
		c.Incomplete("the route could not be followed from " + err.Error())
	}
	return tracedRouteClass.New(tracedRoute{path, err}), nil
}

func (c *Call) traceLive(source, dest starlark.Value) (*routing.Path, error) {
	var lids [2]uint32
	for i, given := range []starlark.Value{source, dest} {
		_, err := c.forTarget(given, nil, func(t client.Target, _ starlark.Value) (_ starlark.Value, err error) {
			if t, err = t.OnePort(); err == nil {
				lids[i], err = c.Client.LID(c.Ctx, t)
			}
			return starlark.None, err
		})
		if err != nil {
			return nil, err
		}
	}
	path, seen, err := discover.Trace(c.Ctx, c.Client, lids[0], lids[1])
	if seen != nil {
		c.Client.NameNodes(seen)
	}
	return path, err
}
