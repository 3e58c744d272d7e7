package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

var nodeBuiltins = []Builtin{
	{
		Name: "get_nodeinfo", Params: "target", Fn: getter(&mad.NodeInfoLayout),
		Doc: `Reads a node's NodeInfo.
A target is a LID, a GUID, a GID, a directed route such as "0,1,7", a node description or host name,
any of those followed by "/port", or a node or port of a fabric. Given a list of targets, this and
every other get_ builtin asks them all at once and returns a list, with errors in place.`,
		Example: `get_nodeinfo("leaf01").num_ports`,
	},
	{
		Name: "get_nodedesc", Params: "target", Fn: getter(&mad.NodeDescriptionLayout),
		Doc:     `Reads a node's NodeDescription.`,
		Example: `get_nodedesc("0,1").description`,
	},
	{
		Name: "get_switchinfo", Params: "target", Fn: getter(&mad.SwitchInfoLayout),
		Doc:     `Reads a switch's SwitchInfo.`,
		Example: `get_switchinfo("leaf01").linear_fdb_top`,
	},
	{
		Name: "get_portinfo", Params: "target, port = None", Fn: getter(&mad.PortInfoLayout),
		Doc:     `Reads a port's PortInfo. A switch without a port number means its port 0.`,
		Example: `get_portinfo("leaf01/7").text("port_state")`,
	},
}

// getter makes the builtin for an attribute that one Get returns, of a node or of a port.
func getter(layout *mad.Layout) func(*Call) (starlark.Value, error) {
	read := func(c *Call, t client.Target, _ starlark.Value) (starlark.Value, error) {
		switch native := c.Client.Native(layout); {
		case native.Modifier != mad.ModifierPort:
			record, err := c.Client.Get(c.Ctx, t, native, 0)
			return c.newRecord(record), err
		case opa.Owns(native):
			return c.getOmniPathPort(t, native)
		default:
			record, err := c.Client.GetOfPort(c.Ctx, t, native)
			return c.newRecord(record), err
		}
	}
	if layout.Modifier == mad.ModifierPort {
		return ofPorts(read)
	}
	return ofNodes(read)
}
