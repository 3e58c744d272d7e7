package umad

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// Paths below the root of the file system.
const (
	adaptersDir = "sys/class/infiniband"
	umadsDir    = "sys/class/infiniband_mad"
)

// sysfsDir reads the attributes in one directory, and keeps the first error.
type sysfsDir struct {
	root fs.FS
	path string
	err  error
}

func portDir(root fs.FS, device string, number int) *sysfsDir {
	return &sysfsDir{root: root, path: path.Join(adaptersDir, device, "ports", strconv.Itoa(number))}
}

func (d *sysfsDir) text(name string) string {
	data, err := fs.ReadFile(d.root, path.Join(d.path, name))
	d.err = cmp.Or(d.err, err)
	return strings.TrimSpace(string(data))
}

// number reads a value such as "5", "0x1f" or "4: ACTIVE".
func (d *sysfsDir) number(name string) uint32 {
	text := d.text(name)
	digits, _, _ := strings.Cut(text, ":")
	n, err := strconv.ParseUint(digits, 0, 32)
	d.require(err == nil, name, text)
	return uint32(n)
}

func (d *sysfsDir) gid(name string) mad.GID {
	text := d.text(name)
	gid, ok := mad.ParseGID(text)
	d.require(ok, name, text)
	return gid
}

func (d *sysfsDir) require(valid bool, name, text string) {
	if !valid && d.err == nil {
		d.err = fmt.Errorf("/%s/%s holds %q", d.path, name, text)
	}
}

// numbered lists the entries of a directory whose names are numbers, in order.
func (d *sysfsDir) numbered(name string) []int {
	entries, err := fs.ReadDir(d.root, path.Join(d.path, name))
	d.err = cmp.Or(d.err, err)
	var numbers []int
	for _, entry := range entries {
		if n, err := strconv.Atoi(entry.Name()); err == nil {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	return numbers
}

// readAddresses fills in what the SM assigns to the port, but for its P_Keys.
func (p *Port) readAddresses(d *sysfsDir) {
	p.State = mad.PortState(d.number("state"))
	p.GID = d.gid("gids/0")
	p.LID, p.LMC = d.number("lid"), uint8(d.number("lid_mask_count"))
	p.SMLID, p.SMSL = d.number("sm_lid"), uint8(d.number("sm_sl"))
}

// readPKeys reads the P_Key table. Each of its hundred or so slots can cost a firmware command, so unless
// it is wanted whole, this stops where it starts as InfiniBand's usually does and Omni-Path's never does.
func (p *Port) readPKeys(d *sysfsDir, whole bool) {
	p.PKeys = nil
	for _, slot := range d.numbered("pkeys") {
		p.PKeys = append(p.PKeys, uint16(d.number("pkeys/"+strconv.Itoa(slot))))
		if !whole && len(p.PKeys) == 2 && p.PKeys[0] == mad.FullPKey && p.PKeys[1] != mad.LimitedPKey {
			return
		}
	}
}

// readLocalPorts lists every port of every adapter, by name and number.
func readLocalPorts(root fs.FS) []LocalPort {
	paths := readDevicePaths(root)
	adapters, _ := fs.ReadDir(root, adaptersDir) // none, on a host without the RDMA core
	var ports []LocalPort
	for _, adapter := range adapters {
		adapterDir := sysfsDir{root: root, path: path.Join(adaptersDir, adapter.Name())}
		for _, number := range adapterDir.numbered("ports") {
			p := LocalPort{Port: Port{Device: adapter.Name(), Number: number}}
			d := portDir(root, p.Device, number)
			p.Path = paths[p.Name()]
			p.LinkLayer = d.text("link_layer")
			p.PhysState = mad.PhysState(d.number("phys_state"))
			p.smDisabled = mad.Capability(d.number("cap_mask"))&mad.CapabilitySMDisabled != 0
			p.readAddresses(d)
			p.unreadable = d.err
			p.Rate = d.text("rate") // some drivers refuse this read while the link is down
			ports = append(ports, p)
		}
	}
	return ports
}

// readDevicePaths maps each port's name to its device file. The N of umadN says nothing about the port.
func readDevicePaths(root fs.FS) map[string]string {
	paths := map[string]string{}
	entries, _ := fs.ReadDir(root, umadsDir) // none, if ib_umad is not loaded
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "umad") {
			d := sysfsDir{root: root, path: path.Join(umadsDir, entry.Name())}
			paths[d.text("ibdev")+"/"+d.text("port")] = "/dev/infiniband/" + entry.Name()
		}
	}
	return paths
}
