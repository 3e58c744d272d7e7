package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/umad"
)

func localPort(c *Call) (starlark.Value, error) {
	if err := c.Unpack(); err != nil {
		return nil, err
	}
	port, err := await(c, c.Client.RefreshPort)
	return localPortClass.New(port), err
}

var localPortClass = Class[*umad.Port]{
	Name: "local_port", Help: "The port that ibsh talks through.",
	Attrs: []Attr[*umad.Port]{
		{"device", "Name of the adapter", func(p *umad.Port) starlark.Value { return starlark.String(p.Device) }},
		{"number", "Port number", func(p *umad.Port) starlark.Value { return starlark.MakeInt(p.Number) }},
		{"state", "Logical state", func(p *umad.Port) starlark.Value { return knownName(p.State) }},
		{"guid", "Port GUID", func(p *umad.Port) starlark.Value { return starlark.MakeUint64(p.GID.GUID()) }},
		{"gid", "Port GID", func(p *umad.Port) starlark.Value { return starlark.String(p.GID.String()) }},
		{"lid", "Base LID, or None", func(p *umad.Port) starlark.Value { return knownInt(p.LID) }},
		{"lmc", "The port has 2 to this power LIDs", func(p *umad.Port) starlark.Value { return smallInt(p.LMC) }},
		{"sm_lid", "LID of the master SM, or None", func(p *umad.Port) starlark.Value { return knownInt(p.SMLID) }},
		{"omni_path", "Whether this is Omni-Path", func(p *umad.Port) starlark.Value { return starlark.Bool(p.OmniPath) }},
		{"simulated", "Whether the fabric is simulated", func(p *umad.Port) starlark.Value { return starlark.Bool(p.Simulated) }},
	},
}
