package shell

import (
	"regexp"
	"strings"
)

// habits pairs what Python programmers write with the way to say it here.
// A habit applies if the error's message and the source line both match.
var habits = []struct{ message, line, advice string }{
	{`^got string literal`, `\b[fF]["']`, `there are no f-strings; write sprintf("%s has lid %d", name, lid) or "{} {}".format(a, b)`},
	{`^got (try|except|finally)\b`, ``, `there is no try; r = catch(f, args...) returns the error, which is falsy, and defer(f) cleans up`},
	{`^got (import|from)\b`, `^\s*(import|from)\s`, `there is no import; json, math, time, re and csv are always there, and load("file.star", "name") reads a library`},
	{`^got from\b|^not an identifier`, `\bfrom\s*=`, `from is a reserved word; the parameter from_ gives the flag --from`},
	{`^got raise\b`, ``, `there is no raise; write fail("message")`},
	{`^got class\b`, ``, `there are no classes; struct(name = value, ...) groups values`},
	{`^got with\b|^undefined: open$`, ``, `files are read with read_file(path) and written with write_file(path, text)`},
	{`^got is\b`, ``, `there is no "is"; write == None or != None`},
	{`^got (global|nonlocal)\b`, ``, `a function cannot rebind an outer name; keep the value in a list or a dict`},
	{`^got del\b`, ``, `there is no del; use pop`},
	{`^got yield\b`, ``, `there are no generators; return a list`},
	{`^got for\b`, `\(.*\bfor\b`, `there are no generator expressions; put the comprehension in [brackets]`},
	{`^got '\*\*'`, ``, `there is no ** operator; write 1 << n or math.pow(x, y)`},
	{`does not associate`, ``, `comparisons do not chain; write a < b and b < c`},
	{`^got |^undefined: assert$`, `^\s*assert\b`, `there is no assert; write if not condition: fail("message")`},
	{`^got `, `^\s*print\s+[^(\s]`, `print is a function; write print(x)`},
	{`^invalid escape sequence`, ``, `write a regular expression as a raw string: r"\d+"`},
	{`^unknown conversion|format spec features not supported`, ``, `% and format know no widths; write sprintf("%5d %-8s %.2f", ...) or printf(...)`},
	{`no \.(ljust|rjust|center|zfill) `, ``, `pad with sprintf("%-8s", x) or sprintf("%08d", n), or let table(rows) align`},
	{`^list has no \.sort `, ``, `write sorted(values, key = ...)`},
	{`^string value is not iterable|got string, want iterable`, ``, `a string is not a sequence; use s.elems() or s.split()`},
	{`no \.(group|groups) `, ``, `a match is a tuple: m[0] is all of it, m[1] the first group`},
	{`no \.(dumps|loads) `, ``, `write json.encode(value) or json.decode(text)`},
	{`^undefined: isinstance$`, ``, `write type(x) == "list"`},
	{`^undefined: (map|filter)$`, ``, `write [f(x) for x in values if ...]; pmap(f, values) overlaps their MADs`},
	{`^undefined: (true|false|none|null)$`, ``, `write True, False or None`},
	{`^undefined: __name__$`, ``, `ibsh calls main itself; leave out the __name__ test`},
	{`^undefined: (sys|argv|argparse)$`, ``, `the parameters of main are the command line; see help(arg)`},
	{`^undefined: (os|subprocess|socket|exec|eval)$`, ``, `scripts cannot reach programs, the network or the environment; pass values as arguments`},
	{`^undefined: [a-z]+\d+$`, `\(\s*[a-z]+\d+\s*[,/)]`, `a node's name needs quotes: get_portinfo("leaf01/7")`},
	{`^got .*, want newline`, `^\s*(help|(get|set|sa)_\w+)\s+[^=(\s]`, `a call needs brackets, and a name quotes: get_portinfo("leaf01/7")`},
	{`^unexpected input character '\?'`, `^\s*\?|\?\s*$`, `write help(x)`},
	{`^unexpected input character '!'`, `^\s*!`, `ibsh runs no programs; Ctrl-Z returns to your shell`},
	{`^unhandled index operation (record|node|port|link|fabric|struct)\[string`, ``, `a field is read as x.name, or getattr(x, "name")`},
	{`^list has no \.\w+ field or method$`, `\b(get_\w+|sa_query)\(`, `sa_query, and a list of targets, give a list; pick one with [0], or write [r.name for r in ...]`},
	{`^(get|set|sa)_\w+`, `\b(catch|defer)\(\s*\w+\(`, `catch and defer make the call themselves; write catch(f, x), not catch(f(x))`},
	{`frozen list`, ``, `a fabric's lists and a loaded file's globals cannot change; list(x) makes a copy that can`},
	{`frozen`, ``, `a loaded file's globals cannot change; pass the state as an argument`},
}

// hint returns advice for an error that comes from a Python habit, or nothing.
func hint(message, line string) string {
	if words := strings.Fields(line); len(words) > 0 && (message == "undefined: "+words[0] || strings.HasSuffix(message, "want newline")) {
		if form := stockForm(words[0], true); form != "" {
			return "for that tool's job, try: " + form
		}
	}
	for _, habit := range habits {
		if regexp.MustCompile(habit.message).MatchString(message) && regexp.MustCompile(habit.line).MatchString(line) {
			return habit.advice
		}
	}
	return ""
}
