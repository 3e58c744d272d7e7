package builtins

import (
	"fmt"
	"io"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
)

// A metricColumn is one metric as a script gave it. Metrics that share their list of labels share its text.
type metricColumn struct {
	format.Metric
	labels []string
	values *starlark.List
}

func writeMetrics(c *Call) (starlark.Value, error) {
	var path string
	var metrics starlark.Iterable
	if err := c.Unpack("file", &path, "metrics", &metrics); err != nil {
		return nil, err
	}
	out := format.MetricWriter{JSON: c.JSON && path == "-"}
	var columns []metricColumn
	rendered := map[labelList][]string{}
	for metric := range starlark.Elements(metrics) {
		column, err := unpackMetric(metric, &out, rendered)
		if err != nil {
			return nil, err
		}
		columns = append(columns, column)
	}
	return starlark.None, c.Files.Write(path, func(w io.Writer) error {
		out.Begin(w)
		for _, column := range columns {
			out.Metric(column.Metric)
			for i, labels := range column.labels {
				switch value := column.values.Index(i).(type) {
				case starlark.Int, starlark.Float:
					out.Sample(labels, value.String())
				case starlark.NoneType:
				default:
					return fmt.Errorf("%s: got %s, want a number or None", column.Name, value.Type())
				}
			}
		}
		return out.End()
	})
}

type labelList struct {
	names string
	rows  *starlark.List
}

func unpackMetric(v starlark.Value, out *format.MetricWriter, rendered map[labelList][]string) (m metricColumn, err error) {
	var rows *starlark.List
	var names textsArg
	err = unpackFields(v, "name", &m.Name, "type", &m.Type, "help", &m.Help, "label_names", &names, "labels", &rows, "values", &m.values)
	if err != nil {
		return m, err
	}
	if err := m.Check(names); err != nil {
		return m, err
	}
	if rows.Len() != m.values.Len() {
		return m, fmt.Errorf("%s has %d labels for %d values", m.Name, rows.Len(), m.values.Len())
	}
	key := labelList{fmt.Sprint(names), rows}
	if m.labels = rendered[key]; m.labels != nil {
		return m, nil
	}
	values := make([]string, len(names))
	for row := range rows.Elements() {
		cells, ok := row.(starlark.Tuple)
		if !ok || len(cells) != len(names) {
			return m, fmt.Errorf("%s: got %s, want a tuple of %d labels", m.Name, row.Type(), len(names))
		}
		for i, cell := range cells {
			values[i] = plainText(cell)
		}
		m.labels = append(m.labels, out.Labels(names, values))
	}
	rendered[key] = m.labels
	return m, nil
}

// plainText is str(v), but empty for None.
func plainText(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok || v == starlark.None {
		return text
	}
	return v.String()
}

// unpackFields reads fields of a struct or dict as Unpack reads arguments.
func unpackFields(v starlark.Value, pairs ...any) error {
	var fields []starlark.Tuple
	for i := 0; i < len(pairs); i += 2 {
		name := pairs[i].(string)
		value, err := fieldOf(v, name)
		if err != nil {
			return err
		}
		fields = append(fields, starlark.Tuple{starlark.String(name), value})
	}
	return starlark.UnpackArgs(v.Type(), nil, fields, pairs...)
}
