package shell

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/mad"
)

// cursor is what surrounds the end of a partly typed line.
type cursor struct {
	word     string // the dotted name, or the part of a string, that is being typed
	inString bool
	calls    []openCall // the brackets still open, outermost first
}

type openCall struct {
	function string   // empty for a bracket that is not a call
	strings  []string // the string arguments so far
	argument int      // the index of the argument being typed
}

func isNamePart(r rune) bool {
	return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r)
}

// trailingName returns the dotted name that ends text, with any constant indexes: f.nodes[0].na
func trailingName(text string) string {
	rest := strings.TrimRightFunc(text, isNamePart)
	for strings.HasPrefix(text[len(rest):], ".") || len(rest) < len(text) && text[len(rest)] == '[' {
		index, closed := strings.CutSuffix(rest, "]")
		before, opened := strings.CutSuffix(strings.TrimRight(index, "-0123456789"), "[")
		if !closed || !opened {
			break
		}
		rest = strings.TrimRightFunc(before, isNamePart)
	}
	return text[len(rest):]
}

func locate(text string) (at cursor) {
	var quote byte
	start := 0
	for i := 0; i < len(text); i++ {
		last := len(at.calls) - 1
		switch c := text[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0 && c == quote:
			if quote = 0; last >= 0 {
				at.calls[last].strings = append(at.calls[last].strings, text[start:i])
			}
		case quote != 0:
		case c == '"' || c == '\'':
			quote, start = c, i+1
		case c == '(':
			at.calls = append(at.calls, openCall{function: trailingName(text[:i])})
		case c == '[' || c == '{':
			at.calls = append(at.calls, openCall{})
		case last >= 0 && strings.IndexByte(")]}", c) >= 0:
			at.calls = at.calls[:last]
		case last >= 0 && c == ',':
			at.calls[last].argument++
		}
	}
	if at.inString = quote != 0; at.inString {
		at.word = text[start:]
	} else {
		at.word = trailingName(text)
	}
	return at
}

// complete only looks things up: it calls no function and sends no MAD.
func (sh *shell) complete(text string) (word string, candidates []string) {
	at := locate(text)
	var call openCall
	if len(at.calls) > 0 {
		call = at.calls[len(at.calls)-1]
	}
	word = at.word
	dot := strings.LastIndexByte(word, '.')
	switch words := sh.scriptCommand(text); {
	case len(words) > 1 && !strings.HasSuffix(text, " ") && !at.inString:
		word = words[len(words)-1]
		candidates = append(scriptFlags(words[0]), sh.nodeNames(word)...)
		for i, name := range candidates {
			candidates[i], _, _ = strings.Cut(name, " ") // the host's name
		}
	case at.inString:
		candidates = sh.stringsFor(call, word)
	case dot >= 0:
		if object, ok := sh.lookUp(word[:dot]).(starlark.HasAttrs); ok {
			candidates = slices.Clone(object.AttrNames())
		}
		word = word[dot+1:]
	default:
		for _, keyword := range sh.keywordsFor(call) {
			candidates = append(candidates, keyword+"=")
		}
		if word != "" {
			candidates = append(candidates, sh.knownNames()...)
		}
		if word == text {
			candidates = append(candidates, scriptNames()...)
		}
	}
	candidates = slices.DeleteFunc(candidates, func(candidate string) bool {
		return !strings.HasPrefix(candidate, word) || !at.inString && word == "" && strings.HasPrefix(candidate, "_")
	})
	slices.Sort(candidates)
	return word, slices.Compact(candidates)
}

// lookUp follows a name such as f.nodes[0].ports, and returns nil if it leads nowhere.
func (sh *shell) lookUp(path string) starlark.Value {
	steps := strings.Split(strings.ReplaceAll(path, "[", ".["), ".")
	value := sh.globals[steps[0]]
	for _, step := range steps[1:] {
		object, hasAttrs := value.(starlark.HasAttrs)
		list, isList := value.(starlark.Indexable)
		index, err := strconv.Atoi(strings.Trim(step, "[]"))
		switch {
		case err == nil && isList && -list.Len() <= index && index < list.Len():
			value = list.Index((index + list.Len()) % list.Len())
		case err != nil && hasAttrs:
			value, _ = object.Attr(step)
		default:
			return nil
		}
	}
	return value
}

