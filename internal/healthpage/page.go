// Package healthpage writes findings and a map of the fabric as one HTML page, without scripts or links to elsewhere.
package healthpage

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/fabric"
)

//go:embed page.html
var pageSource string

// Finding is one thing that is wrong.
type Finding struct {
	Check, Where, Peer, Detail string

	Node *fabric.Node // what to mark on the map, if anything
	Port *fabric.Port
}

// Write writes the page.
func Write(w io.Writer, f *fabric.Fabric, findings []Finding, summary string) error {
	page, err := template.New("page").Funcs(template.FuncMap{"plain": format.Escape}).Parse(pageSource)
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Fabric   *fabric.Fabric
		Findings []Finding
		Summary  string
		Map      *fabricMap
	}{f, findings, summary, layOut(f, findings)})
}
