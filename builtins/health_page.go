package builtins

import (
	"io"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/healthpage"
)

func writeHealthPage(c *Call) (starlark.Value, error) {
	var path, summary string
	var f fabricArg
	var rows starlark.Iterable
	if err := c.Unpack("file", &path, "fabric", &f, "findings", &rows, "summary?", &summary); err != nil {
		return nil, err
	}
	var findings []healthpage.Finding
	for row := range starlark.Elements(rows) {
		var finding healthpage.Finding
		var where, peer starlark.Value
		if err := unpackFields(row, "check", &finding.Check, "where", &where, "peer", &peer, "detail", &finding.Detail); err != nil {
			return nil, err
		}
		finding.Where, finding.Peer = plainText(where), plainText(peer)
		switch where := where.(type) {
		case Object[*fabric.Node]:
			finding.Node = where.Value
		case Object[*fabric.Port]:
			finding.Node, finding.Port = where.Value.Node, where.Value
		}
		findings = append(findings, finding)
	}
	return starlark.None, c.Files.write(c.Ctx, path, func(w io.Writer) error { return healthpage.Write(w, f.Fabric, findings, summary) })
}
