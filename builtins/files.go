package builtins

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"go.starlark.net/starlark"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/dumpfile"
)

var fileBuiltins = []Builtin{
	{
		Name: "read_file", Params: "file", Fn: readFile,
		Doc: `Returns a text file, without any byte-order mark and with plain newlines.
A script can use only files named on its command line or under --allow-dir; "-" is stdin.`,
		Example: `def main(hosts = arg(None, file = "read")):` + "\n" + `    return read_file(hosts).split() if hosts else []`,
	},
	{
		Name: "write_file", Params: "file, text", Fn: writeFile,
		Doc:     `Replaces a file with a string or bytes, wholly or not at all. "-" is stdout.`,
		Example: `def main(output = arg("-", file = "write")):` + "\n" + `    write_file(output, render(discover().switches))`,
	},
	{
		Name: "load_module", Params: "file", Fn: loadModule,
		Doc:     `Loads a .star file that the script may read, such as a plug-in named on its command line, and returns its globals as a dict.`,
		Example: `def main(plugin = arg(None, file = "read")):` + "\n" + `    return load_module(plugin).keys() if plugin else []`,
	},
	{
		Name: "file_exists", Params: "file", Fn: fileExists,
		Doc:     `Reports whether a file that the script may use is there.`,
		Example: `def main(state = arg(None, file = "write")):` + "\n" + `    return state != None and file_exists(state)`,
	},
}

// maxTextFile bounds what read_file holds in memory.
const maxTextFile = 256 << 20

// ReadText reads at most limit bytes of text as editors save it: with or without a byte-order mark or CRLF.
func ReadText(r io.Reader, limit int) ([]byte, error) {
	decoded := transform.NewReader(dumpfile.Limit(r, limit), unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(decoded)
	if err != nil {
		return nil, err
	}
	return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), nil
}

// parseFile passes a file to parse, with the name for its messages.
func parseFile[T any](c *Call, path string, parse func(r io.Reader, name string) (T, error)) (result T, err error) {
	file, err := c.Files.Open(path)
	if err != nil {
		return result, err
	}
	defer file.Close()
	if path == "-" {
		path = "stdin"
	}
	result, err = parse(interruptibleReader{c.Ctx, file}, path)
	return result, cmp.Or(c.interrupted(), err)
}

func readFile(c *Call) (starlark.Value, error) {
	var path string
	if err := c.Unpack("file", &path); err != nil {
		return nil, err
	}
	return parseFile(c, path, func(r io.Reader, name string) (starlark.Value, error) {
		text, err := ReadText(r, maxTextFile)
		return starlark.String(text), fileError(name, err)
	})
}

func writeFile(c *Call) (starlark.Value, error) {
	var path string
	var content starlark.Value
	if err := c.Unpack("file", &path, "text", &content); err != nil {
		return nil, err
	}
	text, ok := starlark.AsString(content)
	if data, isBytes := content.(starlark.Bytes); isBytes {
		text = string(data)
	} else if !ok {
		return nil, fmt.Errorf("got %s, want a string or bytes; render turns any value into text", content.Type())
	}
	if path == "-" {
		text = format.EscapeLines(text)
	}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

func loadModule(c *Call) (starlark.Value, error) {
	var path string
	if err := c.Unpack("file", &path); err != nil {
		return nil, err
	}
	globals, err := c.LoadFile(c.Thread, path)
	dict := starlark.NewDict(len(globals))
	for _, name := range globals.Keys() {
		put(dict, starlark.String(name), globals[name])
	}
	return dict, err
}

func fileExists(c *Call) (starlark.Value, error) {
	var path string
	if err := c.Unpack("file", &path); err != nil {
		return nil, err
	}
	file, err := c.Files.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return starlark.False, nil
	} else if err != nil {
		return nil, err
	}
	return starlark.True, file.Close()
}
