package umad

import (
	"fmt"
	"maps"
	"path"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// madeUpPort is a port in a made-up sysfs tree: active InfiniBand, but for the files given.
type madeUpPort struct {
	device string
	number int
	files  []map[string]string
}

var (
	roce       = map[string]string{"link_layer": "Ethernet"}
	noSM       = map[string]string{"state": "2: INIT", "lid": "0xffff", "sm_lid": "0x0"}
	uncabled   = map[string]string{"state": "1: DOWN", "phys_state": "2: Polling"}
	turnedOff  = map[string]string{"state": "1: DOWN", "phys_state": "3: Disabled"}
	withoutQP0 = map[string]string{"cap_mask": "0xa751ec48"}
	multiPlane = map[string]string{"gids/0": "fe80:0000:0000:0000:0002:c903:0000:0008"}
)

func at(device string, number int, files ...map[string]string) madeUpPort {
	return madeUpPort{device, number, files}
}

func madeUpSysfs(ports ...madeUpPort) fstest.MapFS {
	root := fstest.MapFS{}
	put := func(name string, value any) { root[name] = &fstest.MapFile{Data: fmt.Appendln(nil, value)} }
	put(umadsDir+"/abi_version", 5)
	for i, p := range ports {
		files := map[string]string{
			"link_layer": "InfiniBand", "state": "4: ACTIVE", "phys_state": "5: LinkUp", "cap_mask": "0xa751e848",
			"lid": "0x1c", "lid_mask_count": "0", "sm_lid": "0x1", "sm_sl": "0", "rate": "200 Gb/sec (4X HDR)",
			"gids/0": fmt.Sprintf("fe80:0000:0000:0000:0002:c903:0001:%04x", i), "pkeys/0": "0xffff",
		}
		for _, changes := range p.files {
			maps.Copy(files, changes)
		}
		for name, text := range files {
			put(path.Join(portDir(nil, p.device, p.number).path, name), text)
		}
		for _, kind := range []string{"umad", "issm"} {
			dir := fmt.Sprintf("%s/%s%d", umadsDir, kind, len(ports)-1-i) // not in the adapters' order
			put(dir+"/ibdev", p.device)
			put(dir+"/port", p.number)
		}
	}
	return root
}

func TestPortChoice(t *testing.T) {
	connectX8 := madeUpSysfs(at("mlx5_0", 1, withoutQP0, multiPlane), at("other", 1),
		at("smi0", 1, multiPlane, uncabled), at("smi0", 2, multiPlane), at("smi0", 3, multiPlane))
	for name, c := range map[string]struct {
		root     fstest.MapFS
		device   string
		number   int
		gmp, smp string
		reasons  map[string]string
	}{
		"RoCE beside InfiniBand": {root: madeUpSysfs(at("mlx5_0", 1, roce), at("mlx5_1", 1, noSM)), gmp: "mlx5_1/1",
			reasons: map[string]string{"mlx5_0/1": "Ethernet", "mlx5_1/1": "only directed routes work"}},
		"RoCE by name": {root: madeUpSysfs(at("rxe0", 1, roce)), device: "rxe0", gmp: "rxe0/1"},
		"active before up before down": {root: madeUpSysfs(at("a", 1, uncabled), at("a", 2, noSM), at("b", 1)), gmp: "b/1",
			reasons: map[string]string{"a/1": "Down (Polling)", "a/2": "Init (LinkUp)"}},
		"only down ports": {root: madeUpSysfs(at("a", 1, turnedOff), at("a", 2, uncabled)), gmp: "a/2",
			reasons: map[string]string{"a/1": "disabled", "a/2": "no port has a link"}},
		"a disabled port by name": {root: madeUpSysfs(at("a", 1, turnedOff)), device: "a", number: 1, gmp: "a/1"},
		"several adapters": {root: madeUpSysfs(at("mlx5_0", 1), at("mlx5_1", 1)), gmp: "mlx5_0/1",
			reasons: map[string]string{"mlx5_1/1": "-C mlx5_1 -P 1"}},
		"by adapter": {root: madeUpSysfs(at("a", 1), at("b", 1, uncabled), at("b", 2)), device: "b", gmp: "b/2"},
		"by port":    {root: madeUpSysfs(at("a", 1), at("b", 1), at("b", 2)), number: 2, gmp: "b/2"},
		"a switch":   {root: madeUpSysfs(at("sw", 0)), number: 1, gmp: "sw/0"},
		"ConnectX-8": {root: connectX8, gmp: "mlx5_0/1", smp: "smi0/2",
			reasons: map[string]string{"mlx5_0/1": "SMPs go through smi0/2"}},
		"ConnectX-8 by plane": {root: connectX8, device: "smi0", number: 3, gmp: "mlx5_0/1", smp: "smi0/3"},
		"a virtual function beside its adapter": {root: madeUpSysfs(at("a", 1, withoutQP0), at("b", 1)), gmp: "b/1",
			reasons: map[string]string{"a/1": "cannot send SMPs"}},
		"a virtual function alone": {root: madeUpSysfs(at("a", 1, withoutQP0)), gmp: "a/1",
			reasons: map[string]string{"a/1": "cannot send SMPs"}},
		"an unreadable port": {root: madeUpSysfs(at("a", 1, map[string]string{"lid": "?"}), at("b", 1)), gmp: "b/1",
			reasons: map[string]string{"a/1": `ports/1/lid holds "?"`}},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := choosePort(c.root, c.device, c.number)
			require.NoError(t, err)
			if c.smp == "" {
				c.smp = c.gmp
			}
			assert.Equal(t, []string{c.gmp, c.smp}, []string{got.gmp.Name(), got.smp.Name()})
			for _, p := range got.all {
				assert.Equal(t, p.Name() == c.gmp || p.Name() == c.smp, p.Chosen, p.Name())
				assert.NotEmpty(t, p.Reason, p.Name())
				assert.Contains(t, p.Reason, c.reasons[p.Name()])
			}
		})
	}
}

