package builtins

import (
	"fmt"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/umad"
)

var routesClass = Class[*routes]{
	Name: "routes", Help: "A fabric's forwarding tables, and what is known of its SLs and VLs.",
	Label: func(r *routes) string { return fmt.Sprintf("routes of %d switches", len(r.LFTs)) },
	Large: true,
}

// The attributes are set here because one of them makes routes.
func init() {
	routesClass.Attrs = []Attr[*routes]{
		{"fabric", "The topology that they belong to", func(r *routes) starlark.Value {
			if r.tablesOnly {
				return starlark.None
			}
			return fabricClass.New(r.Fabric)
		}},
		{"switches", "Each switch's tables; shown as `dump_fts -n` prints them", func(r *routes) starlark.Value { return r.dump(appendLFT) }},
		{"multicast", "The same, shown as opensm.mcfdbs; None if those were not read", func(r *routes) starlark.Value {
			if r.MFTs == nil {
				return starlark.None
			}
			return r.dump(appendMFT)
		}},
		{"missing", "What the topology and the forwarding tables lack, or how they disagree", func(r *routes) starlark.Value {
			if r.tablesOnly {
				return stringList(r.ReadGaps())
			}
			return stringList(r.Gaps())
		}},
		{"has_sls", "Whether the SLs of the paths are known", func(r *routes) starlark.Value { return starlark.Bool(r.PathSLs != nil) }},
		{"has_vls", "Whether the SL-to-VL tables are known", func(r *routes) starlark.Value { return starlark.Bool(r.VLMaps != nil) }},
		{"switch", "switch(name) returns one switch's tables", func(r *routes) starlark.Value { return newFunction("switch", r.oneSwitch) }},
		{"only", "only(names) returns the routes with the tables of those switches alone", func(r *routes) starlark.Value { return newFunction("only", r.only) }},
		{"sls", "sls(source, dest) returns the SLs of the paths between two end ports, or None", func(r *routes) starlark.Value { return newFunction("sls", r.sls) }},
	}
}

// find resolves a target within the routes' own fabric.
func (r *routes) find(v starlark.Value) (client.Target, error) {
	text := targetName(v)
	switch v := v.(type) {
	case Object[*fabric.Node]:
		text = format.GUID(v.Value.GUID)
	case Object[*fabric.Port]:
		text = fmt.Sprintf("%s/%d", format.GUID(v.Value.Node.GUID), v.Value.Number)
	}
	t, err := r.finder.Find(text)
	if err == nil {
		return t, nil
	}
	// A topology file without the LMC has only each port's first LID.
	if lid, notLID := strconv.ParseUint(text, 10, 16); notLID == nil {
		if owner := r.Owner(int(lid)); owner != nil {
			return client.Target{Node: owner.Node, Port: owner.Number, LID: uint32(lid)}, nil
		}
	}
	return t, fmt.Errorf("%s: %w", targetName(v), err)
}

// route resolves the two ends of a route.
func (r *routes) route(source, dest starlark.Value) (routing.Route, error) {
	var ends [2]client.Target
	for i, v := range []starlark.Value{source, dest} {
		t, err := r.find(v)
		if err != nil {
			return routing.Route{}, err
		}
		if ends[i], err = t.OnePort(); err != nil {
			return routing.Route{}, fmt.Errorf("%s: %w", targetName(v), err)
		} else if ends[i].LID == 0 {
			return routing.Route{}, umad.Errorf(umad.KindTarget, "%s has no LID", targetName(v))
		}
	}
	return routing.Route{Source: ends[0].EndPort(), Dest: ends[1].EndPort(), LID: int(ends[1].LID)}, nil
}

func (r *routes) findSwitch(v starlark.Value) (*fabric.Node, error) {
	t, err := r.find(v)
	if err != nil {
		return nil, err
	}
	if _, ok := r.LFTs[t.Node.GUID]; !ok {
		return nil, umad.Errorf(umad.KindTarget, "%s: there is no forwarding table for it", targetName(v))
	}
	return t.Node, nil
}

func (r *routes) oneSwitch(c *Call) (starlark.Value, error) {
	var name starlark.Value
	if err := c.Unpack("name", &name); err != nil {
		return nil, err
	}
	sw, err := r.findSwitch(name)
	return switchTablesClass.New(switchTables{r.Tables, sw}), err
}

func (r *routes) only(c *Call) (starlark.Value, error) {
	var names starlark.Iterable
	if err := c.Unpack("names", &names); err != nil {
		return nil, err
	}
	t := *r.Tables
	t.Fabric, t.LFTs = &fabric.Fabric{}, map[uint64]routing.LFT{}
	for _, name := range elements(names) {
		sw, err := r.findSwitch(name)
		if err != nil {
			return nil, err
		}
		if t.Fabric.Node(sw.GUID) == nil {
			t.Fabric.Add(sw)
			t.LFTs[sw.GUID] = r.LFTs[sw.GUID]
		}
	}
	return newRoutes(&t, true), nil
}

func (r *routes) sls(c *Call) (starlark.Value, error) {
	var source, dest starlark.Value
	if err := c.Unpack("source", &source, "dest", &dest); err != nil {
		return nil, err
	}
	route, err := r.route(source, dest)
	if err != nil || r.PathSLs == nil {
		return starlark.None, err
	}
	return listOf(r.PathSLs.SLs(route.Source, route.LID), smallInt), nil
}
