package dumpfile

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
)

// WriteDot writes the fabric for Graphviz: switches in their tiers, and an edge for each cable.
func WriteDot(w io.Writer, f *fabric.Fabric) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, "graph fabric {\n\trankdir=BT; ranksep=1.2;\n\tnode [fontname=Helvetica, fontsize=10];\n\tedge [color=gray50];\n")
	if caveats := caveatsOf(f); caveats != nil {
		fmt.Fprintf(out, "\tlabel=%s;\n", dotString(strings.Join(caveats, "; ")))
	}
	height := map[*fabric.Node]int{}
	for i, tier := range f.Tiers() {
		fmt.Fprint(out, "\t{ rank=same;\n")
		for _, n := range tier {
			height[n] = i + 1
			fmt.Fprintf(out, "\t\t%s [label=%s, shape=box, style=filled, fillcolor=lightblue];\n", nodeID(n), dotString(n.Name()))
		}
		fmt.Fprint(out, "\t}\n")
	}
	for _, n := range f.Nodes {
		if !n.IsSwitch() {
			fmt.Fprintf(out, "\t%s [label=%s];\n", nodeID(n), dotString(n.Name()))
		}
	}
	for _, link := range f.Links() {
		low, high := link.A, link.B
		if height[low.Node] > height[high.Node] {
			low, high = high, low
		}
		width, speed := link.Width(), link.Speed()
		tooltip := dotString(fmt.Sprintf("port %d to port %d %s%s", low.Number, high.Number, width, speed))
		fmt.Fprintf(out, "\t%s -- %s [tooltip=%s];\n", nodeID(low.Node), nodeID(high.Node), tooltip)
	}
	fmt.Fprint(out, "}\n")
	return out.Flush()
}

// dotString quotes text so that Graphviz expands neither "\N" nor "&lt;" in it.
func dotString(text string) string {
	text = strings.ReplaceAll(plainASCII(text), `\`, `\\`)
	return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `"`, `\"`), "&", "&amp;") + `"`
}

// caveatsOf lists what a reader must know before trusting a picture or a configuration.
func caveatsOf(f *fabric.Fabric) (caveats []string) {
	if f.Simulated {
		caveats = append(caveats, simulatedComment)
	}
	if len(f.Unreachable) > 0 {
		caveats = append(caveats, fmt.Sprintf("Incomplete: %d places could not be read", len(f.Unreachable)))
	}
	return append(caveats, f.Notes...)
}
