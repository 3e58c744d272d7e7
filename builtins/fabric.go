package builtins

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

var fabricBuiltins = []Builtin{
	{
		Name: "discover", Params: `via = "smp"`, Fn: discoverFabric,
		Doc: `Walks the fabric by directed routes and returns it. It needs no subnet manager.
With via = "sa" it reads four of the SA's tables instead, which is faster but gives the SM's view.
What could not be read is in .unreachable; if there is any, the exit status is 3.`,
		Example: `[s.name for s in discover().switches]`,
	},
	{
		Name: "local_port", Params: "", Fn: localPort,
		Doc:     `Returns the port that ibsh talks through, as it is now.`,
		Example: `local_port().sm_lid`,
	},
	{
		Name: "writable", Params: "", Doc: `Reports whether changes are sent: under --write, without --dry-run.`,
		Fn:      func(c *Call) (starlark.Value, error) { return starlark.Bool(c.Client.Writable()), c.Unpack() },
		Example: `writable()`,
	},
	{
		Name: "dry_run", Params: "", Doc: `Reports whether changes are only shown.`,
		Fn:      func(c *Call) (starlark.Value, error) { return starlark.Bool(c.Client.DryRun()), c.Unpack() },
		Example: `dry_run()`,
	},
}

func discoverFabric(c *Call) (starlark.Value, error) {
	via, read := "smp", discover.SMP
	if err := c.Unpack("via?", oneOf(&via, "smp", "sa")); err != nil {
		return nil, err
	}
	if via == "sa" {
		read = discover.SA
	}
	f, err := await(c, func() (*fabric.Fabric, error) { return read(c.Ctx, c.Client) })
	if err != nil {
		return nil, err
	}
	c.Client.Remember(f)
	c.reportGaps(f)
	return fabricClass.New(f), nil
}

// reportGaps sees to it that no script takes a part of the fabric for the whole.
func (s *Session) reportGaps(f *fabric.Fabric) {
	for _, note := range f.Notes {
		fmt.Fprintln(s.Stderr, "ibsh: note:", format.Escape(note))
	}
	var message string
	switch {
	case len(f.Unreachable) > 0:
		message = describeGap(&f.Unreachable[0])
	case len(f.Duplicates) > 0:
		d := f.Duplicates[0]
		message = fmt.Sprintf("the node behind %s is left out: it has the GUID of %s", d.Via.Name(), d.Node.Name())
	default:
		return
	}
	message += andMore(len(f.Unreachable) + len(f.Duplicates))
	if !f.Live() {
		message = f.Source + ": " + message
	}
	s.Incomplete(format.Escape(message))
}

// andMore follows the first of count things, in place of the rest.
func andMore(count int) string {
	if count < 2 {
		return ""
	}
	return fmt.Sprintf(" (and %d more)", count-1)
}

func describeGap(g *fabric.Gap) string {
	switch {
	case g.Port != nil && g.What == fabric.GapPeer:
		return fmt.Sprintf("the node behind %s: %s", g.Port.Name(), g.Cause)
	case g.Port != nil && g.What == fabric.GapRecord:
		return g.Port.Name() + ": " + g.Cause
	case g.Port != nil:
		return fmt.Sprintf("%s of %s: %s", g.What, g.Port.Name(), g.Cause)
	case g.Node != nil:
		return fmt.Sprintf("%s of %s: %s", g.What, g.Node.Name(), g.Cause)
	}
	return g.What + ": " + g.Cause
}

