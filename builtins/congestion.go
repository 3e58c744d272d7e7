package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
)

var congestionBuiltins = []Builtin{
	{
		Name: "get_congestion_info", Params: "target", Fn: getter(&mad.CongestionInfoLayout),
		Doc:     `Reads what congestion control a node has. get_attribute reads CongestionKeyInfo and CongestionTimestamp.`,
		Example: `get_congestion_info("node00001").control_table_cap`,
	},
	{
		Name: "get_congestion_setting", Params: "target", Fn: ofNodes(getCongestionSetting),
		Doc:     `Reads a switch's SwitchCongestionSetting, or an adapter's CACongestionSetting.`,
		Example: `get_congestion_setting("leaf01").threshold`,
	},
	{
		Name: "get_congestion_ports", Params: "target", Fn: ofNodes(either(getCongestionPorts, getOmniPathCongestionPorts)),
		Doc:     `Reads a switch's congestion settings as a sequence of records by port number.`,
		Example: `get_congestion_ports("leaf01")[1].threshold`,
	},
	{
		Name: "get_congestion_table", Params: "target", Fn: ofNodes(either(getCongestionTable, getControlTable)),
		Doc:     `Reads an adapter's congestion control table: a sequence of records with .shift and .multiplier.`,
		Example: `len(get_congestion_table("node00001"))`,
	},
	{
		Name: "get_congestion_log", Params: "target", Fn: ofNodes(attributeReader(&mad.SwitchCongestionLogLayout, 0)),
		Doc: `Reads a node's latest congestion events, as a SwitchCongestionLog or a CACongestionLog.
Reading the log of an Omni-Path HFI clears it, for every other reader too.`,
		Example: `get_congestion_log("leaf01").events`,
	},
}

func getCongestionSetting(c *Call, t client.Target, _ starlark.Value) (starlark.Value, error) {
	record, err := c.Client.CongestionSetting(c.Ctx, t)
	return c.newRecord(record), err
}

func getCongestionPorts(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	settings, err := c.Client.PortCongestionSettings(c.Ctx, t)
	at := func(port int) mad.Record {
		return mad.Record{Layout: &mad.PortCongestionSettingLayout, Data: settings[port]}
	}
	return &entries{
		session: c.Session, target: given, kind: "SwitchPortCongestionSetting", index: "port", column: "setting", length: len(settings),
		value: func(port int) starlark.Value { return c.newRecord(at(port)) },
		text:  func(port int) string { return textIf(settings[port].Valid(), c.Format.Line(at(port))) },
	}, err
}

func getCongestionTable(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	delays, err := c.Client.CongestionDelays(c.Ctx, t)
	at := func(i int) mad.Record { return mad.Record{Layout: &mad.CongestionDelayLayout, Data: delays[i]} }
	return &entries{
		session: c.Session, target: given, kind: "CongestionControlTable", index: "index", column: "delay", length: len(delays),
		value: func(i int) starlark.Value { return c.newRecord(at(i)) },
		text:  func(i int) string { return c.Format.Line(at(i)) },
	}, err
}
