package dumpfile

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
)

func TestReadKeys(t *testing.T) {
	for text, want := range map[string]fabric.Keys{
		"0x2a":                           {Default: 42, ByGUID: map[uint64]uint64{}},
		"\ufeff# site\r\n 42 \r\n":       {Default: 42, ByGUID: map[uint64]uint64{}},
		"0x1 0x2A\n\n0X2\t0x2a\n":        {Default: 42},
		"0x1 0x2a\n0x2 0x0\n":            {ByGUID: map[uint64]uint64{1: 42, 2: 0}},
		"0x7\n0x1 0x2a # the only one\n": {Default: 7, ByGUID: map[uint64]uint64{1: 42}},
	} {
		keys, err := ReadKeys(strings.NewReader(text), "keys")
		require.NoError(t, err, "%q", text)
		assert.Equal(t, want, keys, "%q", text)
	}
}

func TestReadKeysRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "keys: the file is empty",
		"# none\n":                 "keys: the file holds no key",
		"00000052\n":               "keys:1: want a key",
		"0x10000000000000000\n":    "keys:1: want a key",
		"$ cat guid2mkey\n0x1 0x2": "keys:1: want a key",
		"0x1\n0x2\n":               "keys:2: a second key for all ports",
		"0x1 0x2\n0x1 0x3\n":       "keys:2: a second, different key",
		"0x1 0x002a\n0x2 0x00":     "keys:2: the file seems cut",
		"0x1 0x002a\n0x2":          "keys:2: the file seems cut",
	} {
		_, err := ReadKeys(strings.NewReader(text), "keys")
		assert.ErrorContains(t, err, want, "%q", text)
	}
}

func FuzzReadKeys(f *testing.F) {
	f.Add("0x0002c90300a00020 0x00000000005ec2e7\n")
	f.Add("0x1:1 0x2:35\n")
	f.Fuzz(func(t *testing.T, text string) {
		_, keysErr := ReadKeys(strings.NewReader(text), "keys")
		_, neighborsErr := ReadNeighbors(strings.NewReader(text), "keys")
		for _, err := range []error{keysErr, neighborsErr} {
			if err != nil {
				assert.Regexp(t, `^keys:`, err.Error())
				assert.NotContains(t, err.Error(), "5ec2e7")
			}
		}
	})
}
