package shell

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
)

func (sh *shell) helpBuiltin() *builtins.Builtin {
	return &builtins.Builtin{
		Name: "help", Params: "subject = None",
		Doc: `Explains a function, a module, a value's fields, or whatever has that name.
Names are those of builtins, types, kinds of record ("PortInfo"), fields ("PortInfo.lid"), and
libraries ("stdlib/NAME.star") and their functions. Any other word is searched for.`,
		Example: `help("PortInfo.port_state")`,
		Fn: func(c *builtins.Call) (starlark.Value, error) {
			var subject starlark.Value
			if err := c.Unpack("subject?", &subject); err != nil {
				return nil, err
			}
			text, err := sh.help(subject)
			if err == nil {
				_, err = io.WriteString(c.Stdout, format.EscapeLines(text))
			}
			return starlark.None, err
		},
	}
}

func (sh *shell) help(subject starlark.Value) (string, error) {
	var articles []article
	switch subject := subject.(type) {
	case nil:
		return overview(), nil
	case starlark.String:
		return helpOnName(string(subject))
	case *starlarkstruct.Module:
		return helpOnName(subject.Name)
	case *builtins.Record:
		articles = append(articles, layoutArticle(subject.Layout))
	case *starlark.Function:
		articles = append(articles, sh.describeFunction(subject))
	case *starlark.Builtin:
		module, _, _ := strings.Cut(subject.Name(), ".")
		if articles = findArticle(module, builtinChapters()...); len(articles) == 0 || subject.Receiver() != nil {
			return subject.Name() + " is a method, or a part of Starlark itself, which https://github.com/google/starlark-go/blob/master/doc/spec.md describes.\n", nil
		}
	default:
		if articles = findArticle(subject.Type(), typeChapter()); len(articles) == 0 {
			a := article{heading: subject.Type()}
			if object, ok := subject.(starlark.HasAttrs); ok {
				a.doc = wrap("It has "+strings.Join(object.AttrNames(), ", ")+".", "")
			}
			articles = append(articles, a)
		}
	}
	return articleText(articles...), nil
}

func (sh *shell) describeFunction(function *starlark.Function) article {
	a := article{heading: function.Name() + "(...)"}
	from := sh.sources[function.Position().Filename()]
	if file, err := from.parse(); err == nil {
		syntax.Walk(file, func(node syntax.Node) bool {
			if def, ok := node.(*syntax.DefStmt); ok && def.Def.Line == function.Position().Line {
				a = functionArticle(from, def)
			}
			return true
		})
	}
	return a
}

func helpOnName(name string) (string, error) {
	records := recordChapter()
	chapters := append(builtinChapters(), typeChapter(), records)
	if articles := findArticle(name, chapters...); len(articles) > 0 {
		return articleText(articles...), nil
	}
	if strings.EqualFold(name, "records") {
		return contents(records), nil
	}
	if slices.Contains(scriptNames(), name) {
		return fmt.Sprintf("%s is a script; %[1]s --help explains it.\n", name), nil
	}
	libraries := libraryChapters()
	for _, c := range libraries {
		if c.title == name || c.title == stdlibPrefix+name+extension {
			return contents(c), nil
		}
	}
	if articles := findArticle(name, libraries...); len(articles) > 0 {
		return articleText(articles...), nil
	}
	return search(name, append(chapters, libraries...))
}

// search lists the fields with that name or, failing that, the articles that mention it.
func search(word string, chapters []chapter) (string, error) {
	var fields, mentions []definition
	var names []string
	for _, c := range chapters {
		for _, a := range c.articles {
			names = append(names, a.name)
			text := a.name + " " + a.doc
			for _, f := range a.fields {
				text += " " + f.name
				if path := a.name + "." + f.name; strings.EqualFold(f.name, word) || strings.EqualFold(path, word) {
					fields = append(fields, definition{path, f.kind, f.help})
				} else {
					names = append(names, path)
				}
			}
			if strings.Contains(strings.ToLower(text), strings.ToLower(word)) {
				mentions = append(mentions, definition{name: a.name, help: firstLine(a.doc)})
			}
		}
	}
	switch {
	case len(fields) > 0:
		return definitionText(fields), nil
	case stockForm(word, true) != "":
		return fmt.Sprintf("For the job of %s, try: %s\n", word, stockForm(word, true)), nil
	case len(mentions) > 0:
		return definitionText(mentions), nil
	}
	return "", fmt.Errorf("nothing is named %q or mentions it%s", word, builtins.Suggest(word, names))
}

func overview() string {
	var out strings.Builder
	out.WriteString(`The language is Starlark, a small Python. Try:

    f = discover()
    f.switches
    get_portinfo(f.switches[0], 1)

help(x) explains a function or a value, and help("word") searches; help("records") lists the
kinds of record. _ is the last value. The scripts run here as commands: health --help.
`)
	for _, c := range append(builtinChapters(), typeChapter()) {
		fmt.Fprintf(&out, "\n%s\n%s\n", c.title, wrap(strings.Join(c.names(), " "), "    "))
	}
	fmt.Fprintf(&out, "\nScripts\n%s\n", wrap(strings.Join(scriptNames(), " "), "    "))
	fmt.Fprintf(&out, "\nLibraries\n%s\n", wrap(strings.Join(stdlibNames(), " "), "    "))
	return out.String()
}

func (c chapter) names() []string {
	names := make([]string, len(c.articles))
	for i, a := range c.articles {
		names[i] = a.name
	}
	return names
}

func contents(c chapter) string {
	var rows []definition
	for _, a := range c.articles {
		rows = append(rows, definition{name: a.name, help: firstLine(a.doc)})
	}
	return strings.TrimSpace(c.title+"\n\n"+c.intro) + "\n\n" + definitionText(rows)
}

func articleText(articles ...article) string {
	var parts []string
	for _, a := range articles {
		parts = append(parts, a.heading+"\n", indent(a.doc, "  "), definitionText(a.fields))
		if a.example != "" {
			parts = append(parts, "  Example:\n"+indent(a.example, "    "))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func definitionText(definitions []definition) string {
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.DiscardEmptyColumns)
	for _, d := range definitions {
		fmt.Fprintf(table, "  %s\v%s\v%s\n", d.name, d.kind, d.help)
	}
	table.Flush()
	return out.String()
}

func indent(text, margin string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight(margin+line, " \n") + "\n")
	}
	return out.String()
}

// wrap breaks text into lines that fit 80 columns.
func wrap(text, margin string) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < 78 {
			lines[last] += " " + word
		} else {
			lines = append(lines, margin+word)
		}
	}
	return strings.Join(lines, "\n")
}
