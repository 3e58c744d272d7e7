package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A declaration is an enum, flags, struct or attr.
type declaration struct {
	path    string
	line    int
	keyword string
	name    string
	help    string
	options map[string]string
	size    int
	values  []value
	rows    []row
	fields  []row // rows with embeds expanded and reserved bits left out
}

func (d *declaration) isEnum() bool { return d.keyword == "enum" || d.keyword == "flags" }

func (d *declaration) isBorrowed() bool { return strings.HasPrefix(d.name, "mad.") }

type value struct {
	number     uint64
	name, text string
}

type row struct {
	line                 int
	name, kind, help     string
	offset, width, count int
	pad                  int
	options              map[string]string
	mask                 uint64
	embedded             bool
}

const (
	reserved = "-"
	embed    = "embed"
)

type spec struct {
	declarations []*declaration
	byName       map[string]*declaration
}

func newSpec() *spec { return &spec{byName: map[string]*declaration{}} }

var token = regexp.MustCompile(`#.*|(?:[^\s"]|"[^"]*")+`)

// A line's words, split into positional ones, options and the quoted help.
type words struct {
	plain   []string
	options map[string]string
	help    string
	err     error
}

func split(line string) *words {
	w := &words{options: map[string]string{}}
	for _, word := range token.FindAllString(line, -1) {
		key, text, isOption := strings.Cut(word, "=")
		switch {
		case word[0] == '#':
		case word[0] == '"':
			w.help = strings.Trim(word, `"`)
		case isOption:
			w.options[key] = strings.Trim(text, `"`)
		default:
			w.plain = append(w.plain, word)
		}
	}
	return w
}

func (w *words) expect(count int, form string, options ...string) bool {
	if len(w.plain) != count {
		w.err = errors.New("want " + form)
	}
	for key := range w.options {
		if !slices.Contains(options, key) {
			w.err = fmt.Errorf("unknown option %s", key)
		}
	}
	return w.err == nil
}

func (w *words) number(text string) int {
	n, err := strconv.ParseUint(text, 0, 32)
	if err != nil {
		w.err = fmt.Errorf("%q is not a number", text)
	}
	return int(n)
}

func (s *spec) parse(path, text string) error {
	var current *declaration
	for i, line := range strings.Split(text, "\n") {
		w := split(line)
		switch {
		case len(w.plain) == 0:
		case line[0] != ' ' && line[0] != '\t':
			current = s.declare(w, path, i+1)
		case current == nil:
			w.err = errors.New("a row needs a declaration above it")
		case current.isEnum():
			current.addValue(w)
		default:
			current.addRow(w, i+1)
		}
		if w.err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+1, w.err)
		}
	}
	return nil
}

func (s *spec) declare(w *words, path string, line int) *declaration {
	if !w.expect(2, "KEYWORD Name", "class", "id", "size", "modifier") {
		return nil
	}
	d := &declaration{path: path, line: line, keyword: w.plain[0], name: w.plain[1], help: w.help, options: w.options}
	switch {
	case s.byName[d.name] != nil:
		w.err = fmt.Errorf("%s is declared twice", d.name)
	case d.help == "":
		w.err = fmt.Errorf("%s needs a line of help", d.name)
	case d.keyword == "attr" && (classes[d.options["class"]] == "" || d.options["id"] == ""):
		w.err = fmt.Errorf("%s needs a known class and an id", d.name)
	case d.keyword == "attr" || d.keyword == "struct":
		d.size = w.number(d.options["size"])
	case !d.isEnum():
		w.err = fmt.Errorf("unknown keyword %s", d.keyword)
	}
	s.declarations = append(s.declarations, d)
	s.byName[d.name] = d
	return d
}

func (d *declaration) addValue(w *words) {
	if !w.expect(2, `VALUE GoName ["text"]`) {
		return
	}
	v := value{uint64(w.number(w.plain[0])), w.plain[1], w.help}
	if d.keyword == "flags" {
		v.number = 1 << v.number
	}
	if v.text == "" {
		v.text = v.name
	}
	d.values = append(d.values, v)
}

func (d *declaration) addRow(w *words, line int) {
	r := row{line: line, name: w.plain[0], help: w.help, options: w.options}
	switch r.name {
	case embed:
		if w.expect(3, "embed Name OFFSET", "comp") {
			r.kind, r.offset = w.plain[1], w.number(w.plain[2])
		}
	case reserved:
		if w.expect(3, "- OFFSET WIDTH", "comp") {
			r.offset, r.width = w.number(w.plain[1]), w.number(w.plain[2])
		}
	default:
		if w.expect(4, `name OFFSET WIDTH KIND "Help"`, "count", "pad", "order", "noop", "label", "comp") {
			r.offset, r.width, r.kind = w.number(w.plain[1]), w.number(w.plain[2]), w.plain[3]
		}
		if count := w.options["count"]; count != "" {
			r.count = w.number(count)
		}
		if pad := w.options["pad"]; pad != "" {
			r.pad = w.number(pad)
		}
	}
	d.rows = append(d.rows, r)
}
