package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/routing"
)

// bitNumbers lists the members of a set of SLs or VLs.
func bitNumbers(set uint16) starlark.Value {
	var numbers []int
	for n := range 16 {
		if set>>n&1 != 0 {
			numbers = append(numbers, n)
		}
	}
	return listOf(numbers, smallInt)
}

type (
	verdict = *routing.Verdict
	survey  = *routing.Survey
)

var verdictClass = Class[verdict]{
	Name: "verdict", Help: "The result of a search for credit loops. A route is a source port and a destination LID.",
	Attrs: []Attr[verdict]{
		{"loop", "The steps of a short loop; empty if none was found", func(v verdict) starlark.Value { return stepClass.List(v.Loop) }},
		{"broken", "The routes that do not arrive", func(v verdict) starlark.Value { return brokenClass.List(v.Broken) }},
		{"missing", "What the input lacks; if there is any, an empty loop proves nothing", func(v verdict) starlark.Value { return stringList(v.Missing) }},
		{"switches", "Number of switches", func(v verdict) starlark.Value { return smallInt(v.Switches) }},
		{"hosts", "Number of adapter ports", func(v verdict) starlark.Value { return smallInt(v.Hosts) }},
		{"lids", "Number of destination LIDs", func(v verdict) starlark.Value { return smallInt(v.LIDs) }},
		{"routes", "Number of routes checked", func(v verdict) starlark.Value { return smallInt(v.Routes) }},
		{"groups", "Number of multicast groups checked", func(v verdict) starlark.Value { return smallInt(v.Groups) }},
		{"groups_without_sl", "Number of those whose SL is unknown, and was taken to be 0", func(v verdict) starlark.Value { return smallInt(v.GroupsWithoutSL) }},
		{"unrouted", "Number of routes from or to a switch that have no LFT entry", func(v verdict) starlark.Value { return smallInt(v.Unrouted) }},
		{"no_path", "Number of routes for which the SA offers no path", func(v verdict) starlark.Value { return smallInt(v.NoPath) }},
		{"without_lid", "The adapter ports that have no LID, and were left out", func(v verdict) starlark.Value { return portClass.List(v.WithoutLID) }},
		{"ambiguous", "Number of adapters whose ports a psl file gives different SLs without telling which is whose", func(v verdict) starlark.Value { return smallInt(v.Ambiguous) }},
		{"sls", "The SLs of the routes; empty if they are unknown", func(v verdict) starlark.Value { return bitNumbers(v.SLs) }},
		{"vls", "The VLs in use between switches", func(v verdict) starlark.Value { return bitNumbers(v.VLs) }},
	},
}

var stepClass = Class[routing.Step]{
	Name: "loop_step", Help: "One link of a credit loop, with a route that takes it and then the next.",
	Attrs: []Attr[routing.Step]{
		{"port", "The switch port that packets leave by", func(s routing.Step) starlark.Value { return portValue(s.Port) }},
		{"peer", "The port that they come to", func(s routing.Step) starlark.Value { return portValue(s.Port.Peer) }},
		{"switch_guid", "Node GUID of port's switch", func(s routing.Step) starlark.Value { return starlark.MakeUint64(s.Port.Node.GUID) }},
		{"vl", "Their VL on the link", func(s routing.Step) starlark.Value { return smallInt(s.VL) }},
		{"source", "The route's source", func(s routing.Step) starlark.Value { return portValue(s.Route.Source) }},
		{"dest", "Its destination; None for a multicast group", func(s routing.Step) starlark.Value { return portValue(s.Route.Dest) }},
		{"dlid", "Its destination LID", func(s routing.Step) starlark.Value { return smallInt(s.Route.LID) }},
		{"sl", "Its SL; 0 if the SLs are unknown", func(s routing.Step) starlark.Value { return smallInt(s.SL) }},
	},
}

var brokenClass = Class[routing.Broken]{
	Name: "broken_routes", Help: "The routes that fail in the same way at the same place, with one of them.",
	Attrs: []Attr[routing.Broken]{
		{"fault", `"missing route", "dead end", "misdelivered", "forwarding loop", "inactive link" or "SL without a VL"`, func(b routing.Broken) starlark.Value { return knownName(b.Fault) }},
		{"switch", "Where they fail", func(b routing.Broken) starlark.Value { return nodeValue(b.Switch) }},
		{"port", "The number of its port where they fail, or None", func(b routing.Broken) starlark.Value { return portNumberValue(b.Port) }},
		{"routes", "How many they are", func(b routing.Broken) starlark.Value { return smallInt(b.Routes) }},
		{"source", "The source of one", func(b routing.Broken) starlark.Value { return portValue(b.Example.Source) }},
		{"dest", "Its destination", func(b routing.Broken) starlark.Value { return portValue(b.Example.Dest) }},
		{"dlid", "Its destination LID", func(b routing.Broken) starlark.Value { return smallInt(b.Example.LID) }},
	},
}

