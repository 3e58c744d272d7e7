package dumpfile

import (
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

var topologySamples = []string{"mixed.topo", "small.ports", "small.lst", "format1.json"}

func topologySample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/fabric/" + name)
	require.NoError(t, err)
	return string(text)
}

func mustReadFabric(t *testing.T, text string) *fabric.Fabric {
	t.Helper()
	f, err := ReadFabric(strings.NewReader(text), "f")
	require.NoError(t, err)
	return f
}

func written(t *testing.T, write func(io.Writer, *fabric.Fabric) error, f *fabric.Fabric) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, write(&out, f))
	return out.String()
}

func cablesOf(f *fabric.Fabric) (cables []string) {
	for _, l := range f.Links() {
		cables = append(cables, l.A.Name()+" - "+l.B.Name()+" "+l.Width().String()+l.Speed().String())
	}
	slices.Sort(cables)
	return cables
}

func TestNodeRecords(t *testing.T) {
	text := topologySample(t, "mixed.topo")
	f := mustReadFabric(t, text)
	assert.Equal(t, []string{
		"MF0;leaf-a:MQM8700/U1/1 - tern01 mlx5_0/1 4xHDR",
		"MF0;leaf-a:MQM8700/U1/2 - store mlx4_0/1 4xFDR10",
		"MF0;leaf-a:MQM8700/U1/3 - MT4123 ConnectX6   Mellanox Technologies/1 2xHDR",
		"MF0;leaf-a:MQM8700/U1/40 - rack #2 {top}/7 4xXDR",
		"MF0;leaf-a:MQM8700/U1/81 - Mellanox Technologies Aggregation Node/1 4xHDR",
		"rack #2 {top}/1 - tern01 mlx5_1/1 4x",
		"rack #2 {top}/2 - store mlx4_0/2 1xSDR",
		"rack #2 {top}/3 - rack #2 {top}/4 4xQDR",
		"rack #2 {top}/5 - gateway/1 4xEDR",
	}, cablesOf(f))
	assert.Empty(t, f.Unreachable)
	assert.Equal(t, &fabric.Port{
		Node: f.Node(0xc0010), Number: 1, Peer: f.Node(0xa0001).Port(1), GUID: 0xc0011, LID: 4, LMC: 1, Width: fabric.Width4x, Speed: fabric.HDR,
	}, f.Local, "what the file does not hold stays unknown")
	assert.False(t, f.Node(0xc0030).Port(1).HasLID())
	assert.Equal(t, text, written(t, WriteIBNetDiscover, f))
}

func TestOtherVintagesOfNodeRecords(t *testing.T) {
	text := topologySample(t, "mixed.topo")
	want := cablesOf(mustReadFabric(t, text))
	replace := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(text, with) }

	full := mustReadFabric(t, replace(`(?m)^\[.*$`, "$0 s=4 w=2 v=4"))
	assert.Equal(t, want, cablesOf(full))
	assert.Equal(t, 8, full.Local.VLCap)

	grouped := "Chassis 1 (guid 0xa0001)\nHostname: x\n\n# Spine Nodes\n" + strings.NewReplacer(
		"[40]", "[40][ext 12]", "(a0001)\n", "(a0001)\t# ISR9288 Spine 1 Chip 1\n", "sysimgguid=0xa0001", "sysimgguid=0xa0001\t\t# Chassis 1",
		"\nvendid=0x2c9\ndevid=0x1\n", "\nNon-Chassis Nodes\n\nvendid=0x2c9\ndevid=0x1\n").Replace(text)
	assert.Equal(t, want, cablesOf(mustReadFabric(t, grouped)))

	bare := mustReadFabric(t, replace(`(?m)\(\w+\) ?| \dx\S+$`, ""))
	assert.Len(t, bare.Links(), len(want))
	assert.Zero(t, bare.Links()[0].Width())
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, name := range topologySamples {
		text := topologySample(t, name)
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		require.NoError(t, err)
		forms := map[string]string{
			"CRLF and BOM": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": utf16, "tabs lost": strings.ReplaceAll(text, "\t", ""),
			"empty lines": strings.ReplaceAll("\n"+text, "\n", "\n\n"), "indented": strings.ReplaceAll(text, "\n", "\n  "),
		}
		if name != "format1.json" {
			forms["terminal"] = "=~=~= log =~=~=\nCall 555\n[1] 4242\n[root@adm ~]# cat f\n" + text + "[12:00:01] $ \nswitch0:~ # exit\n"
		}
		want := written(t, WriteSnapshot, mustReadFabric(t, text))
		for form, text := range forms {
			assert.Equal(t, want, written(t, WriteSnapshot, mustReadFabric(t, text)), "%s: %s", name, form)
		}
	}
}