var fabricClass = Class[*fabric.Fabric]{
	Name: "fabric", Help: "A topology, discovered or loaded. In it, what is unknown is None. Its lists cannot be changed; list(f.ports) is a copy that can.",
	Large: true,
	Label: func(f *fabric.Fabric) string {
		label := fmt.Sprintf("fabric of %d switches, %d adapters and %d links",
			len(nodesOfType(f, mad.NodeTypeSwitch)), len(nodesOfType(f, mad.NodeTypeCA)), len(f.Links()))
		if len(f.Unreachable) > 0 {
			label += fmt.Sprintf(", with %d unreachable", len(f.Unreachable))
		}
		if f.Simulated {
			label += " (simulated)"
		}
		return label
	},
	Render: func(f *fabric.Fabric, style Style) (string, bool) {
		var snapshot strings.Builder
		ok := style == StyleJSON && dumpfile.WriteSnapshot(&snapshot, f) == nil
		return snapshot.String(), ok
	},
	Attrs: []Attr[*fabric.Fabric]{
		{"source", `"smp", "sa", or the name of its file`, func(f *fabric.Fabric) starlark.Value { return starlark.String(f.Source) }},
		{"live", "Whether it was discovered rather than loaded", func(f *fabric.Fabric) starlark.Value { return starlark.Bool(f.Live()) }},
		{"simulated", "Whether a simulator produced it", func(f *fabric.Fabric) starlark.Value { return starlark.Bool(f.Simulated) }},
		{"omni_path", "Whether this is Omni-Path", func(f *fabric.Fabric) starlark.Value { return starlark.Bool(f.OmniPath) }},
		{"local", "The port that it was seen from", func(f *fabric.Fabric) starlark.Value { return portValue(f.Local) }},
		{"nodes", "All nodes", func(f *fabric.Fabric) starlark.Value { return nodeClass.List(f.Nodes) }},
		{"switches", "The switches", func(f *fabric.Fabric) starlark.Value { return nodeClass.List(nodesOfType(f, mad.NodeTypeSwitch)) }},
		{"cas", "The channel adapters", func(f *fabric.Fabric) starlark.Value { return nodeClass.List(nodesOfType(f, mad.NodeTypeCA)) }},
		{"routers", "The routers", func(f *fabric.Fabric) starlark.Value { return nodeClass.List(nodesOfType(f, mad.NodeTypeRouter)) }},
		{"hosts", "The hosts that have a name, each with its HCAs", func(f *fabric.Fabric) starlark.Value { return hostClass.List(f.Hosts()) }},
		{"node", "node(x) returns the node with that node GUID, or None; given a string, the node of that target", func(f *fabric.Fabric) starlark.Value {
			finder := client.NewFinder(f)
			return newFunction("node", func(c *Call) (starlark.Value, error) { return findNode(c, f, finder) })
		}},
		{"ports", "All physical ports, empty ones too", func(f *fabric.Fabric) starlark.Value { return physicalPorts(slices.Collect(f.Ports)) }},
		{"end_ports", "The ports that have a GUID and a LID: adapters' ports and switches' port 0", func(f *fabric.Fabric) starlark.Value {
			return portClass.List(slices.DeleteFunc(slices.Collect(f.Ports), func(p *fabric.Port) bool { return !p.IsEndPort() }))
		}},
		{"links", "Each cable once", func(f *fabric.Fabric) starlark.Value { return linkClass.List(f.Links()) }},
		{"unreachable", "What could not be read", func(f *fabric.Fabric) starlark.Value { return gapClass.List(f.Unreachable) }},
		{"duplicates", "Nodes left out because another has their GUID", func(f *fabric.Fabric) starlark.Value { return duplicateClass.List(f.Duplicates) }},
	},
}

func findNode(c *Call, f *fabric.Fabric, finder *client.Finder) (starlark.Value, error) {
	var name string
	if c.Unpack("x", &name) == nil {
		t, err := finder.Find(name)
		if err != nil {
			return nil, fmt.Errorf("node %s: %w", name, err)
		}
		return nodeValue(t.Node), nil
	}
	var guid uint64
	err := c.Unpack("x", &guid)
	return nodeValue(f.Node(guid)), err
}

func nodesOfType(f *fabric.Fabric, nodeType mad.NodeType) []*fabric.Node {
	return slices.DeleteFunc(slices.Clone(f.Nodes), func(n *fabric.Node) bool { return n.Type != nodeType })
}

func physicalPorts(ports []*fabric.Port) starlark.Value {
	return portClass.List(slices.DeleteFunc(ports, func(p *fabric.Port) bool { return p == nil || p.Number == 0 }))
}

var hostClass = Class[*fabric.Host]{
	Name: "host", Help: "A computer, known by the first word of its adapters' descriptions.",
	Label: func(h *fabric.Host) string { return h.Name },
	Attrs: []Attr[*fabric.Host]{
		{"name", "Host name", func(h *fabric.Host) starlark.Value { return starlark.String(h.Name) }},
		{"hcas", "Its adapters", func(h *fabric.Host) starlark.Value { return nodeClass.List(h.HCAs) }},
	},
}

var gapClass = Class[fabric.Gap]{
	Name: "gap", Help: "A part of the fabric that could not be read.",
	Attrs: []Attr[fabric.Gap]{
		{"node", "The node concerned", func(g fabric.Gap) starlark.Value { return nodeValue(g.Node) }},
		{"port", "The port concerned, or the one that leads to a silent node", func(g fabric.Gap) starlark.Value { return portValue(g.Port) }},
		{"route", "The directed route that was tried", func(g fabric.Gap) starlark.Value { return knownName(g.Route) }},
		{"what", `"peer", or the attribute that was asked for`, func(g fabric.Gap) starlark.Value { return starlark.String(g.What) }},
		{"cause", "Why", func(g fabric.Gap) starlark.Value { return starlark.String(g.Cause) }},
	},
}

var duplicateClass = Class[fabric.Duplicate]{
	Name: "duplicate", Help: "A second node with a known node's GUID.",
	Attrs: []Attr[fabric.Duplicate]{
		{"node", "The first node found", func(d fabric.Duplicate) starlark.Value { return nodeValue(d.Node) }},
		{"via", "The port that leads to the second", func(d fabric.Duplicate) starlark.Value { return portValue(d.Via) }},
	},
}
