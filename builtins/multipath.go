package builtins

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/mad"
)

var multiPathBuiltin = Builtin{
	Name: "sa_multipath", Params: "sgids, dgids, service_id = None, **fields", Fn: saMultiPath,
	Doc: `Asks the SA, by GetMulti, for the PathRecords from a list of GIDs to another: 11 GIDs in all at most.
The fields are a MultiPathRecord's, such as numb_path or p_key; the rest is as in sa_query.`,
	Example: `sa_multipath([local_port().gid], [sa_get("PathRecord", slid = 1, dlid = 5).dgid])`,
}

func saMultiPath(c *Call) (starlark.Value, error) {
	var sources, destinations starlark.Iterable
	var service starlark.Value
	fields, err := c.unpackKnown("sgids", &sources, "dgids", &destinations, "service_id??", &service)
	if err != nil {
		return nil, err
	}
	layout := &mad.MultiPathRecordLayout
	sgids, dgids, gids := elements(sources), elements(destinations), layout.Field("gids")
	if len(sgids) == 0 || len(dgids) == 0 || len(sgids)+len(dgids) > gids.Count {
		return nil, fmt.Errorf("want at least one source and one destination, and at most %d in all", gids.Count)
	}
	add := func(name string, n uint64) {
		fields = append(fields, starlark.Tuple{starlark.String(name), starlark.MakeUint64(n)})
	}
	add("sgid_count", uint64(len(sgids)))
	add("dgid_count", uint64(len(dgids)))
	if service != nil {
		var id uint64
		if err := starlark.AsInt(service, &id); err != nil {
			return nil, fmt.Errorf("service_id: %w", err)
		}
		add("service_id_high", id>>56)
		add("service_id_low", id&(1<<56-1))
	}
	c.Args, c.Kwargs = starlark.Tuple{starlark.String(layout.Name)}, fields
	query, err := c.saQuery(mad.MethodGetMulti)
	if err != nil {
		return nil, err
	}
	if err := setField(gids, query.Record.Data, starlark.Tuple(append(sgids, dgids...))); err != nil {
		return nil, fmt.Errorf("the GIDs: %w", err)
	}
	query.Reply = &mad.PathRecordLayout
	return await(c, func() (starlark.Value, error) { return c.askSA(query) })
}
