package shell

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/mad"
)

// article is one entry of the manual, from which both help() and the reference page are made.
type article struct {
	name    string
	heading string // the name, with any parameters
	doc     string
	fields  []definition
	example string
}

type definition struct{ name, kind, help string }

// chapter is a group of articles.
type chapter struct {
	title    string
	intro    string
	articles []article
}

var targetsArticle = article{
	name: "targets", heading: "targets",
	doc: `A target says which node or port is meant, in builtins and on command lines alike.
An ambiguous name is an error that lists the candidates. Given a list of targets, a builtin asks
them all at once and returns a list, with an error in place of each result that could not be had.
In such a list, each record's JSON has a "target" too.`,
	fields: []definition{
		{name: `12`, help: "a LID"},
		{name: `0x2c90300a00000`, help: "a node or port GUID"},
		{name: `"0,1,7"`, help: "a directed route"},
		{name: `"fe80::2:c903:a0:1"`, help: "a GID"},
		{name: `"leaf01"`, help: "a node description or a host name"},
		{name: `"leaf01/7"`, help: "a port of any of these"},
		{name: `discover().switches[0]`, help: "a discovered node or port, which answers even while the SM is down"},
	},
	example: `get_portinfo(["leaf01/7", 1])`,
}

// builtinChapters describes everything that is predeclared.
func builtinChapters() (chapters []chapter) {
	for _, topic := range builtins.Topics {
		c := chapter{title: topic.Title}
		for _, b := range topic.Builtins {
			c.articles = append(c.articles, builtinArticle(&b))
		}
		chapters = append(chapters, c)
	}
	modules := chapter{title: "Modules"}
	for _, m := range builtins.Modules {
		modules.articles = append(modules.articles, article{name: m.Name, heading: m.Name, doc: m.Doc, example: m.Example})
	}
	constants := article{name: "constants", heading: "constants", doc: "Numbers that records and errors are compared with."}
	for _, c := range builtins.Constants {
		constants.fields = append(constants.fields, definition{c.Name, fmt.Sprintf("%#x", c.Value), c.Help})
	}
	general := chapter{title: "General", articles: []article{builtinArticle(new(shell).helpBuiltin()), targetsArticle, constants}}
	for _, function := range preloaded {
		general.articles = append(general.articles, findArticle(function.name, libraryChapter(function.module))...)
	}
	return append(chapters, modules, general)
}

func builtinArticle(b *builtins.Builtin) article {
	return article{name: b.Name, heading: b.Name + "(" + b.Params + ")", doc: b.Doc, example: b.Example}
}

func typeChapter() chapter {
	c := chapter{title: "Types"}
	for _, class := range builtins.Classes {
		name, help, attrs := class.Describe()
		a := article{name: name, heading: name, doc: help}
		for _, attr := range attrs {
			a.fields = append(a.fields, definition{name: attr[0], help: attr[1]})
		}
		c.articles = append(c.articles, a)
	}
	return c
}

func recordChapter() chapter {
	c := chapter{title: "Kinds of record"}
	for _, layout := range builtins.Layouts() {
		c.articles = append(c.articles, layoutArticle(layout))
	}
	return c
}

func layoutArticle(layout *mad.Layout) article {
	a := article{name: layout.Name, heading: layout.Name, doc: fmt.Sprintf("%s (%d bytes).", strings.TrimSuffix(layout.Help, "."), layout.Size)}
	for i := range layout.Fields {
		f := &layout.Fields[i]
		a.fields = append(a.fields, definition{f.Name, fieldKind(f), fieldHelp(f)})
	}
	return a
}

func fieldKind(f *mad.Field) string {
	kind := fmt.Sprintf("%d bits", f.Width)
	switch f.Kind {
	case mad.KindBool:
		kind = "bool"
	case mad.KindGUID:
		kind = "GUID"
	case mad.KindGID:
		kind = "GID"
	case mad.KindSecret:
		kind = "key"
	case mad.KindText:
		kind = "text"
	case mad.KindBytes:
		kind = fmt.Sprintf("%d bytes", f.Width/8)
	case mad.KindStruct:
		kind = f.Layout.Name
	default:
	}
	if f.Count > 0 {
		return fmt.Sprintf("%d x %s", f.Count, kind)
	}
	return kind
}

func fieldHelp(f *mad.Field) string {
	if f.Enum == nil {
		return f.Help
	}
	values := make([]string, len(f.Enum.Values))
	for i, v := range f.Enum.Values {
		if values[i] = fmt.Sprintf("%s=%d", v.Text, v.Value); f.Enum.Flags {
			values[i] = fmt.Sprintf("%s=%#x", v.Text, v.Value)
		}
	}
	return strings.TrimSuffix(f.Help, ".") + ": " + strings.Join(values, ", ")
}

func libraryChapters() (chapters []chapter) {
	for _, name := range stdlibNames() {
		chapters = append(chapters, libraryChapter(name))
	}
	return chapters
}

func libraryChapter(name string) chapter {
	library, err := readStdlib(name)
	if err != nil {
		return chapter{}
	}
	return sourceChapter(library)
}

// sourceChapter describes a file from its docstrings, without running it.
func sourceChapter(library *source) chapter {
	c := chapter{title: library.name}
	file, err := library.parse()
	if err != nil {
		return c
	}
	c.intro = docstring(file.Stmts)
	for _, statement := range file.Stmts {
		if def, ok := statement.(*syntax.DefStmt); ok && !strings.HasPrefix(def.Name.Name, "_") {
			c.articles = append(c.articles, functionArticle(library, def))
		}
	}
	return c
}

func functionArticle(from *source, def *syntax.DefStmt) article {
	var lines []string
	for number := def.Lparen.Line; number <= def.Rparen.Line; number++ {
		line := []rune(from.line(int(number)))
		if number == def.Rparen.Line {
			line = line[:def.Rparen.Col-1]
		}
		if number == def.Lparen.Line {
			line = line[def.Lparen.Col:]
		}
		lines = append(lines, strings.TrimSpace(stripComments(string(line))))
	}
	params := strings.Trim(strings.Join(lines, " "), ", ")
	return article{name: def.Name.Name, heading: def.Name.Name + "(" + params + ")", doc: docstring(def.Body)}
}

func findArticle(name string, chapters ...chapter) (found []article) {
	for _, c := range chapters {
		for _, a := range c.articles {
			if !strings.EqualFold(a.name, name) {
				continue
			}
			if strings.HasPrefix(c.title, stdlibPrefix) && !isPreloaded(a.name) {
				a.example = fmt.Sprintf("load(%q, %q)", c.title, a.name)
			}
			found = append(found, a)
		}
	}
	return found
}

func isPreloaded(name string) bool {
	return slices.ContainsFunc(preloaded, func(function preload) bool { return function.name == name })
}
