package builtins

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"go.starlark.net/starlark"
)

var outputBuiltins = []Builtin{
	{
		Name: "show", Params: "value, style = None", Fn: show,
		Doc:     `Prints a value in the style "text", "dots" or "json". The default is "text", or "json" under --json.`,
		Example: `show(get_nodeinfo("leaf01"), style = "dots")`,
	},
	{
		Name: "render", Params: "value, style = None", Fn: render,
		Doc:     `Returns the text that show would print.`,
		Example: `render(get_nodeinfo("leaf01"), style = "json")`,
	},
	{
		Name: "table", Params: "rows, *columns", Fn: newTable,
		Doc: `Returns rows as a table, to be shown or returned from main.
Rows are records, nodes, ports, structs or dicts; a column is a field's name, or a path such as
"peer.node.name". Rows may also be tuples, with the columns as headings.`,
		Example: `table(discover().switches, "name", "lid", "guid")`,
	},
	{
		Name: "pluck", Params: "rows, name", Fn: pluck,
		Doc:     `Returns one field of each row, faster than a comprehension does.`,
		Example: `sum(pluck(get_counters(discover().ports), "xmit_bytes"))`,
	},
	{
		Name: "findings", Params: "rows, *columns", Fn: findings,
		Doc:     `Returns a table of things that are wrong. Once it is shown with any rows, the exit status is 1.`,
		Example: `findings([l for l in discover().links if l.width != "4x"], "a", "b", "width")`,
	},
	{
		Name: "report", Params: "text, data, status = 0", Fn: newReport,
		Doc: `Returns a result with two forms: text, a string or any value, and data, for --json.
Once it is shown, the exit status is at least status.`,
		Example: `report("2 switches", {"switches": 2})`,
	},
	{
		Name: "incomplete", Params: "message", Fn: incomplete,
		Doc:     `Says on stderr that something could not be read, and makes the exit status 3.`,
		Example: `if not catch(get_nodeinfo, "leaf01"):` + "\n" + `    incomplete("leaf01 did not answer")`,
	},
}

// A result is what a script has found, in two forms, and the exit status that it calls for.
type result struct {
	text, data starlark.Value
	status     int
}

func (r *result) String() string        { return r.data.String() }
func (r *result) Type() string          { return "report" }
func (r *result) Freeze()               { r.text.Freeze(); r.data.Freeze() }
func (r *result) Truth() starlark.Bool  { return r.data.Truth() }
func (r *result) Hash() (uint32, error) { return 0, errors.New("unhashable: report") }
func (r *result) AttrNames() []string   { return []string{"text", "data", "status"} }

func (r *result) Attr(name string) (starlark.Value, error) {
	return starlark.StringDict{"text": r.text, "data": r.data, "status": starlark.MakeInt(r.status)}[name], nil
}

// Style is the one in which values are shown unless a script says otherwise.
func (s *Session) Style() Style {
	if s.JSON {
		return StyleJSON
	}
	return StyleText
}

// Show prints a value, and raises the exit status if it holds findings or lacks results.
func (s *Session) Show(v starlark.Value) error { return s.show(v, s.Style()) }

func (s *Session) show(v starlark.Value, style Style) error {
	if long, ok := v.(io.WriterTo); ok && style != StyleJSON { // too long to hold as one string
		_, err := long.WriteTo(s.Stdout)
		return err
	}
	if records, ok := s.asSARecords(v, style); ok {
		return records.write(s.Stdout)
	}
	text, err := s.Render(v, style)
	if err != nil {
		return err
	}
	if r, ok := v.(*result); ok {
		s.Raise(r.status)
		v = r.data
	}
	switch v.(type) {
	case *starlark.List, *table:
		if slices.ContainsFunc(elements(v.(starlark.Iterable)), isMissing) {
			s.Raise(ExitError)
		}
	}
	_, err = io.WriteString(s.Stdout, text)
	return err
}

func (c *Call) valueAndStyle() (starlark.Value, Style, error) {
	var v starlark.Value
	style := c.Style()
	err := c.Unpack("value", &v, "style??", &style)
	return v, style, err
}

func show(c *Call) (starlark.Value, error) {
	v, style, err := c.valueAndStyle()
	if err != nil {
		return nil, err
	}
	return starlark.None, c.show(v, style)
}

func render(c *Call) (starlark.Value, error) {
	v, style, err := c.valueAndStyle()
	if err != nil {
		return nil, err
	}
	text, err := c.Render(v, style)
	return starlark.String(text), err
}

func newTable(c *Call) (starlark.Value, error) {
	var rows starlark.Iterable
	if err := starlark.UnpackPositionalArgs(c.Name, c.Args[:min(len(c.Args), 1)], c.Kwargs, 1, &rows); err != nil {
		return nil, err
	}
	t := &table{rows: elements(rows)}
	for _, column := range c.Args[1:] {
		name, ok := starlark.AsString(column)
		if !ok {
			return nil, fmt.Errorf("got %s, want a column's name", column.Type())
		}
		t.columns = append(t.columns, name)
	}
	return t, nil
}

func pluck(c *Call) (starlark.Value, error) {
	var rows starlark.Iterable
	var name string
	err := c.Unpack("rows", &rows, "name", &name)
	if err != nil {
		return nil, err
	}
	values := elements(rows)
	for i, row := range values {
		if values[i], err = fieldOf(row, name); err != nil {
			return nil, err
		}
	}
	return starlark.NewList(values), nil
}

func findings(c *Call) (starlark.Value, error) {
	t, err := newTable(c)
	if err != nil {
		return nil, err
	}
	if t.Truth() {
		return &result{t, t, ExitFindings}, nil
	}
	return &result{starlark.String("No findings."), t, ExitClean}, nil
}

func newReport(c *Call) (starlark.Value, error) {
	r := &result{}
	if err := c.Unpack("text", &r.text, "data", &r.data, "status?", &r.status); err != nil {
		return nil, err
	}
	if r.status < ExitClean || r.status > ExitError {
		return nil, fmt.Errorf("status must be from %d to %d", ExitClean, ExitError)
	}
	return r, nil
}

func incomplete(c *Call) (starlark.Value, error) {
	var message string
	if err := c.Unpack("message", &message); err != nil {
		return nil, err
	}
	c.Incomplete(message)
	return starlark.None, nil
}
