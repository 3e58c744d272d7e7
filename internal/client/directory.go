package client

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

const (
	// directoryLife bounds how long a name keeps its LID and route without a new look.
	directoryLife = time.Minute
	// A name that a discovery this recent did not find is not worth another one.
	discoveryLife = 10 * time.Second
	maxCandidates = 8
)

// A directory finds nodes by name and GUID in the fabric that was seen last.
type directory struct {
	fabric *fabric.Fabric
	read   time.Time
	once   sync.Once
	byName map[string][]*fabric.Node // lower case
	byHost map[string][]*fabric.Node
	byGUID map[uint64]*fabric.Port

	sharedLIDs func() map[uint32]bool
}

func newDirectory(f *fabric.Fabric, read time.Time) *directory {
	return &directory{fabric: f, read: read, sharedLIDs: sync.OnceValue(f.SharedLIDs)}
}

type notFound struct{ error }

// Remember makes a fabric that was just read live the one in which targets are looked up,
// and gives its nodes their names from the node name map.
func (c *Client) Remember(f *fabric.Fabric) { c.remember(f) }

func (c *Client) remember(f *fabric.Fabric) *directory {
	c.NameNodes(f)
	d := newDirectory(f, time.Now())
	c.directory.Store(d)
	return d
}

// NameNodes applies the node name map.
func (c *Client) NameNodes(f *fabric.Fabric) {
	for guid, alias := range c.config.Aliases {
		if n := f.Node(guid); n != nil {
			n.Alias = alias
		}
	}
}

// Known returns the fabric that was seen last, or nil. It sends nothing.
func (c *Client) Known() *fabric.Fabric {
	if d := c.directory.Load(); d != nil {
		return d.fabric
	}
	return nil
}

// lookUp tries the cheapest source first: what is known, the SA's NodeRecords, and
// then discovery, which works without an SM and sees past partitions.
func (c *Client) lookUp(ctx context.Context, find func(*directory) (Target, error)) (Target, error) {
	c.resolving.Lock()
	defer c.resolving.Unlock()
	d := c.directory.Load()
	if !d.isCurrent() {
		d = nil
		if f, err := c.nodesFromSA(ctx); err == nil {
			d = c.remember(f)
		}
	}
	var missing error
	if d != nil {
		t, err := find(d)
		if _, ok := errors.AsType[notFound](err); !ok {
			return t, err
		}
		missing = err
	}
	d, err := c.recentWalk(ctx)
	switch {
	case err == nil:
		return find(d)
	case missing != nil && ctx.Err() == nil: // as on a port that cannot send SMPs
		return Target{}, fmt.Errorf("%w among those known, and discovery failed: %s", missing, err.Error())
	}
	return Target{}, err
}

// Reroute returns a directed route to a port, from a discovery that is new or nearly so.
func (c *Client) Reroute(ctx context.Context, nodeGUID uint64, port int) (Target, error) {
	c.resolving.Lock()
	defer c.resolving.Unlock()
	d, err := c.recentWalk(ctx)
	if err != nil {
		return Target{}, err
	}
	return d.findPort(nodeGUID, port)
}

// withKnownRoute gives a target that came from the SA its directed route, if a discovery has found one since.
func (c *Client) withKnownRoute(t Target) Target {
	if end, d := t.EndPort(), c.directory.Load(); t.Route == "" && end != nil && d.walkedWithin(directoryLife) {
		routed, _ := d.findPort(end.Node.GUID, end.Number)
		t.Route = routed.Route
	}
	return t
}

// recentWalk discovers the fabric, unless that has just been done or has just failed. The caller holds c.resolving.
func (c *Client) recentWalk(ctx context.Context) (*directory, error) {
	if d := c.directory.Load(); d.walkedWithin(discoveryLife) {
		return d, nil
	}
	if time.Since(c.walkFailed) < discoveryLife {
		return nil, c.walkErr
	}
	f, err := c.config.Discover(ctx, c)
	if err == nil {
		return c.remember(f), nil
	}
	if ctx.Err() == nil {
		c.walkErr, c.walkFailed = err, time.Now()
	}
	return nil, err
}

func (d *directory) isCurrent() bool { return d != nil && time.Since(d.read) <= directoryLife }

func (d *directory) walkedWithin(age time.Duration) bool {
	return d != nil && d.fabric.Source == "smp" && time.Since(d.read) < age
}

// Rediscover walks the fabric and remembers it.
func (c *Client) Rediscover(ctx context.Context) (*fabric.Fabric, error) {
	f, err := c.config.Discover(ctx, c)
	if err == nil {
		c.Remember(f)
	}
	return f, err
}

