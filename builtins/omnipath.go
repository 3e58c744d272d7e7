package builtins

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/format/opastyle"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

const portsParams = "target, port = None, count = None"

var omniPathBuiltins = []Builtin{
	{
		Name: "get_portstateinfo", Params: portsParams, Fn: portsGetter(&opa.PortStateInfoLayout),
		Doc: `Reads a port's states and working lanes.
Like the other builtins here that take count, it returns a sequence for count ports, or for a switch
without a port number, and reads them in the fewest MADs. All of these are "unsupported" on InfiniBand,
and show their results as the vendor's tools do.`,
		Example: `catch(get_portstateinfo, "leaf01")`,
	},
	{
		Name: "get_buffer_control", Params: portsParams, Fn: portsGetter(&opa.BufferControlTableLayout),
		Doc:     `Reads how a port divides the far end's buffer between virtual lanes.`,
		Example: `catch(get_buffer_control, "leaf01/1")`,
	},
	{
		Name: "get_sl2sc", Params: "target", Fn: getter(&opa.SLToSCLayout),
		Doc:     `Reads the service channel of each service level.`,
		Example: `catch(get_sl2sc, "leaf01")`,
	},
	{
		Name: "get_sc2sl", Params: "target", Fn: getter(&opa.SCToSLLayout),
		Doc:     `Reads the service level of each service channel.`,
		Example: `catch(get_sc2sl, "leaf01")`,
	},
	{
		Name: "get_sc2sc", Params: "target, port = None, out_port = None", Fn: getSCToSC,
		Doc:     `Reads how a switch changes service channels: a row for each way in at port and out at out_port, or at any port.`,
		Example: `catch(get_sc2sc, "leaf01/1", out_port = 2)`,
	},
	{
		Name: "get_sc2vlt", Params: portsParams, Fn: portsGetter(&opa.SCToVLtLayout),
		Doc:     `Reads the virtual lane that a port sends each service channel on.`,
		Example: `catch(get_sc2vlt, "leaf01/1")`,
	},
	{
		Name: "get_sc2vlnt", Params: portsParams, Fn: portsGetter(&opa.SCToVLntLayout),
		Doc:     `Reads the virtual lane that a port's neighbor sends each service channel on.`,
		Example: `catch(get_sc2vlnt, "leaf01/1")`,
	},
	{
		Name: "get_sc2vlr", Params: portsParams, Fn: portsGetter(&opa.SCToVLrLayout),
		Doc:     `Reads the virtual lane that a port receives each service channel on.`,
		Example: `catch(get_sc2vlr, "leaf01/1")`,
	},
	{
		Name: "get_port_groups", Params: "target", Fn: ofNodes(getPortGroups),
		Doc:     `Reads a switch's groups for adaptive routing: a mapping to the ports in each group that has any.`,
		Example: `catch(get_port_groups, "leaf01")`,
	},
	{
		Name: "get_port_group_fdb", Params: "target", Fn: ofNodes(getPortGroupFDB),
		Doc:     `Reads a switch's adaptive routes: a sequence of port groups by LID, with None where there is none.`,
		Example: `catch(get_port_group_fdb, "leaf01")`,
	},
	{
		Name: "get_cableinfo", Params: "target, port = None, detail = 2, address = None, length = 64", Fn: getCableInfo,
		Doc: `Reads the module in a port, and returns a cable.
detail says how much is shown: 0 is one line, 1 to 3 are three, and 4 is every field and a hex dump.
With address, it reads length bytes from there and shows them in hex only.`,
		Example: `catch(get_cableinfo, "leaf01/1", detail = 4)`,
	},
	{
		Name: "get_port_summary", Params: `target = "0", port = None, detail = 0, full = False`, Fn: getPortSummary,
		Doc: `Reads what opainfo shows of a port: its state, rates and address, its cable and its traffic.
detail is that of get_cableinfo. With full, it reads only the PortInfo, and shows all of it.`,
		Example: `catch(get_port_summary)`,
	},
	{
		Name: "get_port_status", Params: "target, port = None", Fn: ofPorts(attributeReader(&opa.PortStatusLayout, 0)),
		Doc:     `Reads a port's counters as the agent gives them, with its link quality. get_counters suits most uses.`,
		Example: `catch(get_port_status, "leaf01/1")`,
	},
	{
		Name: "get_aggregate", Params: "target, *kinds", Fn: getAggregate,
		Doc:     `Reads several attributes with one SMP, and returns a list of records. Those of a port are of the target's.`,
		Example: `catch(get_aggregate, "leaf01", "NodeInfo", "SwitchInfo")`,
	},
	{
		Name: "get_opa", Params: "target, kind, port = None, first = None, count = None, table = None, registers = False", Fn: getOPA,
		Doc: `Reads any Omni-Path SMP attribute, or a part of it, and returns a record for each port or block.
first and count pick blocks; for an attribute of ports, count goes from the target's port. table picks a
section of VLArbitration, or the position in a table of port masks. With registers, the dotted style of
HFICongestionControlTable has each entry's whole word too. Reading HFICongestionLog clears it.`,
		Example: `catch(get_opa, "leaf01", "LinearForwardingTable", first = 0, count = 1)`,
	},
	{
		Name: "dotted", Params: `name, value, base = 16, digits = 0, indent = 0`, Fn: dotted,
		Doc:     `Returns one line in the dotted style of Omni-Path's tools. An int is written in base 16 or 10, with at least that many digits.`,
		Example: `print(dotted("NodeGUID", get_nodeinfo("leaf01").node_guid, digits = 16))`,
	},
}

