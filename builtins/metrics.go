package builtins

import (
	"fmt"
	"io"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
)

// A metricColumn is one metric as a script gave it. Metrics that share their list of labels share its text.
type metricColumn struct {
	format.Metric
	labels []string
	values lazyList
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
		column, err := unpackMetric(c.Thread, metric, &out, rendered)
		if err != nil {
			return nil, err
		}
		columns = append(columns, column)
	}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error {
		out.Begin(w)
		for _, column := range columns {
			out.Metric(column.Metric)
			if err := column.write(c.Thread, &out); err != nil {
				return err
			}
		}
		return out.End()
	})
}

// lazyList is a list, or a function that returns one, so that a large fabric's lists need not all exist at once.
type lazyList struct{ starlark.Value }

func (l *lazyList) Unpack(v starlark.Value) error {
	switch v.(type) {
	case *starlark.List, *starlark.Function:
		l.Value = v
		return nil
	}
	return fmt.Errorf("got %s, want a list or a function", v.Type())
}

func (l lazyList) get(thread *starlark.Thread) (list *starlark.List, err error) {
	if function, ok := l.Value.(*starlark.Function); ok {
		if l.Value, err = starlark.Call(thread, function, nil, nil); err != nil {
			return nil, err
		}
	}
	err = starlark.UnpackArg(l.Value, &list)
	return list, err
}

func (m metricColumn) write(thread *starlark.Thread, out *format.MetricWriter) error {
	values, err := m.values.get(thread)
	if err != nil {
		return err
	}
	if values.Len() != len(m.labels) {
		return fmt.Errorf("%s: want a list of %d values, one for each tuple of labels", m.Name, len(m.labels))
	}
	var digits [20]byte
	for i, labels := range m.labels {
		switch value := values.Index(i).(type) {
		case starlark.Int:
			if n, ok := value.Uint64(); ok { // millions of these, so without a string each
				out.Sample(labels, strconv.AppendUint(digits[:0], n, 10))
			} else {
				out.Sample(labels, []byte(value.String()))
			}
		case starlark.Float:
			out.Sample(labels, []byte(value.String()))
		case starlark.NoneType:
		default:
			return fmt.Errorf("%s: got %s, want a number or None", m.Name, value.Type())
		}
	}
	return nil
}

type labelList struct {
	names string
	rows  lazyList
}

func unpackMetric(thread *starlark.Thread, v starlark.Value, out *format.MetricWriter, rendered map[labelList][]string) (m metricColumn, err error) {
	var labels lazyList
	var names textsArg
	err = unpackFields(v, "name", &m.Name, "type", &m.Type, "help", &m.Help, "label_names", &names, "labels", &labels, "values", &m.values)
	if err != nil {
		return m, err
	}
	if err := m.Check(names); err != nil {
		return m, err
	}
	key := labelList{fmt.Sprint(names), labels}
	if m.labels = rendered[key]; m.labels != nil {
		return m, nil
	}
	rows, err := labels.get(thread)
	if err != nil {
		return m, err
	}
	values := make([]string, len(names))
	for row := range rows.Elements() {
		cells, ok := row.(starlark.Tuple)
		if !ok || len(cells) != len(names) {
			return m, fmt.Errorf("%s: got %s, want a tuple of %d labels", m.Name, row.Type(), len(names))
		}
		for i, cell := range cells {
			var isGUID bool
			if values[i], isGUID = guidText(names[i], cell); !isGUID {
				values[i] = plainText(cell)
			}
		}
		m.labels = append(m.labels, out.Labels(names, values))
	}
	rendered[key] = m.labels
	return m, nil
}