// Outdate makes the next name be looked up afresh: after a link has changed, known routes may not hold.
func (c *Client) Outdate() {
	if f := c.Known(); f != nil {
		c.directory.Store(newDirectory(f, time.Time{}))
	}
}

func (c *Client) nodesFromSA(ctx context.Context) (*fabric.Fabric, error) {
	if err := c.probeSA(ctx); err != nil {
		return nil, err
	}
	table, err := c.Table(ctx, c.Native(&mad.NodeRecordLayout))
	if err != nil {
		return nil, err
	}
	f := &fabric.Fabric{Source: "sa", OmniPath: c.OmniPath()}
	for data := range table.All {
		f.AddNodeRecord(data)
	}
	return f, nil
}

func (d *directory) index() {
	d.byName, d.byHost, d.byGUID = map[string][]*fabric.Node{}, map[string][]*fabric.Node{}, map[uint64]*fabric.Port{}
	add := func(index map[string][]*fabric.Node, name string, n *fabric.Node) {
		name = strings.ToLower(strings.TrimSpace(name))
		if nodes := index[name]; name != "" && (len(nodes) == 0 || nodes[len(nodes)-1] != n) {
			index[name] = append(nodes, n)
		}
	}
	for _, n := range d.fabric.Nodes {
		add(d.byName, n.Alias, n)
		add(d.byName, n.Description, n)
		add(d.byHost, n.ShortName(), n)
	}
	for p := range d.fabric.Ports {
		if p.IsEndPort() && p.GUID != 0 {
			d.byGUID[p.GUID] = p
		}
	}
}

func (d *directory) findNode(guid uint64) (Target, error) {
	if n := d.fabric.Node(guid); n != nil {
		return NodeTarget(n), nil
	}
	return Target{}, d.missing("has that GUID")
}

func (d *directory) findPort(nodeGUID uint64, number int) (Target, error) {
	if n := d.fabric.Node(nodeGUID); n != nil && n.Port(number) != nil && !d.fabric.IsDuplicate(nodeGUID) {
		return PortTarget(n.Port(number)), nil
	}
	return Target{}, d.missing("has that port")
}

func (d *directory) findGUID(guid uint64) (Target, error) {
	d.once.Do(d.index)
	if p := d.byGUID[guid]; p != nil && !p.Node.IsSwitch() {
		return PortTarget(p), nil
	} else if p != nil {
		return NodeTarget(p.Node), nil
	}
	return d.findNode(guid)
}

func (d *directory) findName(text string) (Target, error) {
	d.once.Do(d.index)
	// A description may itself end in "/1", so the whole text comes first.
	name, port := text, NoPort
	if len(d.named(text)) == 0 {
		name, port = splitPort(text)
	}
	switch nodes := d.named(name); {
	case len(nodes) == 0:
		if i := strings.LastIndexAny(text, " :["); i > 0 && len(d.named(text[:i])) > 0 {
			if _, err := strconv.ParseUint(strings.TrimSuffix(text[i+1:], "]"), 10, 8); err == nil {
				return Target{}, d.missing("has that name; a port is written NODE/PORT")
			}
		}
		return Target{}, d.missing("has that name")
	case len(nodes) > 1:
		return Target{}, ambiguous(nodes)
	case port == NoPort:
		return NodeTarget(nodes[0]), nil
	default:
		return NodeTarget(nodes[0]).WithPort(port)
	}
}

func (d *directory) named(name string) []*fabric.Node {
	name = strings.ToLower(name)
	if nodes := d.byName[name]; len(nodes) > 0 {
		return nodes
	}
	return d.byHost[name]
}

func (d *directory) missing(what string) error {
	message := "no node " + what
	if gaps := len(d.fabric.Unreachable); gaps > 0 {
		message = "no node that could be reached " + what
	}
	return &umad.Error{Kind: umad.KindTarget, Err: notFound{errors.New(message)}}
}

func ambiguous(nodes []*fabric.Node) error {
	candidates := make([]string, len(nodes))
	for i, n := range nodes {
		candidates[i] = fmt.Sprintf("%q (0x%016x)", n.Name(), n.GUID)
	}
	slices.Sort(candidates)
	if len(candidates) > maxCandidates {
		candidates = append(candidates[:maxCandidates], fmt.Sprintf("and %d more", len(nodes)-maxCandidates))
	}
	return umad.Errorf(umad.KindTarget, "the name fits %d nodes: %s", len(nodes), strings.Join(candidates, ", "))
}
