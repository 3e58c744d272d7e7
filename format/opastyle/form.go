package opastyle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
)

// A form is a template for a record, one line of it for each line of output.
//
//	{name}           a field, in decimal, or else one of the scope's texts
//	{name:%04x}      with a printf verb
//	{name:Off|On}    one of several words, by value; the last stands for all higher values
//	{name:width:%3s} the vendor's words for a kind of value, as words.go lists them
//	?name ...        a line that appears only if name is neither zero nor empty; !name is the reverse
//
// In a form for the dotted style, a line is "Label = template", or else a list of:
//
//	name             a field, with the label and the notation that its layout gives it
//	first..last      the labelled fields from first to last, in wire order
//	X.AsReg16@name   the whole word, of that many bits, that holds the field
type form string

// texts are what a printer works out for a form, beyond the fields of its record.
type texts map[string]string

// A scope is what the names in a form refer to.
type scope struct {
	mad.Record
	texts  texts
	prefix string // of dotted labels
}

// with returns the scope with more texts, given as pairs of name and text.
func (s scope) with(pairs ...string) scope {
	more := texts{}
	for name, text := range s.texts {
		more[name] = text
	}
	for pair := range slices.Chunk(pairs, 2) {
		more[pair[0]] = pair[1]
	}
	s.texts = more
	return s
}

func of(record mad.Record) scope { return scope{Record: record} }

// elements yields the structures of an array, each with its index in its dotted prefix.
func (s scope) elements(name string, yield func(int, scope)) {
	array := s.Layout.Field(name)
	for i := range array.Count {
		element := array.Element(i)
		yield(i, scope{Record: mad.Record{Layout: array.Layout, Data: element.Bytes(s.Data)}, prefix: fmt.Sprintf("%s%s[%d].", s.prefix, array.Label, i)})
	}
}

// numbers returns the elements of an array of numbers.
func (s scope) numbers(name string) []uint64 {
	array := s.Layout.Field(name)
	numbers := make([]uint64, array.Count)
	for i := range numbers {
		element := array.Element(i)
		numbers[i] = element.Uint(s.Data)
	}
	return numbers
}

func (s scope) number(name string) uint64 { return s.Layout.Field(name).Uint(s.Data) }

func (s scope) holds(name string) bool {
	if text, ok := s.texts[name]; ok {
		return text != ""
	}
	return s.number(name) != 0
}

// lines yields the lines of a form whose conditions hold.
func (s scope) lines(f form, yield func(string)) {
	for line := range strings.SplitSeq(strings.TrimPrefix(string(f), "\n"), "\n") {
		wanted := true
		for line[0] == '?' || line[0] == '!' {
			var condition string
			condition, line, _ = strings.Cut(line, " ")
			wanted = wanted && s.holds(condition[1:]) == (condition[0] == '?')
		}
		if wanted {
			yield(line)
		}
	}
}

// fill prints the form for the style in use.
func (p *printer) fill(s scope, readable, dotted form) {
	if p.Dots {
		p.dotted(s, dotted)
	} else {
		p.readable(s, readable)
	}
}

func (p *printer) readable(s scope, f form) {
	s.lines(f, func(line string) { p.line(p.expand(s, line)) })
}

func (p *printer) expand(s scope, template string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(template, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		out.WriteString(p.slot(s, strings.Split(slot, ":")))
	}
}

func (p *printer) slot(s scope, parts []string) string {
	name, verb := parts[0], "%v"
	if last := parts[len(parts)-1]; strings.Contains(last, "%") {
		verb, parts = last, parts[:len(parts)-1]
	}
	if text, ok := s.texts[name]; ok {
		return fmt.Sprintf(verb, text)
	}
	switch f := s.Layout.Field(name); {
	case len(parts) > 1:
		return fmt.Sprintf(verb, words(parts[1], f.Uint(s.Data)))
	case p.Hides(f, s.Data):
		return format.Masked
	case f.Kind == mad.KindText:
		return format.Escape(mad.Text(f.Bytes(s.Data)))
	case f.Kind == mad.KindGID:
		return ipv6(mad.GID(f.Bytes(s.Data)))
	default:
		return fmt.Sprintf(verb, f.Uint(s.Data))
	}
}

// everything is the dotted form of a record whose labels follow the wire.
const everything form = ".."

func (p *printer) dotted(s scope, f form) {
	s.lines(f, func(line string) {
		if label, template, ok := strings.Cut(line, " ="); ok {
			p.dot(s.prefix+p.expand(s, label), p.expand(s, strings.TrimPrefix(template, " ")))
			return
		}
		for item := range strings.FieldsSeq(line) {
			p.dottedItem(s, item)
		}
	})
}

func (p *printer) dottedItem(s scope, item string) {
	if label, name, ok := strings.Cut(item, "@"); ok {
		_, bits, _ := strings.Cut(label, "AsReg")
		width, _ := strconv.Atoi(bits)
		p.dotHex(s.prefix+label, mad.Bits(s.Data, s.Layout.Field(name).Offset/width*width, width))
		return
	}
	first, last, isRange := strings.Cut(item, "..")
	if !isRange {
		last = first
	}
	within := first == ""
	for i := range s.Layout.Fields {
		f := &s.Layout.Fields[i]
		if within = within || f.Name == first; within && f.Label != "" {
			p.dottedField(s, f)
		}
		if f.Name == last {
			return
		}
	}
}

func (p *printer) dottedField(s scope, f *mad.Field) {
	verb := "%#x"
	switch {
	case f.Kind == mad.KindStruct:
		s.elements(f.Name, func(_ int, element scope) { p.dotted(element, everything) })
		return
	case f.Count > 0:
		p.dotNumbers(s.prefix+f.Label+"[%d]", s.numbers(f.Name))
		return
	case f.Kind == mad.KindGUID:
		verb = "0x%016x"
	case f.Swapped:
		verb = fmt.Sprintf("%%0%dx", f.Width/4)
	}
	p.dot(s.prefix+f.Label, p.slot(s, []string{f.Name, verb}))
}

func (p *printer) dotNumbers(label string, numbers []uint64) {
	for i, n := range numbers {
		p.dotHex(fmt.Sprintf(label, i), n)
	}
}