func findOmniPathAttribute(kind string) (*mad.Layout, error) {
	layout, err := findLayout("opa." + strings.TrimPrefix(kind, "opa."))
	if err == nil && layout.Class != mad.ClassSMP {
		err = fmt.Errorf("%s is not an attribute of subnet management", layout.Name)
	}
	return layout, err
}

func getOPA(c *Call) (starlark.Value, error) {
	var kind string
	var targets, port starlark.Value
	var registers bool
	pick := client.Whole
	err := c.Unpack("target", &targets, "kind", &kind, "port?", &port, "first??", (*index)(&pick.First),
		"count??", (*index)(&pick.Count), "table??", (*index)(&pick.Table), "registers?", &registers)
	if err != nil {
		return nil, err
	}
	layout, err := findOmniPathAttribute(kind)
	switch {
	case err != nil:
		return nil, err
	case layout == &opa.CableInfoLayout:
		return nil, fmt.Errorf("use get_cableinfo for %s", layout.Name)
	case layout == &opa.PreemptionMatrixLayout:
		layout, pick.Table = &opa.VLArbitrationLayout, opa.SectionMatrix
	}
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		reading, err := c.Client.Read(c.Ctx, t, layout, pick)
		if err != nil {
			return nil, err
		}
		records := c.readingRecords(reading, given, t)
		records.vendor = func(o opastyle.Options) string {
			o.Registers = registers
			return opastyle.Reading(reading, o)
		}
		return records, nil
	})
}

func getAggregate(c *Call) (starlark.Value, error) {
	if len(c.Args) < 2 || len(c.Kwargs) > 0 {
		return nil, errors.New("want a target and the kinds to read")
	}
	var layouts []*mad.Layout
	for _, arg := range c.Args[1:] {
		kind, _ := starlark.AsString(arg)
		layout, err := findOmniPathAttribute(kind)
		if err != nil {
			return nil, err
		}
		if layout.Modifier == mad.ModifierCustom {
			return nil, fmt.Errorf("%s comes in blocks; use get_opa", layout.Name)
		}
		layouts = append(layouts, layout)
	}
	return c.forTargets(c.Args[0], nil, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		replies, err := c.Client.Aggregate(c.Ctx, t, layouts)
		if err != nil {
			return nil, err
		}
		return listOf(replies, func(r opa.Reply) starlark.Value {
			return &Record{Record: mad.Record{Layout: r.Layout, Data: r.Data}, session: c.Session, Target: given}
		}), nil
	})
}

func dotted(c *Call) (starlark.Value, error) {
	const widest = 1000
	var name string
	var value starlark.Value
	var digits, indent int
	base := 16
	if err := c.Unpack("name", &name, "value", &value, "base?", &base, "digits?", between(&digits, 0, widest), "indent?", between(&indent, 0, widest)); err != nil {
		return nil, err
	}
	if base != 10 && base != 16 {
		return nil, fmt.Errorf("base must be 10 or 16, got %d", base)
	}
	text := c.cell(name, value)
	if number, ok := value.(starlark.Int); ok && base == 16 {
		text = fmt.Sprintf("%#.*x", max(digits, 1), number.BigInt())
	} else if ok {
		text = fmt.Sprintf("%.*d", max(digits, 1), number.BigInt())
	}
	return starlark.String(strings.Repeat(" ", indent) + opastyle.Dotted(format.Escape(name), text)), nil
}
