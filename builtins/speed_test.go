package builtins

import (
	"io"
	"maps"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/umad"
)

// measure reports the CPU time of each item of work, which unlike the wall time holds on a busy machine.
// It includes the simulator's share, so the MADs are counted too.
func measure(b *testing.B, s *Session, names starlark.StringDict, code string, items int) {
	cpu := func() time.Duration {
		var usage syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	program, err := compile(names, code)
	require.NoError(b, err)
	thread := s.NewThread(b.Context())
	start, sent := cpu(), s.Client.Sent()
	for b.Loop() {
		_, err := program.Init(thread, names)
		require.NoError(b, err)
		require.NoError(b, s.RunDeferred(b.Context()))
	}
	b.ReportMetric(float64(cpu()-start)/float64(b.N*items), "cpu-ns/item")
	b.ReportMetric(float64(s.Client.Sent()-sent)/float64(b.N*items), "MADs/item")
}

// BenchmarkExamples times each builtin's example, on Omni-Path if it is for that.
func BenchmarkExamples(b *testing.B) {
	example := func(spec, name, code string) {
		b.Run(name, func(b *testing.B) {
			s := simSession(b, spec, client.Config{Engine: umad.Options{Write: true}}, io.Discard)
			measure(b, s, s.Predeclared(), code, 1)
		})
	}
	for _, topic := range Topics {
		spec := "demo"
		if topic.Title == "Omni-Path" {
			spec = "opa"
		}
		for _, builtin := range topic.Builtins {
			example(spec, builtin.Name, builtin.Example)
		}
	}
	for _, module := range Modules {
		example("demo", module.Name, module.Example)
	}
}

const benchmarkValues = `
f = discover()
ports, links, nodes = f.ports, f.links, f.nodes
names = [p.name for p in ports]
numbers = list(range(len(ports)))
tuples = [(p.name, p.number, p.guid) for p in ports]
dicts = [{"name": p.name, "number": p.number, "guid": p.guid} for p in ports]
structs = [struct(**d) for d in dicts]
rows = table(tuples, "name", "number", "guid")
portinfos = get_portinfo(ports)
counters = get_counters(ports)
records = sa_query("PortInfoRecord")
lft = get_lft(f.switches[0])
routes = get_routes(f)
text = csv.encode(tuples)
write_fabric(f, "saved", "json")
`

// BenchmarkValues times the print styles, and the builtins whose work grows with their input, on a small and a large fabric.
// An item is one element of the list named first.
func BenchmarkValues(b *testing.B) {
	cases := [][3]string{
		{"ports", "get_portinfo", `get_portinfo(ports)`},
		{"names", "get_portinfo_by_name", `get_portinfo(names)`},
		{"ports", "get_counters", `get_counters(ports)`},
		{"ports", "pmap", `pmap(get_portinfo, ports)`},
		{"ports", "discover", `discover()`},
		{"ports", "load_fabric", `load_fabric("saved")`},
		{"ports", "write_fabric", `write_fabric(f)`},
		{"ports", "diff_fabrics", `diff_fabrics(f, f)`},
		{"records", "sa_query", `sa_query("PortInfoRecord")`},
		{"records", "compare_records", `compare_records(records, records, ["endport_lid", "port_num"])`},
		{"records", "expect_record", `[expect_record("PortInfo", r) for r in records]`},
		{"numbers", "record", `[record("PathRecord", sl = 1) for _ in numbers]`},
		{"records", "decode", `[decode("PortInfoRecord", r.bytes) for r in records]`},
		{"records", "field", `[r.link_speed_ext_active for r in records]`},
		{"records", "text", `[r.text("port_state") for r in records]`},
		{"counters", "errors", `[c.errors for c in counters]`},
		{"nodes", "fabric_lists", `[f.switches[0] for _ in nodes]`},
		{"lft", "lft_lookup", `[lft[i] for i in range(len(lft))]`},
		{"lft", "lft_contains", `[99 in lft for _ in lft]`},
		{"portinfos", "ok", `ok(portinfos)`},
		{"numbers", "catch", `[catch(fail, "no") for _ in numbers]`},
		{"numbers", "sum", `sum(numbers)`},
		{"numbers", "hex", `[hex(n, 16) for n in numbers]`},
		{"tuples", "sprintf", `[sprintf("%-20s %3d %016x", *t) for t in tuples]`},
		{"names", "print", `[print(n) for n in names]`},
		{"names", "re", `[re.search(r"(\d+)/(\d+)", n) for n in names]`},
		{"tuples", "csv_encode", `csv.encode(tuples)`},
		{"tuples", "csv_decode", `csv.decode(text)`},
		{"dicts", "json_round_trip", `json.decode(json.encode(dicts))`},
	}
	for _, style := range []string{"text", "dots", "json"} {
		for _, list := range []string{"numbers", "rows", "dicts", "structs", "nodes", "ports", "links", "portinfos", "records", "counters", "lft"} {
			cases = append(cases, [3]string{list, style + "_" + list, "show(" + list + `, "` + style + `")`})
		}
	}
	for _, size := range [][2]string{{"small", "demo"}, {"large", "fattree3:20"}} {
		b.Run(size[0], func(b *testing.B) {
			s := simSession(b, size[1], client.Config{}, io.Discard)
			names := s.Predeclared()
			values, err := run(b.Context(), s, names, benchmarkValues)
			require.NoError(b, err)
			maps.Copy(names, values)
			for _, c := range cases {
				b.Run(c[1], func(b *testing.B) { measure(b, s, names, c[2], starlark.Len(names[c[0]])) })
			}
		})
	}
}
