package builtins

import (
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/compare"
	"github.com/ibsh/ibsh/mad"
)

var compareBuiltins = []Builtin{
	{
		Name: "expect_record", Params: "kind, *records, **fields", Fn: expectRecord,
		Doc: `Makes a record that has only some fields, for compare_records.
They are the given fields, and those that the given records have under the same names; None leaves one out.`,
		Example: `expect_record("NodeRecord", get_nodeinfo(1), lid = 1)`,
	},
	{
		Name: "compare_records", Params: `expected, got, key, ignore = [], source = ""`, Fn: compareRecords,
		Doc: `Returns the differences between two lists of records of one kind, in any order.
key lists the fields that identify a record. Only the fields that an expected record has are compared,
and of a secret only whether it is zero. source is added to each message, to say where got came from.`,
		Example: `compare_records([expect_record("NodeRecord", lid = 1, num_ports = 9)], sa_query("NodeRecord", lid = 1), ["lid"])`,
	},
}

func expectRecord(c *Call) (starlark.Value, error) {
	var kind string
	if err := starlark.UnpackPositionalArgs(c.Name, c.Args[:min(len(c.Args), 1)], nil, 1, &kind); err != nil {
		return nil, err
	}
	layout, err := findLayout(kind)
	if err != nil {
		return nil, err
	}
	var parts records
	if err := parts.Unpack(c.Args[1:]); err != nil {
		return nil, err
	}
	partial := compare.Partial{Record: layout.New()}
	for _, part := range parts {
		partial.Copy(part)
	}
	if _, err := setFields(partial.Record, c.Kwargs); err != nil {
		return nil, err
	}
	for _, keyword := range c.Kwargs {
		partial.SetKnown(layout.Field(Str(keyword[0])), keyword[1] != starlark.None)
	}
	return c.newRecord(partial.Finish()), nil
}

func compareRecords(c *Call) (starlark.Value, error) {
	var want, got records
	var key, ignore textsArg
	comparison := &comparison{session: c.Session}
	if err := c.Unpack("expected", &want, "got", &got, "key", &key, "ignore?", &ignore, "source?", &comparison.source); err != nil {
		return nil, err
	}
	if len(want)+len(got) == 0 {
		return starlark.NewList(nil), nil
	}
	layout, err := commonLayout(want, got)
	if err != nil {
		return nil, err
	}
	if comparison.rules, err = compare.NewRules(layout, key, ignore); err != nil {
		return nil, err
	}
	found := comparison.rules.Records(want, got)
	values := make([]starlark.Value, len(found))
	for i := range found {
		values[i] = mismatchClass.New(mismatch{&found[i], comparison})
	}
	return starlark.NewList(values), nil
}

// commonLayout returns the whole layout of the records, which must all be of one kind.
func commonLayout(lists ...records) (*mad.Layout, error) {
	kind := ""
	for _, list := range lists {
		for _, r := range list {
			if kind != "" && r.Layout.Name != kind {
				return nil, fmt.Errorf("cannot compare a %s with a %s", kind, r.Layout.Name)
			}
			kind = r.Layout.Name
		}
	}
	return findLayout(kind)
}

// records is an argument that is a list of records.
type records []mad.Record

func (list *records) Unpack(v starlark.Value) error {
	sequence, ok := v.(starlark.Indexable)
	if !ok {
		return fmt.Errorf("got %s, want a list of records", v.Type())
	}
	*list = make(records, sequence.Len())
	for i := range *list {
		r, ok := sequence.Index(i).(*Record)
		if !ok {
			return fmt.Errorf("got %s, want a record", sequence.Index(i).Type())
		}
		(*list)[i] = r.Record
	}
	return nil
}

// comparison is what the differences of one call share.
type comparison struct {
	session *Session
	rules   compare.Rules
	source  string
}

type mismatch struct {
	*compare.Difference
	*comparison
}

var mismatchClass = Class[mismatch]{
	Name: "mismatch", Help: "One way in which a record is not as expected.",
	Columns: []string{"problem", "name", "field", "expected", "got"},
	Attrs: []Attr[mismatch]{
		{"problem", `"missing", "unexpected", "repeated" or "differs"`, func(d mismatch) starlark.Value { return starlark.String(d.Problem) }},
		{"record", "The expected record, or else the one that was got", func(d mismatch) starlark.Value { return d.session.newRecord(d.record()) }},
		{"name", "The record's kind and key", func(d mismatch) starlark.Value { return starlark.String(d.name()) }},
		{"field", "The field that differs, or None", func(d mismatch) starlark.Value {
			if d.Field == nil {
				return starlark.None
			}
			return starlark.String(d.Field.Name)
		}},
		{"expected", "What was expected, as text", func(d mismatch) starlark.Value { want, _ := d.values(); return starlark.String(want) }},
		{"got", "What was got, as text", func(d mismatch) starlark.Value { _, got := d.values(); return starlark.String(got) }},
		{"message", "All of it on one line", func(d mismatch) starlark.Value { return starlark.String(d.message()) }},
	},
}

func (d mismatch) record() mad.Record {
	if d.Want.Layout != nil {
		return d.Want
	}
	return d.Got
}

// name uses the record's own names for its key, which for an inventory are the file's.
func (d mismatch) name() string {
	record := d.record()
	name := record.Layout.Name
	for _, key := range d.rules.Key {
		for i := range record.Layout.Fields {
			if f := &record.Layout.Fields[i]; compare.SameBits(f, key) {
				name += " " + f.Name + "=" + d.session.Format.Field(f, record.Data)
			}
		}
	}
	return name
}

func (d mismatch) values() (want, got string) {
	switch d.Problem {
	case compare.Missing:
		return "a record", "none"
	case compare.Unexpected:
		return "no such record", "one"
	case compare.Repeated:
		return "one record", "it again"
	default:
		return d.session.Format.Field(d.Field, d.Want.Data), d.session.Format.Field(d.Field, d.Got.Data)
	}
}

func (d mismatch) message() string {
	what := string(d.Problem)
	if d.Field != nil {
		want, got := d.values()
		what = fmt.Sprintf("%s: expected %s, got %s", d.Field.Name, want, got)
	}
	if d.source != "" {
		what += " (" + format.Escape(d.source) + ")"
	}
	return d.name() + ": " + what
}
