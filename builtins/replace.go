package builtins

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

func (g grant) write(fill func(io.Writer) error) error {
	if g.dir == "" {
		if isStream(g.path) {
			file, err := os.OpenFile(g.path, os.O_WRONLY|os.O_APPEND, 0)
			if err != nil {
				return err
			}
			return errors.Join(fill(file), file.Close())
		}
		if target, err := filepath.EvalSymlinks(g.path); err == nil {
			g.path = target
		}
		dir, name := filepath.Split(g.path)
		g.dir, g.path = dir+".", name
	}
	root, err := os.OpenRoot(g.dir)
	if err != nil {
		return err
	}
	defer root.Close()
	return replace(root, g.path, fill)
}

// isStream reports whether path is a pipe, a device or an inherited descriptor, which must not be renamed over.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (!info.Mode().IsRegular() ||
		strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/"))
}

// replace writes a temporary file and renames it, keeping the permissions of the old one.
func replace(root *os.Root, name string, fill func(io.Writer) error) error {
	old, err := root.Stat(name)
	switch {
	case err == nil && !old.Mode().IsRegular():
		return errors.New("not a regular file")
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	temporary := filepath.Join(filepath.Dir(name), fmt.Sprintf(".ibsh-%x", rand.Uint64()))
	file, err := root.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer root.Remove(temporary) //nolint:errcheck // after the rename there is nothing to remove
	defer file.Close()
	if old != nil {
		if err := file.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if err := fill(file); err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return root.Rename(temporary, name)
}
