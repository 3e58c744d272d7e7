package format

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Metric heads a family of Prometheus samples.
type Metric struct{ Name, Type, Help string }

// Check refuses what Prometheus would, since one bad line costs a scrape the whole file.
func (m Metric) Check(labelNames []string) error {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	for _, name := range append([]string{m.Name}, labelNames...) {
		if name == "" || !strings.Contains(letters, name[:1]) || strings.Trim(name, letters+"0123456789") != "" {
			return fmt.Errorf("%q is not a name for a metric or a label", name)
		}
	}
	if !slices.Contains([]string{"counter", "gauge", "untyped"}, m.Type) {
		return fmt.Errorf("%s has type %q; want counter, gauge or untyped", m.Name, m.Type)
	}
	return nil
}

// MetricWriter streams samples in Prometheus's text format, or as a JSON list.
type MetricWriter struct {
	JSON bool

	out     *bufio.Writer
	name    string
	pending string // the heading of a metric that has had no sample yet
	written bool
}

// Labels renders a set of labels once, for use in many samples.
func (w *MetricWriter) Labels(names, values []string) string {
	text := make([]byte, 0, 256)
	for i, name := range names {
		if i > 0 {
			text = append(text, ',')
		}
		if w.JSON {
			text = AppendJSONString(append(AppendJSONString(text, name), ':'), values[i])
		} else {
			text = appendAll(text, name, `="`, strings.ReplaceAll(metricText(values[i]), `"`, `\"`), `"`)
		}
	}
	if len(text) == 0 && !w.JSON {
		return ""
	}
	return "{" + string(text) + "}"
}

func metricText(text string) string { return strings.ReplaceAll(Escape(text), `\`, `\\`) }

// Begin starts the output.
func (w *MetricWriter) Begin(out io.Writer) {
	w.out = bufio.NewWriterSize(out, 64<<10)
	if w.JSON {
		w.out.WriteByte('[')
	}
}

// Metric starts a family. One without samples leaves no trace.
func (w *MetricWriter) Metric(m Metric) {
	w.name, w.pending = m.Name, fmt.Sprintf("# HELP %s %s\n# TYPE %[1]s %[3]s\n", m.Name, metricText(m.Help), m.Type)
}

// Sample writes one value of the current family.
func (w *MetricWriter) Sample(labels string, number []byte) {
	line := w.out.AvailableBuffer()
	if w.JSON {
		if w.written {
			line = append(line, ',')
		}
		if bytes.ContainsRune(number, 'n') { // inf or nan
			number = []byte("null")
		}
		line = appendAll(line, "\n{\"name\":\"", w.name, `","labels":`, labels, `,"value":`)
		line = append(append(line, number...), '}')
	} else {
		line = append(append(appendAll(line, w.pending, w.name, labels, " "), number...), '\n')
	}
	w.out.Write(line)
	w.pending, w.written = "", true
}

func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}

// End finishes the output, and returns the first error in writing it.
func (w *MetricWriter) End() error {
	if w.JSON {
		w.out.WriteString("]\n")
	}
	return w.out.Flush()
}
