//go:build linux

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"

	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/sim"
)

// writeTopology saves the fabric for ibsim. A file goes as it is. In a generated fabric,
// the command and OpenSM run on its local port unless they were placed elsewhere.
func (o *options) writeTopology(path string) error {
	if text, err := os.ReadFile(o.fabric); err == nil {
		return os.WriteFile(path, text, 0o644)
	}
	generated, err := sim.Open(o.fabric)
	if err != nil {
		return err
	}
	f := generated.Fabric()
	local := fmt.Sprintf("H-%016x", f.Local.Node.GUID)
	o.node, o.smNode = cmp.Or(o.node, local), cmp.Or(o.smNode, local)
	var text bytes.Buffer
	if err := dumpfile.WriteIBNetDiscover(&text, f); err != nil {
		return err
	}
	return os.WriteFile(path, text.Bytes(), 0o644)
}
