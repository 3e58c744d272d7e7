package builtins

import (
	"io"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/mad"
)

const saveInventoryExample = `save_inventory("osmtest.dat", sa_query("NodeRecord"), sa_query("PortInfoRecord"), sa_query("PathRecord"), sa_query("LinkRecord"))`

var inventoryBuiltins = []Builtin{
	{
		Name: "save_inventory", Params: "file, nodes, ports, paths, links", Fn: saveInventory,
		Doc:     `Writes lists of the SA's records as an inventory that stock osmtest reads.`,
		Example: saveInventoryExample,
	},
	{
		Name: "load_inventory", Params: "file", Fn: loadInventory,
		Doc: `Reads an osmtest inventory as .nodes, .ports, .paths and .links, for compare_records.
Each record has only the fields that its block holds, under the file's names.`,
		Example: saveInventoryExample + "\n" + `compare_records(load_inventory("osmtest.dat").nodes, sa_query("NodeRecord"), ["lid"])`,
	},
}

func saveInventory(c *Call) (starlark.Value, error) {
	var path string
	var nodes, ports, paths, links records
	if err := c.Unpack("file", &path, "nodes", &nodes, "ports", &ports, "paths", &paths, "links", &links); err != nil {
		return nil, err
	}
	inventory := &dumpfile.Inventory{Nodes: nodes, Ports: ports, Paths: paths, Links: links}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error { return dumpfile.WriteInventory(w, inventory) })
}

func loadInventory(c *Call) (starlark.Value, error) {
	var path string
	if err := c.Unpack("file", &path); err != nil {
		return nil, err
	}
	inventory, err := parseFile(c, path, dumpfile.ReadInventory)
	if err != nil {
		return nil, err
	}
	list := func(records []mad.Record) starlark.Value {
		return listOf(records, func(r mad.Record) starlark.Value { return c.newRecord(r) })
	}
	return newStruct(starlark.StringDict{
		"nodes": list(inventory.Nodes), "ports": list(inventory.Ports), "paths": list(inventory.Paths), "links": list(inventory.Links),
	}), nil
}
