package builtins

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

var routeBuiltins = []Builtin{
	{
		Name: "get_routes", Params: "fabric = None, multicast = False", Fn: getRoutes,
		Doc: `Reads the forwarding tables of a fabric's switches, and their multicast tables if asked.
Given a list of switches instead, or None for all, it is quicker, but the tables can only be looked at, not analysed.`,
		Example: `get_routes(discover()).switch("leaf01").lft[5]`,
	},
	{
		Name: "get_lanes", Params: "routes", Fn: getLanes,
		Doc: `Returns routes with the SL of each path and group, from the SA, and the switches' SL-to-VL tables.
It asks the SA once for each source LID, two at a time.`,
		Example: `get_lanes(get_routes(discover())).sls("node00001", "node00009")`,
	},
	{
		Name: "load_routes", Params: "fabric, lfts, mfts = None, path_sls = [], slvl = None, lmc = 0", Fn: loadRoutes,
		Doc: `Reads a fabric's routes from files.
lfts is opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute; mfts is opensm.mcfdbs. path_sls lists a psl
file, opensm-path-records.dump, or the compact pair for torus-2QoS; slvl is a slvl file or opensm-sl2vl.dump.`,
		Example: `def main(lfts = arg(None, file = "read")):` + "\n" + `    return lfts and credit_loops(load_routes(discover(), lfts))`,
	},
	{
		Name: "write_psl", Params: `source, path = "-"`, Fn: writePSL,
		Doc: `Writes ibdmchk's file of path SLs.
The source is a list of files, opensm-subnet.lst first and then path dumps, or a fabric, whose SA is asked.`,
		Example: `write_psl(discover())`,
	},
	{
		Name: "write_slvl", Params: `source, path = "-"`, Fn: writeSLVL,
		Doc: `Writes ibdmchk's file of SL-to-VL tables.
The source is a list of files such as opensm-sl2vl.dump, or a fabric, whose switches are asked.`,
		Example: `write_slvl(discover())`,
	},
}

// routes is routing.Tables for scripts, which name its nodes as they do targets.
type routes struct {
	*routing.Tables
	finder     *client.Finder
	tablesOnly bool // the fabric was not read whole
}

func newRoutes(t *routing.Tables, tablesOnly bool) starlark.Value {
	return routesClass.New(&routes{t, client.NewFinder(t.Fabric), tablesOnly})
}

// wholeRoutes is an argument that can be analysed.
type wholeRoutes struct{ *routes }

// Unpack implements starlark.Unpacker.
func (r *wholeRoutes) Unpack(v starlark.Value) error {
	given, ok := v.(Object[*routes])
	switch {
	case !ok:
		return fmt.Errorf("got %s, want routes, as from get_routes or load_routes", v.Type())
	case given.Value.tablesOnly:
		return errors.New("these routes have no topology; use get_routes(discover())")
	}
	r.routes = given.Value
	return nil
}

func getRoutes(c *Call) (starlark.Value, error) {
	var source starlark.Value
	var multicast bool
	if err := c.Unpack("fabric??", &source, "multicast?", &multicast); err != nil {
		return nil, err
	}
	given, whole := source.(Object[*fabric.Fabric])
	f := given.Value
	if !whole {
		var err error
		if f, err = c.findSwitches(source); err != nil {
			return nil, err
		}
		c.Client.NameNodes(f)
		c.reportGaps(f)
	}
	t, err := Await(c, func() (*routing.Tables, error) { return discover.Routes(c.Ctx, c.Client, f, multicast) })
	if err != nil {
		return nil, err
	}
	c.reportUnread(t.Unread)
	return newRoutes(t, !whole), nil
}

// findSwitches returns a fabric that has the switches among targets, or all if that is nil.
func (c *Call) findSwitches(targets starlark.Value) (*fabric.Fabric, error) {
	if targets == nil {
		return Await(c, func() (*fabric.Fabric, error) { return discover.Switches(c.Ctx, c.Client) })
	}
	list := []starlark.Value{targets}
	if many, ok := targets.(starlark.Iterable); ok {
		list = elements(many)
	}
	return Await(c, func() (*fabric.Fabric, error) {
		port, err := c.Client.Port()
		if err != nil {
			return nil, err
		}
		f := &fabric.Fabric{Source: "smp", Simulated: port.Simulated, OmniPath: port.OmniPath}
		for _, given := range list {
			_, err := c.forTarget(given, nil, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
				sw, err := discover.Switch(c.Ctx, c.Client, t)
				if err == nil && f.Node(sw.GUID) == nil {
					f.Add(sw)
				}
				return starlark.None, err
			})
			if err != nil {
				return nil, err
			}
		}
		return f, nil
	})
}

func (s *Session) reportUnread(unread []string) {
	if len(unread) == 0 {
		return
	}
	message := "could not read " + unread[0]
	if more := len(unread) - 1; more > 0 {
		message += fmt.Sprintf(" (and %d more)", more)
	}
	s.Incomplete(message)
}

func getLanes(c *Call) (starlark.Value, error) {
	var r wholeRoutes
	if err := c.Unpack("routes", &r); err != nil {
		return nil, err
	}
	if !r.Live {
		return nil, errors.New("the LIDs in a file may be out of date; use get_routes(discover())")
	}
	t, err := Await(c, func() (*routing.Tables, error) { return discover.Lanes(c.Ctx, c.Client, r.Tables) })
	if err != nil {
		return nil, err
	}
	c.reportUnread(t.Unread[len(r.Unread):])
	return newRoutes(t, false), nil
}

