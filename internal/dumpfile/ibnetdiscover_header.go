package dumpfile

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
)

// Comments that ibsh adds to ibnetdiscover's, so that a saved scan keeps what was wrong with it.
const (
	simulatedComment   = "Simulated fabric"
	omniPathComment    = "Omni-Path fabric"
	noteComment        = "Note:"
	unreachableComment = "Unreachable: node"
	duplicateComment   = "Duplicate: node"
)

// recordHeader is what the comments of ibnetdiscover's output say about nodes that come later.
type recordHeader struct {
	localNode, localPort uint64
	gaps                 []commentedGap
	duplicates           []commentedDuplicate
	failedQueries        int
}

type portID struct {
	node   uint64
	number int // -1 for the node as a whole
}

type commentedGap struct {
	at          portID
	what, cause string
}

type commentedDuplicate struct {
	node uint64
	via  portID
}

// comment reads what follows a "#". Comments that it does not understand are someone's own.
func (h *recordHeader) comment(line *cursor, f *fabric.Fabric) {
	c := *line
	switch {
	case c.accept("Topology file: generated on"):
		f.Taken, _ = time.ParseInLocation(time.ANSIC, strings.TrimSpace(c.rest), time.Local)
	case c.accept("Initiated from node"):
		h.localNode = c.hex(64)
		c.expect("port")
		h.localPort = c.hex(64)
	case c.accept(simulatedComment):
		f.Simulated = true
	case c.accept(noteComment):
		f.Notes = append(f.Notes, strings.TrimSpace(c.rest))
	case c.accept(omniPathComment):
		f.OmniPath = true
	case c.accept(unreachableComment):
		gap := commentedGap{at: parsePortID(&c)}
		c.expect(":")
		gap.what, gap.cause = strings.TrimSpace(c.until(":")), strings.TrimSpace(c.rest)
		if !c.failed {
			h.gaps = append(h.gaps, gap)
		}
	case c.accept(duplicateComment):
		duplicate := commentedDuplicate{node: c.hex(64)}
		c.expect("also behind node")
		if duplicate.via = parsePortID(&c); !c.failed {
			h.duplicates = append(h.duplicates, duplicate)
		}
	}
}

func parsePortID(c *cursor) portID {
	id := portID{c.hex(64), -1}
	if c.accept("port") {
		id.number = int(c.decimal(8))
	}
	return id
}

func (id portID) find(f *fabric.Fabric) (*fabric.Node, *fabric.Port) {
	node := f.Node(id.node)
	if node == nil || id.number < 0 {
		return node, nil
	}
	return node, node.AddPort(id.number)
}

func (h *recordHeader) apply(f *fabric.Fabric) {
	for p := range f.Ports {
		if p.GUID == h.localPort && p.Node.GUID == h.localNode {
			f.Local = p
		}
	}
	for _, gap := range h.gaps {
		node, port := gap.at.find(f)
		f.Unreachable = append(f.Unreachable, fabric.Gap{Node: node, Port: port, What: gap.what, Cause: gap.cause})
	}
	for _, duplicate := range h.duplicates {
		if _, via := duplicate.via.find(f); via != nil && f.Node(duplicate.node) != nil {
			f.Duplicates = append(f.Duplicates, fabric.Duplicate{Node: f.Node(duplicate.node), Via: via})
		}
	}
	// A file that is cut before its first port line has no cable to give that away.
	if h.localNode != 0 && f.Node(h.localNode) == nil && len(f.Nodes) > 0 {
		cause := fmt.Sprintf("the file lacks node 0x%016x, from which it was made; is it cut short?", h.localNode)
		f.Unreachable = append(f.Unreachable, fabric.Gap{What: fabric.GapRecord, Cause: cause})
	}
	if h.failedQueries > 0 {
		f.Notes = append(f.Notes, fmt.Sprintf("%s records failed queries (%d), so ibnetdiscover may have missed nodes", f.Source, h.failedQueries))
	}
}

func writeRecordHeader(w io.Writer, f *fabric.Fabric) {
	fmt.Fprint(w, "#\n# Topology file")
	if !f.Taken.IsZero() {
		fmt.Fprint(w, ": generated on ", f.Taken.Local().Format(time.ANSIC))
	}
	fmt.Fprint(w, "\n#\n")
	if f.Local != nil {
		fmt.Fprintf(w, "# Initiated from node %016x port %016x\n", f.Local.Node.GUID, f.Local.EndPort().GUID)
	}
	if f.Simulated {
		fmt.Fprintln(w, "#", simulatedComment)
	}
	if f.OmniPath {
		fmt.Fprintln(w, "#", omniPathComment)
	}
	for _, note := range f.Notes {
		fmt.Fprintln(w, "#", noteComment, plainASCII(note))
	}
	for _, gap := range f.Unreachable {
		if gap.What == fabric.GapRecord && gap.Node != nil && gap.Node.Undefined {
			continue // the reader will miss its record again
		}
		at := "0"
		if gap.Port != nil {
			at = fmt.Sprintf("%016x port %d", gap.Port.Node.GUID, gap.Port.Number)
		} else if gap.Node != nil {
			at = fmt.Sprintf("%016x", gap.Node.GUID)
		}
		fmt.Fprintf(w, "# %s %s: %s: %s\n", unreachableComment, at, plainASCII(gap.What), plainASCII(gap.Cause))
	}
	for _, d := range f.Duplicates {
		fmt.Fprintf(w, "# %s %016x also behind node %016x port %d\n", duplicateComment, d.Node.GUID, d.Via.Node.GUID, d.Via.Number)
	}
}
