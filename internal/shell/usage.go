package shell

import (
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/ibsh/ibsh/format"
)

// Version is set by the linker in a release build.
var Version string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && Version == "" {
		return info.Main.Version
	}
	return Version
}

const summary = "a Starlark shell for InfiniBand and Omni-Path fabrics"

var synopsis = [][2]string{
	{"ibsh [flags]", "the REPL; if stdin is not a terminal, run it as a script"},
	{"ibsh [flags] -c CODE", "run CODE and show the value of its last expression"},
	{"ibsh [flags] PATH.star [args]", "run a script"},
	{"ibsh [flags] NAME [args]", "run a bundled script, or one on IBSH_PATH"},
}

const exitStatuses = "0 clean, 1 findings or failed tests, 2 bad usage, 3 an error or an incomplete scan, 130 interrupted"

func writeUsage(w io.Writer) {
	fmt.Fprintf(w, "ibsh is %s.\n\n", summary)
	for _, way := range synopsis {
		fmt.Fprintf(w, "  %-32s%s\n", way[0], way[1])
	}
	fmt.Fprintln(w, "\nScripts (ibsh NAME --help says more):")
	writeListing(w, "  ")
	o := new(options)
	fmt.Fprintf(w, "\nFlags (the long forms also work after the script's name):\n%s", flagUsages(o.sessionFlags()))
	fmt.Fprintf(w, "\nModes:\n%s\nExit status: %s.\n", flagUsages(o.modeFlags()), exitStatuses)
}

func flagUsages(flags *pflag.FlagSet) string {
	var out strings.Builder
	flags.VisitAll(func(flag *pflag.Flag) {
		typed, meaning := describeFlag(flag)
		if flag.Shorthand == "" {
			typed = "    " + typed
		}
		fmt.Fprintf(&out, "  %-26s%s\n", typed, meaning)
	})
	return out.String()
}

// describeFlag gives a flag as it is typed. pflag's own list has --write[=true|false], and --sim without its "=".
func describeFlag(flag *pflag.Flag) (typed, meaning string) {
	value, meaning := pflag.UnquoteUsage(flag)
	if typed = "--" + flag.Name; flag.Shorthand != "" {
		typed = "-" + flag.Shorthand + ", " + typed
	}
	switch {
	case flag.NoOptDefVal == "true":
	case flag.NoOptDefVal != "":
		typed += "[=" + value + "]"
	default:
		typed += " " + value
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
		meaning += " (default " + flag.DefValue + ")"
	}
	return typed, meaning
}

// listed is a script that can be run by name.
type listed struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Path    string `json:"path,omitempty"` // empty for a bundled script
}

// listScripts reads the scripts without running them. A file with no main is a library.
func listScripts() (scripts []listed) {
	for _, name := range scriptNames() {
		script, err := findScript(name)
		if err != nil {
			scripts = append(scripts, listed{Name: name, Summary: "cannot be read: " + firstLine(err.Error())})
			continue
		}
		entry := listed{Name: name}
		if !script.embedded {
			entry.Path = script.name
		}
		if file, err := script.parse(); err != nil {
			entry.Summary = "cannot be read: " + err.Error()
		} else if entry.Summary = firstLine(docstring(file.Stmts)); findMain(file) == nil {
			continue
		}
		scripts = append(scripts, entry)
	}
	return scripts
}

func writeListing(w io.Writer, margin string) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, script := range listScripts() {
		fmt.Fprintf(table, "%s%s\t%s\n", margin, format.Escape(script.Name), format.Escape(script.Summary))
	}
	table.Flush()
}