// pathList is an argument that names one file or several.
type pathList []string

// Unpack implements starlark.Unpacker.
func (p *pathList) Unpack(v starlark.Value) error {
	values := []starlark.Value{v}
	if many, ok := v.(starlark.Iterable); ok {
		values = elements(many)
	}
	for _, v := range values {
		path, ok := starlark.AsString(v)
		if !ok {
			return fmt.Errorf("got %s, want the name of a file", v.Type())
		}
		*p = append(*p, path)
	}
	return nil
}

// readFiles passes each file to read, with the name for its messages.
func (c *Call) readFiles(paths pathList, read func(r io.Reader, name string) error) error {
	for _, path := range paths {
		if _, err := parseFile(c, path, func(r io.Reader, name string) (struct{}, error) { return struct{}{}, read(r, name) }); err != nil {
			return err
		}
	}
	return nil
}

// readInto reads the one file that paths may name.
func readInto[T any](c *Call, result *T, paths pathList, read func(io.Reader, string) (T, error)) error {
	if len(paths) > 1 {
		return fmt.Errorf("got %d files, want one; join them with cat", len(paths))
	}
	return c.readFiles(paths, func(r io.Reader, name string) (err error) {
		*result, err = read(r, name)
		return err
	})
}

func loadRoutes(c *Call) (starlark.Value, error) {
	var lfts, mfts, pathSLs, slvl pathList
	var lmc int
	var topology starlark.Value
	err := c.Unpack("fabric", &topology, "lfts", &lfts, "mfts??", &mfts, "path_sls??", &pathSLs, "slvl??", &slvl, "lmc?", &lmc)
	f, isFabric := topology.(Object[*fabric.Fabric])
	switch {
	case err != nil:
		return nil, err
	case !isFabric:
		return nil, fmt.Errorf("got %s, want a fabric, as from load_fabric", topology.Type())
	case lmc < 0 || lmc > 7:
		return nil, errors.New("lmc must be from 0 to 7")
	}
	t := &routing.Tables{Fabric: f.Value, LMC: uint8(lmc)}
	err = errors.Join(readInto(c, &t.LFTs, lfts, dumpfile.ReadLFTs), readInto(c, &t.MFTs, mfts, dumpfile.ReadMFTs),
		readInto(c, &t.VLMaps, slvl, dumpfile.ReadVLMaps))
	if err == nil && len(pathSLs) > 0 {
		reader := dumpfile.NewPathSLReader(t.Fabric)
		if err = c.readFiles(pathSLs, reader.Read); err == nil {
			t.PathSLs, err = reader.PathSLs()
		}
	}
	return newRoutes(t, false), err
}

// convert runs one of two writers, by whether its source is files or a fabric.
func (c *Call) convert(fromFiles func(io.Writer, pathList) error, live func(io.Writer, *fabric.Fabric) error) (starlark.Value, error) {
	var source starlark.Value
	path := "-"
	if err := c.Unpack("source", &source, "path?", &path); err != nil {
		return nil, err
	}
	if c.JSON && path == "-" {
		return nil, errors.New("ibdmchk's files have no JSON form; leave out --json")
	}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error {
		if f, ok := source.(Object[*fabric.Fabric]); ok && f.Value.OmniPath {
			return errors.New("ibdmchk's files are for InfiniBand only")
		} else if ok {
			return live(w, f.Value)
		}
		var paths pathList
		if err := paths.Unpack(source); err != nil {
			return err
		} else if len(paths) == 0 {
			return errors.New("no files to convert")
		}
		return fromFiles(w, paths)
	})
}

func writePSL(c *Call) (starlark.Value, error) {
	return c.convert(func(w io.Writer, paths pathList) error {
		converter := dumpfile.NewPSLConverter(w)
		if err := c.readFiles(paths, converter.Read); err != nil {
			return err
		}
		return converter.Close()
	}, func(w io.Writer, f *fabric.Fabric) error {
		if !slices.ContainsFunc(f.Nodes, func(n *fabric.Node) bool { return n.Info.Layout != nil && client.NodeTarget(n).LID != 0 }) {
			return errors.New("the fabric must be a discovered one, with a subnet manager running")
		}
		out := dumpfile.NewPSLWriter(w)
		var unread []string
		err := discover.Paths(c.Ctx, c.Client, f, func(source *fabric.Port, paths []discover.PathSL) error {
			if len(paths) == 0 {
				unread = append(unread, discover.Unseen(source))
			}
			err := out.Source(source.Node.GUID)
			for _, path := range paths {
				out.Path(path.DLID, path.SL)
			}
			return err
		})
		c.reportUnread(unread)
		return cmp.Or(err, out.Flush())
	})
}

func writeSLVL(c *Call) (starlark.Value, error) {
	return c.convert(func(w io.Writer, paths pathList) error {
		return c.readFiles(paths, func(r io.Reader, name string) error {
			return dumpfile.ScanSLVL(r, name, dumpfile.NewSLVLWriter(w))
		})
	}, func(w io.Writer, f *fabric.Fabric) error {
		tables, unread, err := discover.VLMaps(c.Ctx, c.Client, f, true)
		if err != nil {
			return err
		}
		c.reportUnread(unread)
		return dumpfile.WriteVLMaps(w, tables)
	})
}