func TestChosenPortIsReadFromSysfs(t *testing.T) {
	got, err := choosePort(madeUpSysfs(at("a", 1, map[string]string{"sm_sl": "3", "lid_mask_count": "2"}), at("b", 1)), "", 0)
	require.NoError(t, err)
	p := got.gmp
	assert.Equal(t, "/dev/infiniband/umad1 fe80::2:c903:1:0 28 2 1 3", fmt.Sprint(p.Path, " ", p.GID, p.LID, p.LMC, p.SMLID, p.SMSL))
}

func TestNoPortSaysWhatToDo(t *testing.T) {
	one := madeUpSysfs(at("mlx5_0", 1))
	without := func(pattern string) fstest.MapFS {
		root := maps.Clone(one)
		names, _ := root.Glob(pattern)
		for _, name := range names {
			delete(root, name)
		}
		return root
	}
	oldABI := maps.Clone(one)
	oldABI[umadsDir+"/abi_version"] = &fstest.MapFile{Data: []byte("4\n")}
	for want, c := range map[string]struct {
		root   fstest.MapFS
		device string
		number int
	}{
		"no InfiniBand or Omni-Path adapter":                        {root: fstest.MapFS{}},
		"modprobe ib_umad":                                          {root: without(umadsDir + "/abi_version")},
		"ABI version 4":                                             {root: oldABI},
		"mlx5_0/1: it has no umad device":                           {root: without(umadsDir + "/umad0/*")},
		"rxe0/1: its link layer is Ethernet":                        {root: madeUpSysfs(at("rxe0", 1, roce))},
		"a/1: disabled; name it with -C and -P":                     {root: madeUpSysfs(at("a", 1, turnedOff))},
		`no adapter "mlx5_9"; choose with -C and -P among mlx5_0/1`: {root: one, device: "mlx5_9"},
		"no port 2 on mlx5_0":                                       {root: one, device: "mlx5_0", number: 2},
	} {
		_, err := choosePort(c.root, c.device, c.number)
		assert.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "--sim")
	}
}