func TestNoCutFilePassesAsWhole(t *testing.T) {
	for _, name := range topologySamples {
		text := topologySample(t, name)
		whole := mustReadFabric(t, text)
		for size := range len(text) {
			f, err := ReadFabric(strings.NewReader(text[:size]), name)
			if err != nil {
				require.ErrorContains(t, err, name)
			} else if len(f.Unreachable) == 0 {
				require.Equal(t, cablesOf(whole), cablesOf(f), "%s cut at %d", name, size)
			}
		}
	}
}

func TestCutFileStaysCutInEachFormat(t *testing.T) {
	text, _, _ := strings.Cut(topologySample(t, "mixed.topo"), "caguid")
	f := mustReadFabric(t, text)
	require.True(t, f.Node(0xc0020).Undefined)
	for _, write := range []func(io.Writer, *fabric.Fabric) error{WriteIBNetDiscover, WriteSnapshot} {
		again := mustReadFabric(t, written(t, write, f))
		assert.Equal(t, cablesOf(f), cablesOf(again))
		assert.Len(t, again.Unreachable, 7)
	}
}

func TestNetFileWithNamesOnly(t *testing.T) {
	f := mustReadFabric(t, "Hca 2 \"a\"\n[1] \"sw\"[3]\n\nHca 1 \"b\"\n[1] \"sw\"[4]\n\nSwitch 8 \"sw\"\n[3] \"a\"\n[4] \"b\"[1]\n")
	assert.Equal(t, []string{"sw/3 - a/1 ", "sw/4 - b/1 "}, cablesOf(f))
	assert.Equal(t, "b", f.Node(0x100003).Name())
	assert.True(t, f.Node(0x200000).GUIDStandsIn)
}

func TestPortList(t *testing.T) {
	text := topologySample(t, "small.ports")
	f := mustReadFabric(t, text)
	assert.Equal(t, []string{"rack #2/1 - o'neil HCA-1/2 4xNDR"}, cablesOf(f))
	assert.Empty(t, f.Unreachable)
	assert.Equal(t, 80, f.Node(0xa0002).NumPorts)
	assert.Zero(t, f.Node(0xa0002).Port(2).Speed, "an empty port has no speed")
	assert.True(t, f.Node(0xc0042).GUIDStandsIn)

	cut, _, _ := strings.Cut(text, "\nCA")
	assert.Len(t, mustReadFabric(t, cut).Unreachable, 1)
}

func TestLST(t *testing.T) {
	text := topologySample(t, "small.lst")
	want := []string{"rack {top} LID:1/10 - tern01 mlx5_0/1 4xFDR10", "rack {top} LID:1/11 - tern02 mlx5_0/1 2xHDR"}
	f := mustReadFabric(t, text)
	assert.Equal(t, want, cablesOf(f))
	assert.True(t, f.Node(0xc0010).Port(1).IsSM)
	assert.Equal(t, mad.PortStateInit, f.Node(0xc0020).Port(1).State)
	assert.EqualValues(t, 18, f.Node(0xc0020).Port(1).LID)
	assert.EqualValues(t, 0x101b, f.Node(0xa0002).DeviceID)

	text = strings.ReplaceAll(text, "VenID:0002C9", "VenID:000002C9")
	old := mustReadFabric(t, regexp.MustCompile(` SPD=.*`).ReplaceAllString(text, ""))
	assert.Equal(t, "rack {top} LID:1/10 - tern01 mlx5_0/1 4x", cablesOf(old)[0])

	ibdiagnets := mustReadFabric(t, strings.Join(strings.SplitAfter(text, "\n")[:2], ""))
	assert.Equal(t, want, cablesOf(ibdiagnets))
	assert.Empty(t, ibdiagnets.Unreachable)
}

