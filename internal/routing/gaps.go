package routing

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
)

// gapList says what the input lacks, a line for each kind of thing.
type gapList []string

// add names the first few of the things that share a problem, if there are any.
func (g *gapList) add(problem string, things []string) {
	const shown = 3
	if len(things) == 0 {
		return
	}
	line := problem + ": " + strings.Join(things[:min(shown, len(things))], ", ")
	if len(things) > shown {
		line += fmt.Sprintf(" and %d more", len(things)-shown)
	}
	*g = append(*g, line)
}

func names[T any](things []T, name func(T) string) []string {
	texts := make([]string, len(things))
	for i, thing := range things {
		texts[i] = name(thing)
	}
	return texts
}

func guidText(guid uint64) string { return fmt.Sprintf("0x%016x", guid) }

func lidText(lid int) string { return fmt.Sprint("LID ", lid) }

// explain returns the broken routes that are the fabric's fault, and everything that is the input's.
func (n *network) explain(all breakages) ([]Broken, []string) {
	gaps := n.gaps()
	var broken []Broken
	var uncabled []string
	for _, b := range all.sorted() {
		if lft, read := n.LFTs[b.Switch.GUID]; !read || !n.Live && b.Example.LID >= len(lft) {
			continue
		}
		if b.Fault == DeadEnd && !n.Live {
			uncabled = append(uncabled, fmt.Sprintf("%s/%d", b.Switch.Name(), b.Port))
		}
		broken = append(broken, b)
	}
	gaps.add("the tables use links that the topology lacks", uncabled)
	return broken, gaps
}

// ReadGaps returns the part of any analysis's Missing that was already known when the tables were read.
func (t *Tables) ReadGaps() []string {
	var gaps gapList
	gaps.add("could not read", t.Unread)
	gaps.add("the topology is incomplete at", names(t.Fabric.Unreachable, gapText))
	return gaps
}

// Gaps returns what is missing from the topology and the LFTs, without an analysis.
func (t *Tables) Gaps() []string { return newNetwork(t).gaps() }

// gaps returns what is missing from the topology and the LFTs, or shows that they do not belong together.
func (n *network) gaps() gapList {
	gaps := gapList(n.ReadGaps())
	gaps.add("several nodes have the GUID of", names(n.Fabric.Duplicates, func(d fabric.Duplicate) string { return d.Node.Name() }))
	gaps.add("several ports have", names(n.duplicates, lidText))
	lids := n.destinations(true)
	if len(lids) == 0 {
		return append(gaps, "no switch or host on a switch has a LID, so nothing is routed")
	}
	var absent, short []string
	for _, sw := range n.switches {
		if _, read := n.LFTs[sw.node.GUID]; !read {
			absent = append(absent, sw.node.Name())
		} else if len(sw.lft) <= lids[len(lids)-1] {
			short = append(short, sw.node.Name())
		}
	}
	gaps.add("no forwarding table for", absent)
	if !n.Live {
		gaps.add(fmt.Sprintf("the forwarding table ends before LID %d for", lids[len(lids)-1]), short)
		gaps.add("forwarding tables of switches that the topology lacks", strangers(n.Fabric, n.LFTs))
		gaps.add("the tables route LIDs that no port of the topology has", names(n.strays, lidText))
		// One LID in the wrong place may be a bad entry; several are another assignment of LIDs.
		if moved := n.movedLIDs(lids); len(moved) > 1 {
			gaps.add("the tables and the topology give different ports for", names(moved, lidText))
		}
	}
	return gaps
}

func gapText(g fabric.Gap) string {
	switch {
	case g.Port != nil:
		return fmt.Sprintf("%s (%s)", g.Port.Name(), g.Cause)
	case g.Node != nil:
		return fmt.Sprintf("%s (%s)", g.Node.Name(), g.Cause)
	}
	return g.Cause
}

// strangers returns the keys of tables that are not switches of f.
func strangers[T any](f *fabric.Fabric, tables map[uint64]T) []string {
	return names(slices.DeleteFunc(slices.Sorted(maps.Keys(tables)), func(guid uint64) bool {
		return f.Node(guid) != nil && f.Node(guid).IsSwitch()
	}), guidText)
}

// movedLIDs returns the LIDs that go from their owner's own switch to another end port.
func (n *network) movedLIDs(lids []int) []int {
	t := n.newTree()
	return slices.DeleteFunc(slices.Clone(lids), func(lid int) bool {
		home, number := n.home(n.owners[lid])
		if n.switches[home].lft.Port(lid) == number {
			return true
		}
		t.reset(lid)
		return t.follow(home).fault != Misdelivered
	})
}

// laneGaps returns what is missing from the SL-to-VL tables, if there are any.
func (n *network) laneGaps(switchPaths bool) gapList {
	if n.VLMaps == nil {
		return nil
	}
	var absent []string
	for i := range n.switches {
		if text := n.absentVLMap(&n.switches[i], switchPaths); text != "" {
			absent = append(absent, text)
		}
	}
	var gaps gapList
	gaps.add("no SL-to-VL table for", absent)
	gaps.add("SL-to-VL tables of switches that the topology lacks", strangers(n.Fabric, n.VLMaps))
	return gaps
}

// absentVLMap names the first pair of cabled ports that a switch has no table for.
func (n *network) absentVLMap(sw *crossbar, switchPaths bool) string {
	links := n.linksOf(sw)
	for out := 1; out < len(links); out++ {
		for in := range links {
			needed := in != out && links[in].cabled() && links[out].cabled() && (in > 0 || switchPaths)
			if _, ok := sw.vls.Get(in, out); needed && !ok {
				return fmt.Sprintf("%s (port %d to %d)", sw.node.Name(), in, out)
			}
		}
	}
	return ""
}
