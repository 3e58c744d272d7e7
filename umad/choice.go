package umad

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// LocalPort is one port of this host, and what the choice of a port made of it.
// Its PKeys and OmniPath are not filled in: they are learnt on opening it.
type LocalPort struct {
	Port
	Path      string // the device file; empty if there is none
	LinkLayer string // "InfiniBand", on Omni-Path too, or "Ethernet"
	PhysState mad.PhysState
	Rate      string // as the kernel words it
	Chosen    bool
	Reason    string // why it was chosen or passed over

	smDisabled bool // it has no QP 0
	unreadable error
}

// Name is the adapter and the port, as in "mlx5_0/1".
func (p Port) Name() string { return fmt.Sprintf("%s/%d", p.Device, p.Number) }

// ListPorts returns every local port, and marks those that OpenKernel would use given
// the same arguments. If it would use none, the error says why, and the list is still whole.
func ListPorts(device string, number int) ([]LocalPort, error) {
	c, err := choosePort(os.DirFS("/"), device, number)
	return c.all, err
}

// choice is the ports for SMPs and for GMPs. They differ on a multi-plane adapter.
type choice struct {
	all      []LocalPort
	smp, gmp *LocalPort
}

const (
	abiVersion = 5
	orSimulate = "; to work without a fabric, pass --sim"
)

// choosePort takes the first of the best ports that the adapter name and port number, where given, allow.
func choosePort(root fs.FS, device string, number int) (choice, error) {
	c := choice{all: readLocalPorts(root)}
	var best *LocalPort
	for i := range c.all {
		p := &c.all[i]
		if p.Reason = p.obstacle(device, number); p.Reason == "" && (best == nil || c.rank(p) > c.rank(best)) {
			best = p
		}
	}
	if err := c.checkDriver(root); err != nil {
		return c, err
	}
	if best == nil {
		return c, c.explainNone(device, number)
	}
	c.smp, c.gmp = best, best
	if partner := c.partner(best); partner != nil && best.smDisabled {
		c.smp = partner
	} else if partner != nil {
		c.gmp = partner
	}
	c.giveReasons(best)
	return c, nil
}

// obstacle says why the port cannot be used, if it cannot.
func (p *LocalPort) obstacle(device string, number int) string {
	switch {
	case device != "" && p.Device != device:
		return "not the adapter that -C names"
	case number != 0 && p.Number != number && p.Number != 0: // a switch has only port 0
		return "not the port that -P names"
	case p.unreadable != nil:
		return "unreadable: " + p.unreadable.Error()
	case p.LinkLayer != "InfiniBand" && device == "":
		return fmt.Sprintf("its link layer is %s, which has no subnet to manage", p.LinkLayer)
	case p.Path == "":
		return "it has no umad device"
	case p.PhysState == mad.PhysStateDisabled && (device == "" || number == 0):
		return "disabled; name it with -C and -P to use it all the same"
	}
	return ""
}

// rank prefers an active port to one that is merely up, and among equals one that can send SMPs.
func (c *choice) rank(p *LocalPort) int {
	rank := 0
	switch {
	case p.State == mad.PortStateActive:
		rank = 4
	case p.PhysState == mad.PhysStateLinkUp:
		rank = 2
	}
	if !p.smDisabled || c.partner(p) != nil {
		rank++
	}
	return rank
}

// partner finds the other half of a multi-plane port. The main device has only QP 1,
// and its SMI sub-device, with the same port GUID, has only QP 0 and a port for each plane.
func (c *choice) partner(p *LocalPort) *LocalPort {
	var found *LocalPort
	for i := range c.all {
		q := &c.all[i]
		isHalf := q.smDisabled != p.smDisabled && q.GID.GUID() == p.GID.GUID() && q.GID.GUID() != 0 &&
			q.LinkLayer == p.LinkLayer && q.Path != ""
		if isHalf && (found == nil || q.State > found.State) {
			found = q
		}
	}
	return found
}

func (c *choice) giveReasons(best *LocalPort) {
	for i := range c.all {
		switch p := &c.all[i]; {
		case p.Reason != "":
		case c.rank(p) == c.rank(best):
			p.Reason = fmt.Sprintf("%s comes first; choose this one with -C %s -P %d", best.Name(), p.Device, p.Number)
		case p.State == best.State && p.smDisabled:
			p.Reason = "it cannot send SMPs"
		default:
			p.Reason = fmt.Sprintf("its state is %v (%v)", p.State, p.PhysState)
		}
	}
	switch {
	case best.State == mad.PortStateActive:
		best.Reason = "the first active port"
	case best.PhysState == mad.PhysStateLinkUp:
		best.Reason = "the first port with a link; none is active, so only directed routes work"
	default:
		best.Reason = "no port has a link, so only this node can be reached"
	}
	if c.smp != c.gmp {
		reason := best.Reason
		c.smp.Reason = fmt.Sprintf("carries the SMPs of %s", c.gmp.Name())
		c.gmp.Reason = fmt.Sprintf("%s; its SMPs go through %s", reason, c.smp.Name())
	} else if best.smDisabled {
		best.Reason += "; it cannot send SMPs"
	}
	c.smp.Chosen, c.gmp.Chosen = true, true
}

func (c *choice) checkDriver(root fs.FS) error {
	if len(c.all) == 0 {
		return errors.New("no InfiniBand or Omni-Path adapter: /" + adaptersDir + " lists none; if this host has one, load its driver" + orSimulate)
	}
	d := sysfsDir{root: root, path: umadsDir}
	switch version := d.number("abi_version"); {
	case errors.Is(d.err, fs.ErrNotExist):
		return errors.New("the ib_umad module is not loaded; run \"modprobe ib_umad\"" + orSimulate)
	case d.err != nil:
		return d.err
	case version != abiVersion:
		return fmt.Errorf("this kernel's ib_umad has ABI version %d, and only %d is known%s", version, abiVersion, orSimulate)
	}
	return nil
}

func (c *choice) explainNone(device string, number int) error {
	var names, reasons []string
	for _, p := range c.all {
		names = append(names, p.Name())
		if (device == "" || p.Device == device) && (number == 0 || p.Number == number) {
			reasons = append(reasons, p.Name()+": "+p.Reason)
		}
	}
	if len(reasons) > 0 {
		return fmt.Errorf("no usable port (%s)%s", strings.Join(reasons, "; "), orSimulate)
	}
	missing := fmt.Sprintf("port %d", number)
	if device != "" && !slices.ContainsFunc(c.all, func(p LocalPort) bool { return p.Device == device }) {
		missing = fmt.Sprintf("adapter %q", device)
	} else if device != "" {
		missing += " on " + device
	}
	return fmt.Errorf("no %s; choose with -C and -P among %s%s", missing, strings.Join(names, ", "), orSimulate)
}
