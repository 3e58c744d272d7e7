package shell

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/scripts"
)

const (
	extension     = ".star"
	maxSourceSize = 1 << 20 // the compiler recurses along a chain such as 1+1+..., and a longer one could overflow its stack
)

// source is the text of a script or a library, and where it came from.
type source struct {
	name      string // as tracebacks show it
	text      []byte
	dir       string // the folder whose files it may load; empty if it has none
	subdir    string // its own place within dir
	embedded  bool
	typed     bool // the user wrote it at the prompt or after -c
	showsLast bool // the value of its last expression is its result
}

// dialect is Starlark with everything that makes it more like Python.
func dialect() *syntax.FileOptions {
	return &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}
}

func readSource(r io.Reader, name string) (*source, error) {
	text, err := builtins.ReadText(r, maxSourceSize)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %w", name, err)
	case bytes.IndexByte(text, 0) >= 0:
		return nil, fmt.Errorf("%s: not a text file", name)
	}
	return &source{name: name, text: text}, nil
}

func readEmbedded(files fs.FS, folder, name string) (*source, error) {
	text, err := fs.ReadFile(files, name)
	return &source{name: folder + "/" + name, text: text, embedded: true}, err
}

func readScript(path string) (*source, error) {
	script, err := parseFile(path, readSource)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(script.text)) == 0 {
		return nil, fmt.Errorf("%s: the script is empty", path)
	}
	// A script that is linked into a bin folder loads what lies beside its real self.
	// A pipe such as /dev/stdin has no folder.
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		script.dir = filepath.Dir(resolved)
	}
	return script, nil
}

// searchPath lists the folders of IBSH_PATH.
func searchPath() []string {
	return slices.DeleteFunc(filepath.SplitList(os.Getenv("IBSH_PATH")), func(dir string) bool { return dir == "" })
}

// findScript takes a path, or the name of a bundled script or of one on IBSH_PATH.
func findScript(word string) (*source, error) {
	if strings.HasSuffix(word, extension) || strings.ContainsRune(word, '/') {
		script, err := readScript(word)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, usagef("%s: no such file%s", word, adviceForCode(word))
		}
		return script, err
	}
	if script, err := readEmbedded(scripts.FS, "scripts", word+extension); err == nil {
		return script, nil
	}
	for _, dir := range searchPath() {
		if script, err := readScript(filepath.Join(dir, word+extension)); !errors.Is(err, fs.ErrNotExist) {
			return script, err
		}
	}
	for _, path := range []string{word, word + extension} {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return nil, usagef("no script is named %q; to run the file, write ./%s", word, path)
		}
	}
	switch form := stockForm(word, false); {
	case form != "":
		return nil, usagef("no script is named %q; for that tool's job, try: %s", word, form)
	case word == "help":
		return nil, usagef("for help, try ibsh --help, ibsh NAME --help or ibsh -c 'help()'")
	}
	return nil, usagef("no script is named %q%s\nibsh --list shows them all", word, cmp.Or(adviceForCode(word), builtins.Suggest(word, scriptNames())))
}

// findScriptOrLibrary is findScript, and also takes a stdlib file that is not on the disk.
func findScriptOrLibrary(name string) (*source, error) {
	if _, err := os.Stat(name); err == nil || !strings.HasPrefix(name, stdlibPrefix) {
		return findScript(name)
	}
	library, err := readStdlib(name)
	if err != nil {
		return nil, usagef("%s: no such library%s", name, builtins.Suggest(name, stdlibNames()))
	}
	return library, nil
}

// adviceForCode is for a word in a script's place that looks like a call.
func adviceForCode(word string) string {
	if strings.HasSuffix(word, ")") || strings.HasPrefix(word, "get_") || strings.HasPrefix(word, "sa_") {
		return `; code goes after -c, as in: ibsh -c 'get_portinfo("leaf01/7")'`
	}
	return ""
}

// scriptNames lists the bundled scripts and the Starlark files on IBSH_PATH.
func scriptNames() []string {
	folders := []fs.FS{scripts.FS}
	for _, dir := range searchPath() {
		folders = append(folders, os.DirFS(dir))
	}
	names := map[string]bool{}
	for _, folder := range folders {
		files, _ := fs.Glob(folder, "*"+extension) // fails only on a bad pattern
		for _, file := range files {
			names[strings.TrimSuffix(file, extension)] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// command is what follows "ibsh" to run the script.
func (s *source) command() string {
	if s.embedded {
		return strings.TrimSuffix(filepath.Base(s.name), extension)
	}
	return s.name
}

// isBundled reports whether the script is a bundled one, or an unchanged copy that can load only the stdlib.
func (s *source) isBundled() bool {
	bundled, err := fs.ReadFile(scripts.FS, filepath.Base(s.name))
	return err == nil && bytes.Equal(bundled, s.text)
}

func (s *source) parse() (*syntax.File, error) { return dialect().Parse(s.name, s.text, 0) }

// line returns a line of the text, counting from 1.
func (s *source) line(number int) string {
	for line := range bytes.Lines(s.text) {
		if number--; number == 0 {
			return strings.TrimRight(string(line), "\n")
		}
	}
	return ""
}

// docstring returns the string that opens a file or a function's body, unindented.
func docstring(body []syntax.Stmt) string {
	if len(body) == 0 {
		return ""
	}
	if statement, ok := body[0].(*syntax.ExprStmt); ok {
		if literal, ok := statement.X.(*syntax.Literal); ok && literal.Token == syntax.STRING {
			return unindent(literal.Value.(string))
		}
	}
	return ""
}

// unindent removes the margin that a docstring's lines after the first have in common.
func unindent(doc string) string {
	lines := strings.Split(doc, "\n")
	margin := len(doc)
	for _, line := range lines[1:] {
		if text := strings.TrimLeft(line, " \t"); text != "" {
			margin = min(margin, len(line)-len(text))
		}
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = lines[i][min(margin, len(lines[i])):]
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}
