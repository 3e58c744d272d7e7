package shell

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/stdlib"
)

const stdlibPrefix = "stdlib/"

// preloaded lists the stdlib functions that need no load. Their modules are compiled at first use.
var preloaded = []preload{
	{"get_mirror", "stdlib/mirror.star"},
	{"set_mirror", "stdlib/mirror.star"},
	{"clear_mirror", "stdlib/mirror.star"},
}

type preload struct{ name, module string }

// load serves the load statement.
func (sh *shell) load(thread *starlark.Thread, name string) (starlark.StringDict, error) {
	library, err := findLibrary(sh.sources[thread.CallFrame(0).Pos.Filename()], name)
	if err != nil {
		return nil, err
	}
	return sh.loadModule(thread, library)
}

// loadFile serves load_module. The file may load from the stdlib and IBSH_PATH, but has no folder of its own.
func (sh *shell) loadFile(thread *starlark.Thread, path string) (starlark.StringDict, error) {
	if !strings.HasSuffix(path, extension) {
		return nil, fmt.Errorf("only %s files can be loaded", extension)
	}
	file, err := sh.session.Files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if strings.HasPrefix(path, stdlibPrefix) {
		path = "./" + path // or it would take a built-in library's place
	}
	library, err := readSource(file, path)
	if err != nil {
		return nil, err
	}
	return sh.loadModule(thread, library)
}

func (sh *shell) loadModule(thread *starlark.Thread, library *source) (starlark.StringDict, error) {
	if known, ok := sh.modules[library.name]; ok {
		if known == nil {
			return nil, errors.New("it loads itself, directly or through other files")
		}
		return known, nil
	}
	sh.modules[library.name] = nil
	globals, err := sh.initialize(thread, library)
	if err != nil {
		delete(sh.modules, library.name) // so that the REPL can try again once it is mended
		return nil, err
	}
	globals.Freeze()
	exportMain(globals)
	sh.modules[library.name] = globals
	return globals, nil
}

// findLibrary looks in the loading file's folder, on IBSH_PATH and in the stdlib, in that order.
// The stdlib and the bundled scripts load only from the stdlib, whatever lies around them.
func findLibrary(from *source, name string) (*source, error) {
	if !strings.HasSuffix(name, extension) {
		return nil, fmt.Errorf("only %s files can be loaded", extension)
	}
	builtIn, onlyStdlib := strings.CutPrefix(name, stdlibPrefix)
	if !onlyStdlib && !from.embedded {
		beside := filepath.Join(from.subdir, name)
		if !filepath.IsLocal(beside) || filepath.IsAbs(name) {
			return nil, errors.New("not allowed: a script may load only from its own folder, IBSH_PATH and the stdlib")
		}
		// A copy of a bundled script may load the library that has the same name.
		settles := func(library *source, err error) bool {
			return !errors.Is(err, fs.ErrNotExist) && (err != nil || !bytes.Equal(library.text, from.text))
		}
		if library, err := readLibrary(from.dir, beside); settles(library, err) {
			return library, err
		}
		for _, dir := range searchPath() {
			if library, err := readLibrary(dir, name); settles(library, err) {
				return library, err
			}
		}
	}
	library, err := readStdlib(name)
	if err != nil {
		return nil, fmt.Errorf("no such file in the script's folder, on IBSH_PATH or in the stdlib%s", builtins.Suggest(stdlibPrefix+builtIn, stdlibNames()))
	}
	return library, nil
}

// readLibrary follows no symbolic link that leads out of dir.
func readLibrary(dir, name string) (*source, error) {
	if dir == "" || !filepath.IsLocal(name) {
		return nil, fs.ErrNotExist
	}
	file, err := os.OpenInRoot(dir, name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	library, err := readSource(file, filepath.Join(dir, name))
	if err != nil {
		return nil, err
	}
	library.dir, library.subdir = dir, filepath.Dir(name)
	return library, nil
}

// libraryNames lists the Starlark files below a folder.
func libraryNames(folder fs.FS, prefix string) (names []string) {
	for _, pattern := range []string{"*", "*/*"} {
		files, _ := fs.Glob(folder, pattern+extension) // fails only on a bad pattern
		for _, file := range files {
			names = append(names, prefix+file)
		}
	}
	return names
}

func readStdlib(name string) (*source, error) {
	return readEmbedded(stdlib.FS, "stdlib", strings.TrimPrefix(name, stdlibPrefix))
}

func stdlibNames() []string { return libraryNames(stdlib.FS, stdlibPrefix) }

// lazyFunction is a stdlib function whose module is loaded when it is first called.
func (sh *shell) lazyFunction(name, module string) starlark.Value {
	return starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		if sh.modules[module] == nil {
			library, err := readStdlib(module)
			if err == nil {
				_, err = sh.loadModule(thread, library)
			}
			if err != nil {
				return nil, err
			}
		}
		return starlark.Call(thread, sh.modules[module][name], args, kwargs)
	})
}

// exportMain lets other code call a script's main: what it leaves out gets the default, not the arg that describes it.
func exportMain(globals starlark.StringDict) {
	main, ok := globals["main"].(*starlark.Function)
	if !ok {
		return
	}
	globals["main"] = starlark.NewBuiltin("main", func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		named, inOrder := countParams(main)
		for i := min(len(args), inOrder); i < named; i++ {
			name, _ := main.Param(i)
			arg, described := main.ParamDefault(i).(*builtins.Arg)
			if !described || slices.ContainsFunc(kwargs, func(pair starlark.Tuple) bool { return pair[0] == starlark.String(name) }) {
				continue
			}
			if arg.Default == nil {
				return nil, fmt.Errorf("main: missing argument for %s", name)
			}
			kwargs = append(slices.Clip(kwargs), starlark.Tuple{starlark.String(name), arg.Default})
		}
		return starlark.Call(thread, main, args, kwargs)
	})
}
