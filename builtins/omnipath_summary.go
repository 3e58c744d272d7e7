package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format/opastyle"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

type portSummary struct {
	*opa.Summary
	session *Session
	detail  int
	full    bool
	target  starlark.Value
}

var portSummaryClass = Class[*portSummary]{
	Name: "port_summary", Help: "An Omni-Path port at a glance.",
	Columns: []string{"target", "info.port_state", "info.lid", "info.tx_width_active", "info.rx_width_active", "cable.type", "status.link_quality"},
	Attrs: []Attr[*portSummary]{
		{"target", "The port, as it was given", func(p *portSummary) starlark.Value { return p.target }},
		{"name", "The port's name", func(p *portSummary) starlark.Value { return starlark.String(p.Name) }},
		{"guid", "Its GUID", func(p *portSummary) starlark.Value { return knownInt(p.GUID) }},
		{"info", "Its PortInfo", func(p *portSummary) starlark.Value {
			return p.session.newRecord(mad.Record{Layout: &opa.PortInfoLayout, Data: p.Info})
		}},
		{"cable", "Its cable, without the measurements; None if the port is off or has no module", func(p *portSummary) starlark.Value {
			if p.Cable.Data == nil {
				return starlark.None
			}
			return cableClass.New(&cable{p.Cable, p.detail, p.target})
		}},
		{"status", "Its PortStatus; None while the link is down", func(p *portSummary) starlark.Value {
			if p.Status == nil {
				return starlark.None
			}
			return p.session.newRecord(mad.Record{Layout: &opa.PortStatusLayout, Data: p.Status})
		}},
	},
	Render: func(p *portSummary, style Style) (string, bool) {
		if p.full {
			return opastyle.FullSummary(p.Summary, p.session.vendorOptions(style)), style != StyleJSON
		}
		return opastyle.Summary(p.Summary, p.detail, p.session.vendorOptions(style)), style != StyleJSON
	},
}

func getPortSummary(c *Call) (starlark.Value, error) {
	var targets, port starlark.Value = starlark.String("0"), nil
	var detail int
	var full bool
	if err := c.Unpack("target?", &targets, "port?", &port, "detail?", cableDetail(&detail), "full?", &full); err != nil {
		return nil, err
	}
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		summary, err := c.Client.Summary(c.Ctx, t, full)
		return portSummaryClass.New(&portSummary{summary, c.Session, detail, full, given}), err
	})
}