func loadableNames() []string {
	names := append(stdlibNames(), libraryNames(os.DirFS("."), "")...)
	for _, dir := range searchPath() {
		names = append(names, libraryNames(os.DirFS(dir), "")...)
	}
	return names
}

// stringsFor lists what a string argument of the call may be.
func (sh *shell) stringsFor(call openCall, typed string) (candidates []string) {
	receiver, method := "", call.function
	if dot := strings.LastIndexByte(method, '.'); dot >= 0 {
		receiver, method = method[:dot], method[dot+1:]
	}
	record, _ := sh.lookUp(receiver).(*builtins.Record)
	switch params := sh.parameterNames(call.function); {
	case call.function == "load" && call.argument == 0:
		return loadableNames()
	case call.function == "load" && len(call.strings) > 0:
		return libraryChapter(call.strings[0]).names()
	case call.function == "help":
		for _, c := range append(builtinChapters(), typeChapter(), recordChapter()) {
			candidates = append(candidates, c.names()...)
		}
		return append(candidates, stdlibNames()...)
	case method == "text" && record != nil:
		return record.Layout.FieldNames()
	case call.argument == 0 && len(params) > 0 && params[0] == "kind":
		for _, layout := range builtins.Layouts() {
			if layout.Class == mad.ClassSA || !strings.HasPrefix(call.function, "sa_") {
				candidates = append(candidates, layout.Name)
			}
		}
		return candidates
	}
	return sh.nodeNames(typed)
}

// nodeNames lists the nodes seen so far, or after a slash the ports of one.
func (sh *shell) nodeNames(typed string) (names []string) {
	known := sh.session.Client.Known()
	if known == nil {
		return nil
	}
	for _, node := range known.Nodes {
		switch name := node.Name(); {
		case strings.HasPrefix(name, typed):
			// A description is the host owner's text: it must not end the string and add code to the line.
			if !strings.ContainsAny(name, `"'\`) && format.Escape(name) == name {
				names = append(names, name)
			}
		case strings.HasPrefix(typed, name) && typed[len(name)] == '/':
			for _, port := range node.Ports {
				if port != nil {
					names = append(names, port.Name())
				}
			}
		}
	}
	return names
}

// keywordsFor lists the keyword arguments of the call.
func (sh *shell) keywordsFor(call openCall) (keywords []string) {
	if receiver, ok := strings.CutSuffix(call.function, ".replace"); ok {
		if record, ok := sh.lookUp(receiver).(*builtins.Record); ok {
			return record.Layout.FieldNames()
		}
	}
	params := sh.parameterNames(call.function)
	if slices.Contains(params, "**fields") {
		kind := strings.TrimPrefix(call.function, "set_") // set_portinfo takes PortInfo's fields
		if params[0] == "kind" && len(call.strings) > 0 {
			kind = call.strings[0]
		}
		if layout := mad.Find(builtins.Layouts(), kind); layout != nil {
			keywords = layout.FieldNames()
		}
	}
	for i, name := range params {
		if !strings.HasPrefix(name, "*") && (i >= call.argument || i > 0) {
			keywords = append(keywords, name)
		}
	}
	return keywords
}

// parameterNames lists the parameters of the builtin with that name, or of the def in any file that has been read.
func (sh *shell) parameterNames(function string) (names []string) {
	if function == "" {
		return nil
	}
	articles := findArticle(function, builtinChapters()...)
	for _, from := range sh.sources {
		if bytes.Contains(from.text, []byte("def "+function)) {
			articles = append(articles, findArticle(function, sourceChapter(from))...)
		}
	}
	for _, a := range articles {
		_, params, _ := strings.Cut(strings.TrimSuffix(a.heading, ")"), "(")
		for param := range strings.SplitSeq(params, ",") {
			name, _, _ := strings.Cut(param, "=")
			if name = strings.TrimSpace(name); name != "" && strings.TrimFunc(strings.TrimLeft(name, "*"), isNamePart) == "" {
				names = append(names, name)
			}
		}
	}
	return names
}
