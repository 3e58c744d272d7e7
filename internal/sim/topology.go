package sim

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim/shape"
)

// builtIn is a fabric with a name.
type builtIn struct {
	name    string
	build   func() *fabric.Fabric
	options string // applied before the user's
}

var builtIns = []builtIn{
	{"demo", demo, demoOptions},
	{"faulty", demo, demoOptions + faultyOptions},
	{"opa", omniPath, omniPathOptions},
	{"opa-faulty", omniPath, omniPathOptions + faultyOmniPathOptions},
}

// loadTopology returns the fabric that spec starts with, and the options after it.
func loadTopology(spec string) (*fabric.Fabric, []string, error) {
	words := strings.Split(spec, "+")
	name, options := cmp.Or(words[0], "demo"), words[1:]
	var names []string
	for _, b := range builtIns {
		if b.name == name {
			return b.build(), slices.Concat(strings.Fields(b.options), options), nil
		}
		names = append(names, b.name)
	}
	if shape.Known(name) {
		f, err := shape.Generate(name)
		return f, options, err
	}
	// A path may hold "+" itself, so the longest one that exists is meant.
	for n := len(words); n > 0; n-- {
		f, err := readTopology(strings.Join(words[:n], "+"))
		if !errors.Is(err, fs.ErrNotExist) {
			return f, words[n:], err
		}
	}
	return nil, nil, fmt.Errorf("no such file, and not one of %s", strings.Join(append(names, shape.Forms()...), ", "))
}

func readTopology(path string) (*fabric.Fabric, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	f, err := dumpfile.ReadFabric(file, path)
	if err == nil && slices.ContainsFunc(f.Unreachable, func(gap fabric.Gap) bool { return gap.What == fabric.GapRecord }) {
		return nil, fmt.Errorf("%s is cut short: it mentions nodes that it does not define", path)
	}
	return f, err
}
