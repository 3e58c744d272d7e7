package builtins

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/change"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
)

// command names the local port, since after a change another may be chosen: a disabled one never is.
func (s *Session) command(arguments string) string {
	command := cmp.Or(s.Invocation, "ibsh")
	if port, err := s.Client.Port(); err == nil && !port.Simulated {
		command += fmt.Sprintf(" -C %s -P %d", port.Device, port.Number)
	}
	return command + " --write " + arguments
}

// strandedError also prints what is left, so that neither catch nor an interrupt can hide it.
func (s *Session) strandedError(e *change.Stranded) error {
	var out strings.Builder
	out.WriteString("ibsh: the fabric is left changed (before -> now):\n")
	for _, step := range e.Repair {
		if step.Old.Layout == nil {
			fmt.Fprintf(&out, "%s\n  unknown: it does not answer\n", format.Escape(step.String()))
			continue
		}
		was := mad.Record{Layout: step.Old.Layout, Data: bytes.Clone(step.Old.Data)}
		for _, f := range step.Fields {
			f.Copy(was.Data, step.New.Data)
		}
		out.WriteString(s.DescribeChange(client.Change{What: step.String(), Old: was, New: step.Old}))
	}
	fmt.Fprintf(s.Stderr, "%sTo repair: %s\n", &out, s.command(scriptFor(e.Repair, false)))
	s.Raise(ExitError)
	return e
}

// scriptFor returns the arguments that make ibsh take these steps. Nodes are given by GUID,
// so that no text from the fabric gets into a command line.
func scriptFor(steps []*change.Step, force bool) string {
	calls := make([]string, len(steps))
	for i, step := range steps {
		arguments := []string{fmt.Sprintf("%q, %q", addressOf(step), step.New.Layout.Name)}
		if step.Port == client.NoPort && step.Modifier != 0 {
			arguments = append(arguments, fmt.Sprintf("%#x", step.Modifier))
		}
		for _, f := range step.Fields {
			arguments = append(arguments, f.Name+" = "+literal(f, step.New.Data))
		}
		calls[i] = "change(" + strings.Join(arguments, ", ") + ")"
	}
	arguments := "[" + strings.Join(calls, ", ") + "]"
	if force {
		arguments += ", force = True"
	}
	return "-c 'apply(" + arguments + ")'"
}

func addressOf(step *change.Step) string {
	switch node := format.GUID(step.NodeGUID); {
	case step.Port != client.NoPort:
		return fmt.Sprintf("%s/%d", node, step.Port)
	case step.Entry != 0: // an adapter's tables are those of the port that a Set comes in by
		return fmt.Sprintf("%s/%d", node, step.Entry)
	default:
		return node
	}
}

func literal(f *mad.Field, data []byte) string {
	switch {
	case f.Kind == mad.KindSecret:
		return "None"
	case f.Kind == mad.KindText:
		return strings.ReplaceAll(starlark.String(mad.Text(f.Bytes(data))).String(), "'", `\x27`)
	case f.Kind == mad.KindGID:
		return fmt.Sprintf("%q", mad.GID(f.Bytes(data)))
	case !f.IsNumber() || f.Count > 0:
		return fmt.Sprintf(`"%x"`, bytes.TrimRight(f.Bytes(data), "\x00"))
	}
	v := f.Uint(data)
	if f.Enum != nil {
		if named, err := f.Enum.Parse(f.Enum.Text(v)); err == nil && named == v {
			return fmt.Sprintf("%q", f.Enum.Text(v))
		}
	}
	return fmt.Sprint(v)
}
