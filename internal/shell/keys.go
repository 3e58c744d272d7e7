package shell

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/fabric"
)

// keyFiles holds the paths of the key files. Keys are never arguments, which every user of a host can see.
type keyFiles struct{ m, sa, vs, cc string }

func (k *keyFiles) addFlags(f *pflag.FlagSet) {
	f.StringVar(&k.m, "mkey-file", "", "read the M_Key from `FILE`: one key, or OpenSM's guid2mkey")
	f.StringVar(&k.sa, "sa-key-file", "", "read the SA key from `FILE`")
	f.StringVar(&k.vs, "vs-key-file", "", "read Mellanox's vendor key from `FILE`: one key, or one for each GUID")
	f.StringVar(&k.cc, "cc-key-file", "", "read the congestion control key from `FILE`: one key, or one for each GUID")
}

// readKeys reads the key files and puts them out of the script's reach.
func (sh *shell) readKeys() (client.Keys, error) {
	var keys client.Keys
	var sa fabric.Keys
	paths := sh.options.keyFiles
	for _, kind := range []struct {
		flag, path string
		keys       *fabric.Keys
	}{{"mkey", paths.m, &keys.M}, {"sa-key", paths.sa, &sa}, {"vs-key", paths.vs, &keys.VS}, {"cc-key", paths.cc, &keys.CC}} {
		if kind.path == "" {
			continue
		}
		var err error
		if *kind.keys, err = parseFile(kind.path, dumpfile.ReadKeys); err != nil {
			return keys, fmt.Errorf("--%s-file: %w", kind.flag, err)
		}
		if err := sh.session.Files.Hide(kind.path); err != nil {
			return keys, err
		}
	}
	if keys.SA = sa.Default; len(sa.ByGUID) > 0 {
		return keys, fmt.Errorf("--sa-key-file: %s: a subnet has one SA key, not one for each GUID", paths.sa)
	}
	if len(keys.M.ByGUID) == 0 {
		return keys, nil
	}
	// OpenSM keeps the cables that it knows beside its guid2mkey.
	neighbors, err := parseFile(filepath.Join(filepath.Dir(paths.m), "neighbors"), dumpfile.ReadNeighbors)
	if keys.Neighbors = neighbors; errors.Is(err, fs.ErrNotExist) {
		return keys, nil
	}
	return keys, err
}
