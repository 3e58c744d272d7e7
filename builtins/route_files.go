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

var routeFileBuiltins = []Builtin{
	{
		Name: "load_routes", Params: "fabric, lfts, mfts = None, path_sls = [], slvl = None, lmc = 0", Fn: loadRoutes,
		Doc: `Reads a fabric's routes from files.
lfts is opensm.fdbs, opensm-lfts.dump, or the output of dump_fts or ibroute; mfts is opensm.mcfdbs. path_sls lists a psl
file, opensm-path-records.dump, or the compact pair for torus-2QoS; slvl is a slvl file or opensm-sl2vl.dump.`,
		Example: `def main(lfts = arg(None, file = "read")):` + "\n" + `    return lfts and credit_loops(load_routes(discover(), lfts))`,
	},
	{
		Name: "write_psl", Params: `source, file = "-"`, Fn: writePSL,
		Doc: `Writes ibdmchk's file of path SLs.
The source is a list of files, opensm-subnet.lst first and then path dumps, or a fabric, whose SA is asked.`,
		Example: `write_psl(discover())`,
	},
	{
		Name: "write_slvl", Params: `source, file = "-"`, Fn: writeSLVL,
		Doc: `Writes ibdmchk's file of SL-to-VL tables.
The source is a list of files such as opensm-sl2vl.dump, or a fabric, whose switches are asked.`,
		Example: `write_slvl(discover())`,
	},
}

// pathList is an argument that names one file or several.
type pathList []string

// Unpack implements starlark.Unpacker.
func (p *pathList) Unpack(v starlark.Value) error {
	for _, v := range oneOrMany(v) {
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

func loadRoutes(c *Call) (starlark.Value, error) {
	var lfts, mfts, slvl string
	var pathSLs pathList
	var lmc int
	var f fabricArg
	err := c.Unpack("fabric", &f, "lfts", &lfts, "mfts??", &mfts, "path_sls??", &pathSLs, "slvl??", &slvl, "lmc?", between(&lmc, 0, 7))
	if err != nil {
		return nil, err
	}
	t := &routing.Tables{Fabric: f.Fabric, LMC: uint8(lmc)}
	t.LFTs, err = parseFile(c, lfts, dumpfile.ReadLFTs)
	if err == nil && mfts != "" {
		t.MFTs, err = parseFile(c, mfts, dumpfile.ReadMFTs)
	}
	if err == nil && slvl != "" {
		t.VLMaps, err = parseFile(c, slvl, dumpfile.ReadVLMaps)
		t.KeyVLMapsByNode()
	}
	if err == nil && len(pathSLs) > 0 {
		reader := dumpfile.NewPathSLReader(t.Fabric)
		if err = c.readFiles(pathSLs, reader.Read); err == nil {
			t.PathSLs, err = reader.PathSLs()
		}
	}
	return newRoutes(t, false), err
}

// A liveWriter writes what it reads from a fabric, and returns what it could not read.
type liveWriter func(io.Writer, *fabric.Fabric) (unread []string, err error)

// convert runs one of two writers, by whether its source is files or a fabric.
func (c *Call) convert(fromFiles func(io.Writer, pathList) error, live liveWriter) (starlark.Value, error) {
	var source starlark.Value
	path := "-"
	if err := c.Unpack("source", &source, "file?", &path); err != nil {
		return nil, err
	}
	if c.JSON && path == "-" {
		return nil, UsageError("ibdmchk's files have no JSON form; leave out --json")
	}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error {
		if f, ok := source.(Object[*fabric.Fabric]); ok && f.Value.OmniPath {
			return errors.New("ibdmchk's files are for InfiniBand only")
		} else if ok {
			unread, err := live(w, f.Value)
			c.reportUnread(unread)
			if err == nil && path != "-" && len(unread)+len(f.Value.Unreachable)+len(f.Value.Duplicates) > 0 {
				// The format cannot say what it lacks.
				return fmt.Errorf("%s was not written, since the scan is incomplete; what was read can go to stdout", path)
			}
			return err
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
	}, func(w io.Writer, f *fabric.Fabric) (unread []string, err error) {
		if !slices.ContainsFunc(f.Nodes, func(n *fabric.Node) bool { return n.Info.Layout != nil && client.NodeTarget(n).LID != 0 }) {
			return nil, errors.New("the fabric must be a discovered one, with a subnet manager running")
		}
		out := dumpfile.NewPSLWriter(w)
		err = discover.Paths(c.Ctx, c.Client, f, func(source *fabric.Port, paths []discover.PathSL) error {
			if len(paths) == 0 {
				unread = append(unread, discover.Unseen(source))
			}
			err := out.Source(source.Node.GUID)
			for _, path := range paths {
				out.Path(path.DLID, path.SL)
			}
			return err
		})
		return unread, cmp.Or(err, out.Flush())
	})
}

func writeSLVL(c *Call) (starlark.Value, error) {
	return c.convert(func(w io.Writer, paths pathList) error {
		return c.readFiles(paths, func(r io.Reader, name string) error {
			return dumpfile.ScanSLVL(r, name, dumpfile.NewSLVLWriter(w))
		})
	}, func(w io.Writer, f *fabric.Fabric) ([]string, error) {
		tables, unread, err := discover.VLMaps(c.Ctx, c.Client, f, true)
		if err != nil {
			return nil, err
		}
		return unread, dumpfile.WriteVLMaps(w, tables)
	})
}
