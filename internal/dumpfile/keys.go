package dumpfile

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
)

// ReadKeys reads one key for all ports, "GUID key" lines as in OpenSM's guid2mkey, or both.
// If every GUID has the same key, that is the key for all. No error quotes the file.
func ReadKeys(r io.Reader, name string) (fabric.Keys, error) {
	keys, hasDefault, lastWidth := fabric.Keys{ByGUID: map[uint64]uint64{}}, false, 0
	l := NewLines(r, name)
	for l.Next() {
		words := uncommentedWords(l)
		if len(words) == 0 {
			continue
		}
		keyText := words[len(words)-1]
		key, keyOK := parseKeyNumber(keyText)
		guid, guidOK := parseKeyNumber(words[0])
		old, repeated := keys.ByGUID[guid]
		switch {
		case len(words) > 2 || !keyOK || !guidOK:
			return fabric.Keys{}, l.Errorf("want a key, or a port GUID and its key, each as 0x and hex digits")
		case l.Unended() && (len(keyText) < lastWidth || len(words) == 1 && len(keys.ByGUID) > 0):
			return fabric.Keys{}, l.Errorf("the file seems cut: its last line is short and has no line end")
		case len(words) == 1 && hasDefault:
			return fabric.Keys{}, l.Errorf("a second key for all ports")
		case len(words) == 1:
			keys.Default, hasDefault = key, true
		case repeated && old != key:
			return fabric.Keys{}, l.Errorf("a second, different key for this GUID")
		default:
			keys.ByGUID[guid], lastWidth = key, len(keyText)
		}
	}
	if err := l.Err(); err != nil {
		return fabric.Keys{}, err
	}
	distinct := slices.Compact(slices.Sorted(maps.Values(keys.ByGUID)))
	switch {
	case !hasDefault && len(distinct) == 0:
		return fabric.Keys{}, fmt.Errorf("%s: the file holds no key", name)
	case !hasDefault && len(distinct) == 1:
		return fabric.Keys{Default: distinct[0]}, nil
	}
	return keys, nil
}

// ReadNeighbors reads OpenSM's neighbors file, whose lines are "GUID:port GUID:port".
func ReadNeighbors(r io.Reader, name string) (fabric.Neighbors, error) {
	neighbors := fabric.Neighbors{}
	l := NewLines(r, name)
	for l.Next() {
		words := uncommentedWords(l)
		if len(words) == 0 {
			continue
		}
		near, nearOK := parseCableEnd(words[0])
		far, farOK := parseCableEnd(words[len(words)-1])
		if len(words) != 2 || !nearOK || !farOK {
			return nil, l.Errorf(`want "GUID:port GUID:port"`)
		}
		neighbors[near] = far
	}
	return neighbors, l.errUnlessEmpty()
}

func uncommentedWords(l *Lines) []string {
	text, _, _ := strings.Cut(string(l.Bytes()), "#")
	return strings.Fields(text)
}

// parseKeyNumber refuses a leading zero without an x: OpenSM would take it for octal, a person for hex.
func parseKeyNumber(text string) (uint64, bool) {
	n, err := strconv.ParseUint(text, 0, 64)
	return n, err == nil && (text == "0" || text[0] != '0' || strings.EqualFold(text[:2], "0x"))
}

func parseCableEnd(text string) (fabric.CableEnd, bool) {
	guidText, portText, _ := strings.Cut(text, ":")
	guid, ok := parseKeyNumber(guidText)
	port, err := strconv.ParseUint(portText, 10, 8)
	return fabric.CableEnd{GUID: guid, Port: uint8(port)}, ok && err == nil
}
