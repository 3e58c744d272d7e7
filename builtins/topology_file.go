package builtins

import (
	"io"
	"math/bits"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
)

var topologyFileBuiltins = []Builtin{
	{
		Name: "load_fabric", Params: "file", Fn: loader(dumpfile.ReadFabric),
		Doc: `Reads a fabric from a snapshot, ibnetdiscover's output, an ibsim net file or a .lst file.
It is the same type that discover returns; what the file does not hold is None.
If the file is cut short or records an incomplete scan, see .unreachable; the exit status is then 3.`,
		Example: `write_fabric(discover(), "fabric.json", "json")` + "\n" + `len(load_fabric("fabric.json").links)`,
	},
	{
		Name: "load_plan", Params: "file", Fn: loader(dumpfile.ReadPlan),
		Doc: `Reads a cabling plan for diff_fabrics.
It is CSV with the columns from, from_port, to and to_port, and optionally width and speed.`,
		Example: `write_file("plan.csv", "from,from_port,to,to_port\nleaf01,1,node00001,1\n")` + "\n" + `load_plan("plan.csv").links`,
	},
	{
		Name: "write_fabric", Params: `fabric, file = "-", format = None, rails = []`, Fn: writeFabric,
		Doc: `Writes a fabric in the format "ibnetdiscover", "json" (the snapshot), "dot" or "slurm".
The default is "ibnetdiscover", or "json" under --json. For Slurm, rails names the HCAs that place a host.`,
		Example: `write_fabric(discover(), format = "slurm", rails = ["mlx5_0"])`,
	},
	{
		Name: "diff_fabrics", Params: "old, new", Fn: diffFabrics,
		Doc:     `Lists how one fabric differs from another: a change for each cable, and for each node replaced or renamed.`,
		Example: `diff_fabrics(discover(via = "sa"), discover())`,
	},
	{
		Name: "rate_rank", Params: "name", Fn: rateRank,
		Doc:     `Returns a number by which to compare widths, or speeds; None if name is neither.`,
		Example: `rate_rank("EDR") < rate_rank("HDR")`,
	},
	{
		Name: "write_health_page", Params: `file, fabric, findings, summary = ""`, Fn: writeHealthPage,
		Doc: `Writes one self-contained HTML page with the findings and a map of the fabric.
A finding has .check and .detail, which are text, and .where and .peer, each a port, a node or None.`,
		Example: `write_health_page("health.html", discover(), [])`,
	},
	{
		Name: "write_metrics", Params: "file, metrics", Fn: writeMetrics,
		Doc: `Writes Prometheus's text format; to stdout under --json, a list of samples.
A metric has .name, .type, .help, .label_names, and two lists of one length: .labels, of tuples,
and .values, in which None leaves the series out. To save memory, either may be a function that returns the list.`,
		Example: `write_metrics("-", [struct(name = "leaves", type = "gauge", help = "Leaf switches.",` + "\n" +
			`    label_names = ["room"], labels = [("east",)], values = [4])])`,
	},
}

func loader(read func(io.Reader, string) (*fabric.Fabric, error)) func(*Call) (starlark.Value, error) {
	return func(c *Call) (starlark.Value, error) {
		var path string
		if err := c.Unpack("file", &path); err != nil {
			return nil, err
		}
		f, err := parseFile(c, path, read)
		if err != nil {
			return nil, err
		}
		c.Client.NameNodes(f)
		c.reportGaps(f)
		return fabricClass.New(f), nil
	}
}

func writeFabric(c *Call) (starlark.Value, error) {
	var f fabricArg
	var rails textsArg
	path, format := "-", "ibnetdiscover"
	if c.JSON {
		format = "json"
	}
	if err := c.Unpack("fabric", &f, "file?", &path, "format??", oneOf(&format, "ibnetdiscover", "json", "dot", "slurm"), "rails?", &rails); err != nil {
		return nil, err
	}
	if c.JSON && path == "-" && format != "json" {
		return nil, UsageError("the format " + format + " is not JSON; leave out --json")
	}
	write := map[string]func(io.Writer, *fabric.Fabric) error{
		"ibnetdiscover": dumpfile.WriteIBNetDiscover,
		"json":          dumpfile.WriteSnapshot,
		"dot":           dumpfile.WriteDot,
		"slurm":         func(w io.Writer, f *fabric.Fabric) error { return dumpfile.WriteSlurm(w, f, rails) },
	}[format]
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error { return write(w, f.Fabric) })
}

func diffFabrics(c *Call) (starlark.Value, error) {
	var before, after fabricArg
	if err := c.Unpack("old", &before, "new", &after); err != nil {
		return nil, err
	}
	changes, err := fabric.Diff(before.Fabric, after.Fabric)
	return differenceClass.List(changes), err
}

var differenceClass = Class[fabric.Change]{
	Name: "difference", Help: "One difference between two fabrics.",
	Attrs: []Attr[fabric.Change]{
		{"kind", `"lost", "new", "moved", "replaced", "renamed", "degraded", "improved" or "unknown"`,
			func(c fabric.Change) starlark.Value { return starlark.String(c.Kind) }},
		{"where", "The node, or one end of the cable", func(c fabric.Change) starlark.Value {
			if c.Node != nil {
				return nodeValue(c.Node)
			}
			return portValue(c.Link.A)
		}},
		{"peer", "The cable's other end", func(c fabric.Change) starlark.Value { return portValue(c.Link.B) }},
		{"detail", "What has changed", func(c fabric.Change) starlark.Value { return starlark.String(c.Detail) }},
	},
}

func rateRank(c *Call) (starlark.Value, error) {
	var name string
	if err := c.Unpack("name", &name); err != nil {
		return nil, err
	}
	if width, ok := fabric.ParseWidth(name); ok {
		return starlark.MakeInt(width.Lanes()), nil
	}
	speed, _ := fabric.ParseSpeed(name)
	return knownInt(bits.Len(uint(speed))), nil
}
