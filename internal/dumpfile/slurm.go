package dumpfile

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/ibsh/ibsh/internal/fabric"
)

// WriteSlurm writes topology.conf for Slurm's tree plugin. Each host is listed once, under the switch
// of its first HCA. If rails names HCAs ("mlx5_0"), only those count, and the earlier comes first.
func WriteSlurm(w io.Writer, f *fabric.Fabric, rails []string) error {
	hosts, unnamed := hostsBySwitch(f, rails)
	if len(hosts) == 0 {
		return errors.New("no host with a name is cabled to a switch" + railHint(rails))
	}
	tree := slurmTree{out: bufio.NewWriter(w), names: map[*fabric.Node]string{}, taken: map[string]bool{}}
	fmt.Fprintln(tree.out, "# topology.conf for Slurm's topology/tree, written by ibsh")
	for _, caveat := range caveatsOf(f) {
		fmt.Fprintln(tree.out, "#", plainASCII(caveat))
	}
	for _, p := range unnamed {
		fmt.Fprintf(tree.out, "# Left out for want of a host name: 0x%016x on %s\n", p.Node.GUID, plainASCII(p.Peer.Name()))
	}
	if missing := unplacedHosts(f, hosts); len(missing) > 0 {
		fmt.Fprintln(tree.out, "# Left out for want of a chosen HCA on a switch:", hostlist(missing))
	}
	tree.write(f.Tiers(), hosts)
	return tree.out.Flush()
}

func railHint(rails []string) string {
	if len(rails) == 0 {
		return "; --node-name-map can name them"
	}
	return fmt.Sprintf(" by an HCA called %q", rails)
}

func hostsBySwitch(f *fabric.Fabric, rails []string) (hosts map[*fabric.Node][]string, unnamed []*fabric.Port) {
	type uplink struct {
		port *fabric.Port
		rail int
	}
	first := map[string]uplink{}
	for p := range f.Ports {
		if !p.Node.IsHCA() || p.Peer == nil || !p.Peer.Node.IsSwitch() {
			continue
		}
		host, device := p.Node.Host()
		rail := slices.Index(rails, device)
		old, seen := first[host]
		switch {
		case host == "":
			unnamed = append(unnamed, p)
		case rail < 0 && len(rails) > 0:
		case !seen || cmp.Or(cmp.Compare(rail, old.rail), fabric.CompareNames(p.Node, old.port.Node)) < 0:
			first[host] = uplink{p, rail}
		}
	}
	hosts = map[*fabric.Node][]string{}
	for host, up := range first {
		hosts[up.port.Peer.Node] = append(hosts[up.port.Peer.Node], host)
	}
	return hosts, unnamed
}

func unplacedHosts(f *fabric.Fabric, hosts map[*fabric.Node][]string) []string {
	missing := map[string]bool{}
	for _, host := range f.Hosts() {
		missing[host.Name] = true
	}
	for _, names := range hosts {
		for _, name := range names {
			delete(missing, name)
		}
	}
	return slices.Collect(maps.Keys(missing))
}

type slurmTree struct {
	out   *bufio.Writer
	names map[*fabric.Node]string // the switches of the tiers that have been written
	taken map[string]bool
}

// write leaves out the switches that have no listed host below them, which Slurm would refuse.
func (t *slurmTree) write(tiers [][]*fabric.Node, hosts map[*fabric.Node][]string) {
	tops := map[string]bool{}
	reach := fabric.Reach(tiers, func(n *fabric.Node, _ int) bool { return hosts[n] != nil })
	spanned := false
	for _, tier := range tiers {
		written := map[*fabric.Node]string{}
		for _, n := range tier {
			var children []string
			for p := range n.Cabled {
				if child := t.names[p.Peer.Node]; child != "" && !slices.Contains(children, child) {
					children = append(children, child)
					delete(tops, child)
				}
			}
			if reach[n] > 0 {
				written[n] = t.writeSwitch(n, hosts[n], children)
				tops[written[n]] = true
				spanned = spanned || reach[n] == len(hosts)
			}
		}
		maps.Copy(t.names, written)
	}
	if !spanned {
		fmt.Fprintln(t.out, "# No switch has every host below it, and Slurm keeps a job under one switch. This one is not real.")
		t.writeLine("fabric", "Switches", slices.Collect(maps.Keys(tops)))
	}
}

// writeSwitch gives a spine's own hosts a leaf of their own, since a line takes hosts or switches but not both.
func (t *slurmTree) writeSwitch(n *fabric.Node, hosts, children []string) string {
	name := slurmName(n)
	if t.taken[name] {
		name = fmt.Sprintf("%.40s-%x", name, n.GUID)
	}
	if children == nil {
		return t.writeLine(name, "Nodes", hosts)
	}
	if hosts != nil {
		children = append(children, t.writeLine(name+"-hosts", "Nodes", hosts))
	}
	return t.writeLine(name, "Switches", children)
}

func (t *slurmTree) writeLine(name, key string, members []string) string {
	for t.taken[name] {
		name += "_"
	}
	t.taken[name] = true
	fmt.Fprintf(t.out, "SwitchName=%s %s=%s\n", name, key, hostlist(members))
	return name
}

func slurmName(n *fabric.Node) string {
	words := strings.FieldsFunc(n.ShortName(), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.'
	})
	return cmp.Or(fmt.Sprintf("%.56s", strings.Join(words, "-")), fmt.Sprintf("switch-%x", n.GUID))
}

// hostlist folds names that count upwards, as in "node[01-18]".
func hostlist(names []string) string {
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	})
	var parts []string
	for len(names) > 0 {
		first, run := names[0], 1
		prefix := stem(first)
		digits := first[len(prefix):]
		number, err := strconv.ParseInt(digits, 10, 32)
		for err == nil && run < len(names) && names[run] == fmt.Sprintf("%s%0*d", prefix, len(digits), int(number)+run) {
			run++
		}
		if run > 1 {
			first = fmt.Sprintf("%s[%s-%s]", prefix, digits, names[run-1][len(prefix):])
		}
		parts, names = append(parts, first), names[run:]
	}
	return strings.Join(parts, ",")
}

func stem(name string) string { return strings.TrimRight(name, "0123456789") }
