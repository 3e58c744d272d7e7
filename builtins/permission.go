package builtins

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// bufferSize is how much of a long output is written at a time.
const bufferSize = 64 << 10

// Files is the only way from a script to the file system.
// It opens what the user named and nothing else. The path "-" is stdin or stdout.
type Files struct {
	Stdin  io.Reader
	Stdout io.Writer

	named  map[string]grant // by absolute path
	dirs   []string         // absolute
	hidden []fs.FileInfo
}

// grant is the permission to use one file.
type grant struct {
	path     string // as the user wrote it: cleaning "link/../x" would change its meaning
	writable bool
	dir      string // if set, path is relative to it and no symbolic link may lead out of it
}

// Allow grants a file that the user named.
func (f *Files) Allow(path string, writable bool) { f.add(grant{path: path, writable: writable}) }

// AllowDefault grants a name in the working folder. The user did not choose it,
// so a symbolic link that someone left there leads nowhere else.
func (f *Files) AllowDefault(name string, writable bool) {
	f.add(grant{path: name, writable: writable, dir: "."})
}

// AllowDir grants everything below a folder.
func (f *Files) AllowDir(dir string) { f.dirs = append(f.dirs, absolute(dir)) }

// Hide refuses a file of keys under any name, whatever else is granted.
func (f *Files) Hide(path string) error {
	info, err := os.Stat(path)
	if err == nil {
		f.hidden = append(f.hidden, info)
	}
	return err
}

func (f *Files) add(g grant) {
	if f.named == nil {
		f.named = map[string]grant{}
	}
	if key := absolute(g.path); !f.named[key].writable {
		f.named[key] = g
	}
}

func absolute(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		return abs
	}
	return path // the working folder is gone, so opening will fail and say so
}

func (f *Files) find(path string, write bool) (grant, error) {
	abs := absolute(path)
	g, named := f.named[abs]
	if !named || write && !g.writable {
		i := slices.IndexFunc(f.dirs, func(dir string) bool {
			rel, err := filepath.Rel(dir, abs)
			return err == nil && filepath.IsLocal(rel)
		})
		switch {
		case i >= 0:
			rel, _ := filepath.Rel(f.dirs[i], abs)
			g = grant{path: rel, dir: f.dirs[i]}
		case named:
			return g, fmt.Errorf("%s: not allowed: it was named as an input, not an output", path)
		default:
			return g, fmt.Errorf("%s: not allowed: a script may use only files named on its command line or under --allow-dir", path)
		}
	}
	if info, err := os.Stat(g.fullPath()); err == nil &&
		slices.ContainsFunc(f.hidden, func(h fs.FileInfo) bool { return os.SameFile(h, info) }) {
		return g, fmt.Errorf("%s: not allowed: it holds keys", path)
	}
	return g, nil
}

func (g grant) fullPath() string {
	if g.dir == "" {
		return g.path
	}
	return filepath.Join(g.dir, g.path)
}

// Open opens a granted file for reading.
func (f *Files) Open(path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(f.Stdin), nil
	}
	g, err := f.find(path, false)
	if err != nil {
		return nil, err
	}
	var file *os.File
	if g.dir == "" {
		file, err = os.Open(g.path)
	} else {
		file, err = os.OpenInRoot(g.dir, g.path)
	}
	if err != nil {
		return nil, fileError(path, err)
	}
	return file, nil
}

// write replaces a granted file with what fill writes, wholly or not at all.
func (f *Files) write(ctx context.Context, path string, fill func(io.Writer) error) error {
	buffered := func(w io.Writer) error {
		out := bufio.NewWriterSize(interruptibleWriter{ctx, w}, bufferSize)
		if err := fill(out); err != nil {
			return err
		}
		return out.Flush()
	}
	if path == "-" {
		return buffered(f.Stdout)
	}
	g, err := f.find(path, true)
	if err != nil {
		return err
	}
	return fileError(path, g.write(buffered))
}

// fileError names the file as the user knows it, not the system call or a temporary name.
func fileError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}
