package builtins

import (
	"context"
	"errors"
	"fmt"
	"io"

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
	printing
}

func (r *result) String() string        { return r.guard("report", r.data.String) }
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
func (s *Session) Show(ctx context.Context, v starlark.Value) error { return s.show(ctx, v, s.Style()) }

func (s *Session) show(ctx context.Context, v starlark.Value, style Style) error {
	out := interruptibleWriter{ctx, s.Stdout}
	if long, ok := v.(io.WriterTo); ok && style != StyleJSON { // too long to hold as one string
		_, err := long.WriteTo(out)
		return err
	}
	s.Raise(statusOf(v, 0))
	if list, ok := v.(*starlark.List); ok {
		if streamed, err := s.streamList(out, list, style); streamed {
			return err
		}
	}
	text, err := s.Render(v, style)
	if err != nil {
		return err
	}
	_, err = io.WriteString(out, text)
	return err
}

// statusOf is the exit status that a value calls for: that of the reports in it, and of the errors in its lists.
func statusOf(v starlark.Value, depth int) (status int) {
	const deepest = 3 // enough for a dict of reports on lists; a list may hold itself
	if r, ok := v.(*result); ok {
		status, v = r.status, r.data
	}
	if depth == deepest {
		return status
	}
	switch v := v.(type) {
	case *starlark.Dict:
		for _, value := range v.Entries() {
			status = max(status, statusOf(value, depth+1))
		}
	case *starlark.List, starlark.Tuple, *table:
		for element := range starlark.Elements(v.(starlark.Iterable)) {
			if isMissing(element) {
				return ExitError
			}
			status = max(status, statusOf(element, depth+1))
		}
	}
	return status
}

func (c *Call) valueAndStyle() (starlark.Value, Style, error) {
	var v starlark.Value
	style := c.Style()
	err := c.Unpack("value", &v, "style??", oneOf(&style, StyleText, StyleDots, StyleJSON))
	return v, style, err
}

func show(c *Call) (starlark.Value, error) {
	v, style, err := c.valueAndStyle()
	if err != nil {
		return nil, err
	}
	return starlark.None, c.show(c.Ctx, v, style)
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
		return &result{text: t, data: t, status: ExitFindings}, nil
	}
	return &result{text: starlark.String("No findings."), data: t}, nil
}

func newReport(c *Call) (starlark.Value, error) {
	r := &result{}
	if err := c.Unpack("text", &r.text, "data", &r.data, "status?", between(&r.status, ExitClean, ExitError)); err != nil {
		return nil, err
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