// format1.json must never change: every later version has to open it.
func TestSnapshotFormat1(t *testing.T) {
	text := topologySample(t, "format1.json")
	f := mustReadFabric(t, text)
	leaf, host := f.Node(0xa0001), f.Node(0xb8cef603000c0010)
	assert.Equal(t, "tern01 \xff", host.Description)
	assert.Equal(t, &fabric.Port{
		Node: leaf, Number: 1, Peer: f.Local, State: mad.PortStateActive, PhysState: mad.PhysStateLinkUp,
		Width: fabric.Width4x, WidthsSupported: fabric.Width1x | fabric.Width2x | fabric.Width4x, WidthsEnabled: fabric.Width1x | fabric.Width4x,
		Speed: fabric.EDR, SpeedsSupported: fabric.SDR | fabric.EDR | fabric.HDR, SpeedsEnabled: fabric.SDR | fabric.EDR,
		MTU: 2048, MTUCap: 4096, VLs: 4, VLCap: 8,
	}, leaf.Port(1))
	assert.Equal(t, []fabric.Gap{{Node: leaf, Port: leaf.Port(2), Route: "\x00\x01\x02", What: fabric.GapPeer, Cause: "no reply"}}, f.Unreachable)
	assert.Equal(t, []fabric.Duplicate{{Node: host, Via: leaf.Port(3)}}, f.Duplicates)
	f.Source = "smp"
	assert.JSONEq(t, text, written(t, WriteSnapshot, f))

	saved := mustReadFabric(t, written(t, WriteIBNetDiscover, f))
	assert.True(t, saved.Simulated)
	assert.Equal(t, []string{"a note"}, saved.Notes)
	assert.Equal(t, "leaf/2", saved.Unreachable[0].Port.Name())
	assert.Equal(t, "leaf/3", saved.Duplicates[0].Via.Name())
}

func TestBadTopologies(t *testing.T) {
	topo, snapshot := topologySample(t, "mixed.topo"), topologySample(t, "format1.json")
	for text, want := range map[string]string{
		"":                                   "f: the file is empty",
		strings.ReplaceAll(topo, "\n", "\r"): "f: its lines end in CR alone",
		"hello\n":                            "f: no topology in the file",
		topo + topo:                          "a second record for",
		"[1] \"a\"[1]\n":                     "f:1: a port line that follows no",
		"Switch 999 \"s\"\n":                 "f:1: a node with 999 ports",
		"Switch 2 \"s\"\n[3] \"s\"[1]\n":     `f:2: "s" has no port 3`,
		"Switch 2 \"s\"\n[1] \"t\"[1]\n":     `f:2: the file never defines "t"`,
		"{ SW Ports:24 SystemGUID:12":        "f:1: not a whole line",
		`{"format": 2, "nodes": {"a": 1}}`:   "format 2 needs a newer ibsh",
		`{"findings": []}`:                   "not a snapshot",
		snapshot[:500]:                       "f:3: unexpected end",

		strings.Replace(snapshot, `"type":"ca"`, `"type":"x"`, 1):            `has type "x"`,
		strings.Replace(snapshot, `"number":4`, `"number":-4`, 1):            "has no port -4",
		strings.Replace(snapshot, `"b":{"guid":"0xb`, `"b":{"guid":"0xa`, 1): "not among its nodes",
	} {
		_, err := ReadFabric(strings.NewReader(text), "f")
		assert.ErrorContains(t, err, want)
	}
}

