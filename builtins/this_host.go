package builtins

import (
	"runtime"

	"go.starlark.net/starlark"
	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/umad"
)

// Host is what this_host takes from the command line and the build.
type Host struct {
	Version string
	Device  string // -C
	Port    int    // -P
}

var hostBuiltins = []Builtin{{
	Name: "this_host", Params: "", Fn: thisHost,
	Doc: `Describes the machine that ibsh runs on: its kernel, and its ports with why each is chosen or not.
It opens none of them, and describes the real ones under --sim too.`,
	Example: `[(p.name, p.reason) for p in this_host().ports]`,
}}

type hostSurvey struct {
	version, system string
	ports           []*umad.LocalPort
	problem         error
}

func thisHost(c *Call) (starlark.Value, error) {
	if err := c.Unpack(); err != nil {
		return nil, err
	}
	var system unix.Utsname
	if err := unix.Uname(&system); err != nil {
		return nil, err
	}
	ports, problem := umad.ListPorts(c.Host.Device, c.Host.Port)
	survey := &hostSurvey{
		version: c.Host.Version,
		system:  runtime.GOOS + " " + unix.ByteSliceToString(system.Release[:]) + " " + runtime.GOARCH,
		problem: problem,
	}
	for i := range ports {
		survey.ports = append(survey.ports, &ports[i])
	}
	return thisHostClass.New(survey), nil
}

var thisHostClass = Class[*hostSurvey]{
	Name: "this_host", Help: "The machine that ibsh runs on.",
	Attrs: []Attr[*hostSurvey]{
		{"version", "Version of ibsh", func(h *hostSurvey) starlark.Value { return starlark.String(h.version) }},
		{"system", "Operating system, kernel release and architecture", func(h *hostSurvey) starlark.Value { return starlark.String(h.system) }},
		{"ports", "Every port of every adapter", func(h *hostSurvey) starlark.Value { return hostPortClass.List(h.ports) }},
		{"problem", "Why no port is chosen, or None", func(h *hostSurvey) starlark.Value {
			if h.problem == nil {
				return starlark.None
			}
			return starlark.String(h.problem.Error())
		}},
	},
}

var hostPortClass = Class[*umad.LocalPort]{
	Name: "host_port", Help: "A port of the machine that ibsh runs on, as the kernel lists it.",
	Attrs: []Attr[*umad.LocalPort]{
		{"name", "Adapter and port number", func(p *umad.LocalPort) starlark.Value { return starlark.String(p.Name()) }},
		{"path", "Its umad device; empty if it has none", func(p *umad.LocalPort) starlark.Value { return starlark.String(p.Path) }},
		{"link_layer", `"InfiniBand", on Omni-Path too, or "Ethernet"`, func(p *umad.LocalPort) starlark.Value { return starlark.String(p.LinkLayer) }},
		{"state", "Logical state", func(p *umad.LocalPort) starlark.Value { return knownName(p.State) }},
		{"phys_state", "Physical state", func(p *umad.LocalPort) starlark.Value { return knownName(p.PhysState) }},
		{"rate", "Rate, in the kernel's words", func(p *umad.LocalPort) starlark.Value { return starlark.String(p.Rate) }},
		{"guid", "Port GUID", func(p *umad.LocalPort) starlark.Value { return knownInt(p.GID.GUID()) }},
		{"lid", "Base LID, or None", func(p *umad.LocalPort) starlark.Value { return knownInt(p.LID) }},
		{"sm_lid", "LID of the master SM, or None", func(p *umad.LocalPort) starlark.Value { return knownInt(p.SMLID) }},
		{"chosen", "Whether ibsh uses it, given -C and -P", func(p *umad.LocalPort) starlark.Value { return starlark.Bool(p.Chosen) }},
		{"reason", "Why it is chosen or passed over", func(p *umad.LocalPort) starlark.Value { return starlark.String(p.Reason) }},
	},
}
