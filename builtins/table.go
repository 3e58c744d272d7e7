package builtins

import (
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// A table is rows and the columns to show of them. To scripts it is a sequence of its rows.
type table struct {
	rows    starlark.Tuple
	columns []string // nil for the rows' own
	printing
}

func (t *table) String() string             { return "table" + t.guard("", t.rows.String) }
func (t *table) Type() string               { return "table" }
func (t *table) Freeze()                    { t.rows.Freeze() }
func (t *table) Truth() starlark.Bool       { return len(t.rows) > 0 }
func (t *table) Hash() (uint32, error)      { return 0, errors.New("unhashable: table") }
func (t *table) Len() int                   { return len(t.rows) }
func (t *table) Index(i int) starlark.Value { return t.rows[i] }
func (t *table) Iterate() starlark.Iterator { return t.rows.Iterate() }

// summaryColumns are what a list shows of records that are too wide for a terminal.
var summaryColumns = [...]struct {
	layout  *mad.Layout
	columns string
}{
	{&mad.NodeInfoLayout, "node_type node_guid port_guid num_ports vendor_id device_id"},
	{&mad.SwitchInfoLayout, "linear_fdb_cap linear_fdb_top multicast_fdb_top enhanced_port0"},
	{&mad.PortInfoLayout, "lid port_state phys_state link_width_active link_speed_active link_speed_ext_active neighbor_mtu"},
	{&mad.NodeRecordLayout, "lid node_type node_guid port_guid local_port_num description"},
	{&mad.PortInfoRecordLayout, "endport_lid port_num port_state phys_state link_width_active link_speed_active link_speed_ext_active"},
	{&mad.PathRecordLayout, "slid dlid sgid dgid p_key sl mtu rate"},
	{&mad.MCMemberRecordLayout, "mgid mlid port_gid join_state p_key q_key sl mtu rate"},
	{&mad.SwitchInfoRecordLayout, "lid linear_fdb_cap linear_fdb_top multicast_fdb_top enhanced_port0"},
	{&mad.InformInfoRecordLayout, "subscriber_gid enum is_generic type trap_number producer_type qpn"},
	{&mad.ClassPortInfoLayout, "class_version capability_mask capability_mask2 resp_time_value redirect_lid"},
	{&mad.ServiceRecordLayout, "service_id service_name service_gid service_p_key service_lease"},
}

func defaultColumns(row starlark.Value) []string {
	switch row := row.(type) {
	case *Record:
		columns := row.Layout.FieldNames()
		for _, summary := range summaryColumns {
			if summary.layout == row.Layout || opa.Owns(row.Layout) && opa.Counterpart(summary.layout) == row.Layout {
				columns = slices.DeleteFunc(strings.Fields(summary.columns), func(name string) bool { return row.Layout.Field(name) == nil })
			}
		}
		if row.Layout == versionedInfoLayout() {
			columns = []string{"device_id", "firmware", "psid", "uptime"}
		}
		if row.Target != nil {
			columns = append([]string{"target"}, columns...)
		}
		return columns
	case *result:
		return nil
	case interface{ columns() []string }:
		if columns := row.columns(); columns != nil {
			return columns
		}
	}
	return fieldNames(row)
}

// column follows a name such as "peer.node.name". If it ends at a record's field,
// it returns the record and the field, which know best how it is shown.
func column(row starlark.Value, path string) (starlark.Value, *Record, *mad.Field, error) {
	for more := true; more && row != starlark.None; {
		var name string
		if _, isDict := row.(*starlark.Dict); isDict {
			if value, _ := fieldOf(row, path); value != starlark.None {
				return value, nil, nil, nil // a key may have dots in it
			}
		}
		name, path, more = strings.Cut(path, ".")
		if r, ok := row.(*Record); ok && !more {
			if f := r.Layout.Field(name); f != nil {
				return nil, r, f, nil
			}
		}
		var err error
		if row, err = fieldOf(row, name); err != nil {
			return nil, nil, nil, err
		}
	}
	return row, nil, nil, nil
}

// renderTable puts the errors among the rows below it, where they do not widen its columns.
func (s *Session) renderTable(t *table) (string, error) {
	var cells [][]string
	var failures strings.Builder
	columns := t.columns
	for _, row := range t.rows {
		if _, failed := row.(*errorValue); failed {
			failures.WriteString(s.cell("", row) + "\n")
			continue
		}
		if _, isDict := row.(*starlark.Dict); t.columns == nil && (columns == nil || isDict) {
			for _, name := range defaultColumns(row) {
				if !slices.Contains(columns, name) {
					columns = append(columns, name)
				}
			}
		}
		line, err := s.renderRow(row, columns)
		if err != nil {
			return "", err
		}
		cells = append(cells, line)
	}
	var header []string
	if len(cells) > 0 {
		for _, name := range columns {
			header = append(header, format.Escape(name))
		}
	}
	return format.Table(header, cells) + failures.String(), nil
}

// plainCells returns the cells of a row that is a tuple or a list.
func plainCells(row starlark.Value) ([]starlark.Value, bool) {
	switch row := row.(type) {
	case starlark.Tuple:
		return row, true
	case *starlark.List:
		return elements(row), true
	}
	return nil, false
}

func (s *Session) renderRow(row starlark.Value, columns []string) ([]string, error) {
	line := make([]string, 0, len(columns))
	if cells, ok := plainCells(row); ok {
		for i, value := range cells {
			name := "value"
			if i < len(columns) {
				name = columns[i]
			}
			line = append(line, s.cell(name, value))
		}
		return line, nil
	}
	if len(columns) == 0 {
		return []string{s.cell("", row)}, nil
	}
	for _, name := range columns {
		value, record, field, err := column(row, name)
		switch {
		case err != nil:
			return nil, err
		case field != nil:
			line = append(line, s.Format.Field(field, record.Data))
		default:
			line = append(line, s.cell(name, value))
		}
	}
	return line, nil
}
