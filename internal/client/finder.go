package client

import (
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Finder resolves targets within one fabric, which may come from a file. It sends nothing.
type Finder struct{ directory directory }

// NewFinder returns a finder for the nodes of f.
func NewFinder(f *fabric.Fabric) *Finder { return &Finder{directory{fabric: f}} }

// Find is Resolve without directed routes. The target always has its Node, and keeps a LID that was asked for.
func (f *Finder) Find(text string) (Target, error) {
	text = strings.TrimSpace(text)
	node, port := splitPort(text)
	number, isNumber := parseNumber(node)
	if gid, ok := mad.ParseGID(node); ok && !isNumber {
		number, isNumber = gid.GUID(), true
	}
	if !isNumber {
		return f.directory.findName(text)
	}
	t, err := f.findNumber(number)
	if err != nil || port == NoPort {
		return t, err
	}
	return t.WithPort(port)
}

func (f *Finder) findNumber(number uint64) (Target, error) {
	if number > mad.PermissiveLID {
		return f.directory.findGUID(number)
	}
	p := f.directory.fabric.PortWithLID(uint32(number))
	if p == nil {
		return Target{}, umad.Errorf(umad.KindTarget, "no port has that LID")
	}
	t := PortTarget(p)
	if t.LID = uint32(number); p.Node.IsSwitch() {
		t.Port = NoPort
	}
	return t, nil
}
