package shell

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
)

// placeholder stands for the parameter's value in a usage line.
func (p *parameter) placeholder() string {
	switch {
	case p.Metavar != "":
		return p.Metavar
	case p.Positional || p.variadic:
		return strings.ToUpper(strings.Trim(p.name, "_"))
	case p.File == "dir":
		return "DIR"
	case p.File != "":
		return "FILE"
	case p.Kind != "string":
		return "N"
	}
	return strings.ToUpper(p.long())
}

func (p *parameter) description() string {
	var notes []string
	if len(p.Choices) > 0 {
		notes = append(notes, "one of "+strings.Join(p.ChoiceWords(), ", "))
	}
	if p.Default != nil && p.Default.Truth() && p.Kind != "bool" {
		notes = append(notes, "default "+builtins.Str(p.Default))
	}
	if !p.Positional && p.Default == nil {
		notes = append(notes, "required")
	}
	if !p.Positional && p.Repeated && !strings.Contains(p.Help, "repeat") {
		notes = append(notes, "may be repeated")
	}
	if p.File == "dir" {
		notes = append(notes, "the script may use every file in it")
	}
	if len(notes) == 0 {
		return p.Help
	}
	return strings.TrimSpace(p.Help + " (" + strings.Join(notes, "; ") + ")")
}

func (c *commandLine) usage() string {
	usage := "usage: ibsh " + c.script.command()
	if c.flags.HasFlags() {
		usage += " [flags]"
	}
	for _, p := range c.positionals {
		word := p.placeholder()
		if p.Repeated {
			word += "..."
		}
		if p.Default != nil {
			word = "[" + word + "]"
		}
		usage += " " + word
	}
	return usage
}

func (c *commandLine) help(docs ...string) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\n", c.usage())
	for _, doc := range docs {
		if doc != "" {
			fmt.Fprintf(&out, "%s\n\n", doc)
		}
	}
	table := tabwriter.NewWriter(&out, 0, 0, 3, ' ', 0)
	for _, p := range c.positionals {
		if text := p.description(); text != "" && !p.variadic {
			fmt.Fprintf(table, "  %s\t%s\n", p.placeholder(), text)
		}
	}
	c.flags.VisitAll(func(flag *pflag.Flag) {
		p := flag.Value.(*parameter)
		short, value := "    ", ""
		if p.Short != "" {
			short = "-" + p.Short + ", "
		}
		if p.Kind != "bool" {
			value = " " + p.placeholder()
		}
		fmt.Fprintf(table, "  %s--%s%s\t%s\n", short, flag.Name, value, p.description())
	})
	table.Flush()
	return indent(format.EscapeLines(strings.TrimSpace(out.String())), "") + "\nibsh's own long flags, such as --json and --sim, work here too; see ibsh --help.\n"
}