var surveyClass = Class[survey]{
	Name: "route_survey", Help: "Where the routes between hosts go.",
	Large: true,
	Attrs: []Attr[survey]{
		{"hosts", "Number of adapter ports", func(s survey) starlark.Value { return smallInt(s.Hosts) }},
		{"routes", "Number of routes that arrive", func(s survey) starlark.Value { return smallInt(s.Routes) }},
		{"hops", "A list whose element n is the number of routes that cross n links", func(s survey) starlark.Value { return listOf(s.Hops, smallInt) }},
		{"loads", "The use of each direction of each link between switches", func(s survey) starlark.Value { return loadClass.List(s.Loads) }},
		{"broken", "The routes that do not arrive", func(s survey) starlark.Value { return brokenClass.List(s.Broken) }},
		{"without_lid", "The adapter ports that have no LID, and were left out", func(s survey) starlark.Value { return portClass.List(s.WithoutLID) }},
		{"missing", "What the input lacks", func(s survey) starlark.Value { return stringList(s.Missing) }},
	},
}

var loadClass = Class[routing.Load]{
	Name: "link_load", Help: "The routes between hosts that leave a switch by one port.",
	Attrs: []Attr[routing.Load]{
		{"port", "The port", func(l routing.Load) starlark.Value { return portValue(l.Port) }},
		{"peer", "The port that it leads to", func(l routing.Load) starlark.Value { return portValue(l.Port.Peer) }},
		{"direction", `"up" from the leaves, "down" to them, or "across" a tier, as in a torus`, func(l routing.Load) starlark.Value {
			return starlark.String([]string{"down", "across", "up"}[l.Climb+1])
		}},
		{"lids", "Number of their destination LIDs", func(l routing.Load) starlark.Value { return smallInt(l.LIDs) }},
		{"routes", "Number of routes", func(l routing.Load) starlark.Value { return smallInt(l.Routes) }},
	},
}

var crossingClass = Class[*routing.Crossing]{
	Name: "crossing", Help: "The routes to one LID that leave by one port.",
	Attrs: []Attr[*routing.Crossing]{
		{"port", "The port", func(c *routing.Crossing) starlark.Value { return portValue(c.Port) }},
		{"dest", "Their destination", func(c *routing.Crossing) starlark.Value { return portValue(c.Dest) }},
		{"dlid", "Their destination LID", func(c *routing.Crossing) starlark.Value { return smallInt(c.LID) }},
		{"sources", "Their sources", func(c *routing.Crossing) starlark.Value { return portClass.List(c.Sources) }},
	},
}

// tracedRoute is a path, and why it could not be followed further, if so.
type tracedRoute struct {
	*routing.Path
	cut error
}

var tracedRouteClass = Class[tracedRoute]{
	Name: "traced_route", Help: "The way that one route takes.",
	Attrs: []Attr[tracedRoute]{
		{"source", "The port where it begins", func(t tracedRoute) starlark.Value { return portValue(t.Source) }},
		{"dest", "The port that has its LID; None if a live route does not get there", func(t tracedRoute) starlark.Value { return portValue(t.Dest) }},
		{"dlid", "Its destination LID", func(t tracedRoute) starlark.Value { return smallInt(t.LID) }},
		{"hops", "The port by which it leaves each node", func(t tracedRoute) starlark.Value { return portClass.List(t.Exits) }},
		{"outcome", `"arrives", a fault as in broken_routes, or "unknown" if it could not be followed`, func(t tracedRoute) starlark.Value {
			if t.cut != nil {
				return starlark.String("unknown")
			}
			return starlark.String(t.Fault.String())
		}},
		{"last", "The node where it ends", func(t tracedRoute) starlark.Value { return nodeValue(t.Last) }},
		{"entry", "The last switch's output port for the LID, or None", func(t tracedRoute) starlark.Value { return portNumberValue(t.Entry) }},
	},
}
