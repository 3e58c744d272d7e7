package builtins

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

const saParams = "kind, sa_key = None, timeout = None, retries = None, mask = None, modifier = 0, **fields"

var saBuiltins = []Builtin{
	{
		Name: "sa_query", Params: saParams, Fn: saCall(mad.MethodGetTable),
		Doc: `Returns the list of the SA's records of one kind that match the fields.
The fields given make the component mask, unless mask replaces it. mtu, rate and packet_life match
exactly, unless mtu_selector, rate_selector or packet_life_selector is "greater", "less" or "best".
A field that holds a LID also takes a name or any other target.
A table that did not arrive whole is an error. timeout is in seconds, for each try.
sa_key replaces the key from --sa-key-file; 0 asks as an untrusted requester.`,
		Example: `sa_query("PathRecord", slid = 1, dlid = 5)`,
	},
	{
		Name: "sa_get", Params: saParams, Fn: saCall(mad.MethodGet),
		Doc:     `Returns the one record that matches. None or several are errors, with the SA's status.`,
		Example: `sa_get("NodeRecord", lid = 1).description`,
	},
	multiPathBuiltin,
	{
		Name: "sa_set", Params: saParams, Fn: saCall(mad.MethodSet),
		Doc: `Sends a Set to the SA and returns the record in its reply. It needs --write, and is never resent.
Under --dry-run it returns the record that it would have sent.`,
		Example: `sa_set("ServiceRecord", service_id = 7, service_gid = local_port().gid, service_lease = 60)`,
	},
	{
		Name: "sa_delete", Params: saParams, Fn: saCall(mad.MethodDelete),
		Doc:     `Sends a Delete to the SA and returns the record in its reply. It needs --write, and is never resent.`,
		Example: `catch(sa_delete, "ServiceRecord", service_id = 7, service_gid = local_port().gid)`,
	},
}

func saCall(method mad.Method) func(*Call) (starlark.Value, error) {
	return func(c *Call) (starlark.Value, error) {
		query, err := c.saQuery(method)
		if err != nil {
			return nil, err
		}
		return await(c, func() (starlark.Value, error) {
			result, err := c.askSA(query)
			if err != nil {
				return nil, fmt.Errorf("%s %s: %w", c.Name, query.Record.Layout.Name, err)
			}
			return result, nil
		})
	}
}

func (c *Call) askSA(query client.Query) (starlark.Value, error) {
	if !query.Method.IsRead() {
		change := client.Change{What: fmt.Sprintf("%v %s at the SA", query.Method, query.Record.Layout.Name), New: query.Record}
		if send, err := c.Client.Approve(change); !send {
			return c.newRecord(query.Record), err
		}
	}
	table, err := c.Client.Query(c.Ctx, query)
	switch {
	case umad.StatusOf(err) == mad.StatusSAInvalid && query.Record.Layout == &mad.PKeyTableRecordLayout:
		return nil, fmt.Errorf("%w; only a trusted requester gets these: pass --sa-key-file, or ask the port with get_pkeys", err)
	case err != nil:
		return nil, err
	case query.Method == mad.MethodGetTable || query.Method == mad.MethodGetMulti:
		return c.newRecords(table), nil
	case table.Len() != 1:
		return nil, fmt.Errorf("the SA answered with %d records", table.Len())
	}
	return c.newRecord(table.At(0)), nil
}

// saQuery reads the arguments that all SA builtins share.
func (c *Call) saQuery(method mad.Method) (client.Query, error) {
	query := client.Query{Method: method}
	var kind string
	var timeout duration
	var mask, key starlark.Value
	retries := index(-1)
	keywords, err := c.unpackKnown("kind", &kind, "sa_key??", &key, "timeout??", &timeout,
		"retries??", &retries, "mask??", &mask, "modifier?", &query.Modifier)
	if err != nil {
		return query, err
	}
	if key != nil && starlark.AsInt(key, &query.Key) != nil {
		return query, errors.New("sa_key must be an int of at most 64 bits")
	}
	query.NoKey = key != nil && query.Key == 0
	query.Timeout, query.Tries = time.Duration(timeout), int(retries)+1
	if mad.Find(mad.Layouts, kind) == nil && mad.Find(opa.Layouts, "opa."+kind) != nil {
		kind = "opa." + kind
	}
	layout, err := findLayout(kind)
	if err != nil {
		return query, err
	}
	layout = c.Client.Native(layout)
	if layout.Class != mad.ClassSA && layout.Class != mad.ClassAnyGMP {
		return query, fmt.Errorf("%s is not one of the SA's records", layout.Name)
	}
	query.Record = layout.New()
	if keywords, err = c.withLIDs(layout, keywords); err != nil {
		return query, err
	}
	fields, err := setFields(query.Record, keywords)
	if err != nil {
		return query, err
	}
	if mask != nil {
		if query.Mask = 0; starlark.AsInt(mask, &query.Mask) != nil {
			return query, errors.New("mask must be an int of at most 64 bits")
		}
		return query, nil
	}
	query.Whole = len(fields) == 1 && fields[0].Name == "options" // it changes the records, and selects none
	for _, f := range fields {
		if f.Mask == 0 && method.IsRead() {
			return query, fmt.Errorf("the SA cannot select on %s", f.Name)
		}
		query.Mask |= f.Mask
		// Without its selector, the SA would ignore the field.
		if selector := layout.Field(f.Name + "_selector"); selector != nil && !slices.Contains(fields, selector) {
			selector.SetUint(query.Record.Data, uint64(mad.SelectorExactly))
			query.Mask |= selector.Mask
		}
	}
	return query, nil
}

// withLIDs replaces each name, node or port that is given for a LID field by its LID.
func (c *Call) withLIDs(layout *mad.Layout, keywords []starlark.Tuple) ([]starlark.Tuple, error) {
	for i, keyword := range keywords {
		f := layout.Field(string(keyword[0].(starlark.String)))
		switch keyword[1].(type) {
		case starlark.String, Object[*fabric.Node], Object[*fabric.Port]:
		default:
			continue
		}
		if f == nil || f.Kind != mad.KindLID || f.Count > 0 {
			continue
		}
		lid, err := await(c, func() (uint32, error) {
			t, err := c.resolve(keyword[1])
			if err == nil {
				t, err = t.OnePort()
			}
			if err != nil {
				return 0, err
			}
			return c.Client.LID(c.Ctx, t)
		})
		if err != nil {
			return nil, fmt.Errorf("%s %s: %w", f.Name, targetName(keyword[1]), err)
		}
		keywords[i] = starlark.Tuple{keyword[0], starlark.MakeUint(uint(lid))}
	}
	return keywords, nil
}