func TestPlan(t *testing.T) {
	want := []string{"leaf01/1 - node00001/1 4xHDR", "leaf01/35 - spine01/1 ", "leaf01/7 - gpu01 mlx5_0/1 4xEDR"}
	text := topologySample(t, "plan.csv")
	for _, text := range []string{
		text, strings.ReplaceAll(text, ",", ";"), strings.ReplaceAll(text, ",", "\t"), strings.ReplaceAll(text, ",", ", "),
		"Hall B\n\n" + strings.Replace(text, "from_port", "From Port", 1) + ",,,,,\n# spare\nNODE00001,1,leaf01,1,4x,hdr\n",
	} {
		f, err := ReadPlan(strings.NewReader(text), "f")
		require.NoError(t, err, text)
		assert.Equal(t, want, cablesOf(f))
	}
	for text, want := range map[string]string{
		"a,b\n":                        "f: no header line",
		text + "leaf01,1,node9,1\n":    `f:5: "leaf01/1" is planned for two cables`,
		text + "leaf01,x,node9,1\n":    "f:5: want a node and a port number",
		text + "leaf01,9,node9,1,5x\n": `f:5: width "5x"`,
		text + "\"leaf01,9\n":          "f:5: extraneous or missing",
	} {
		_, err := ReadPlan(strings.NewReader(text), "f")
		assert.ErrorContains(t, err, want)
	}
}

func TestSlurm(t *testing.T) {
	f := mustReadFabric(t, topologySample(t, "mixed.topo"))
	slurm := func(rails ...string) string {
		return written(t, func(w io.Writer, f *fabric.Fabric) error { return WriteSlurm(w, f, rails) }, f)
	}
	assert.Contains(t, slurm(), "\nSwitchName=leaf-a Nodes=store,tern01\n")
	assert.Contains(t, slurm(), "# Left out for want of a host name: 0x00000000000c0030 on MF0;leaf-a:MQM8700/U1/3\n")
	assert.Contains(t, slurm("mlx5_1"), "\nSwitchName=rack-2-top Nodes=tern01\n")
	assert.Contains(t, slurm("mlx5_1"), "# Left out for want of a chosen HCA on a switch: store\n")
	assert.NotContains(t, slurm(), "chosen HCA")
	assert.Equal(t, 1, strings.Count(slurm("mlx5_1", "mlx5_0", "mlx4_0"), "tern01"))
	assert.ErrorContains(t, WriteSlurm(io.Discard, f, []string{"mlx5_9"}), "mlx5_9")
	assert.Equal(t, "a,n[8-10],n12,x[007-008],x09y", hostlist([]string{"n10", "x008", "n12", "n9", "a", "x09y", "n8", "x007"}))
}

// Whatever is read can be written in every format, read back, and compared.
func FuzzReadFabric(f *testing.F) {
	for _, name := range topologySamples {
		f.Add(topologySample(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		read, err := ReadFabric(strings.NewReader(text), "f")
		if err != nil {
			return
		}
		written(t, WriteIBNetDiscover, read)
		written(t, WriteDot, read)
		_ = WriteSlurm(io.Discard, read, nil) // fails without hosts
		again := mustReadFabric(t, written(t, WriteSnapshot, read))
		assert.Len(t, again.Links(), len(read.Links()))
		_, _ = fabric.Diff(read, again) // fails on an ambiguous name
	})
}

func FuzzReadPlan(f *testing.F) {
	f.Add(topologySample(f, "plan.csv"))
	f.Fuzz(func(t *testing.T, text string) {
		if plan, err := ReadPlan(strings.NewReader(text), "f"); err == nil {
			for p := range plan.Ports {
				assert.Same(t, p, p.Peer.Peer)
			}
		}
	})
}
