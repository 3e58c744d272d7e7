package dumpfile

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/routing"
)

func routeFile(t testing.TB, path ...string) string {
	text, err := os.ReadFile(filepath.Join("testdata/routes", filepath.Join(path...)))
	require.NoError(t, err)
	return string(text)
}

// routeSet is the texts of a set of files; an empty one is left out.
type routeSet struct {
	lst, lfts, mfts, slvl string
	paths                 []string
}

func dumpsOf(t testing.TB, name string) routeSet {
	return routeSet{
		lst: routeFile(t, name, "opensm-subnet.lst"), lfts: routeFile(t, name, "opensm.fdbs"),
		slvl: routeFile(t, name, "opensm-sl2vl.dump"), paths: []string{routeFile(t, name, "opensm-path-records.dump")},
	}
}

func (s routeSet) check(scope routing.Scope) (v *routing.Verdict, err error) {
	var t routing.Tables
	if t.Fabric, err = ReadFabric(strings.NewReader(s.lst), "lst"); err != nil {
		return nil, err
	}
	if t.LFTs, err = ReadLFTs(strings.NewReader(s.lfts), "lfts"); err != nil {
		return nil, err
	}
	if t.MFTs, err = ReadMFTs(strings.NewReader(s.mfts), "mfts"); err != nil {
		return nil, err
	}
	if s.slvl != "" {
		if t.VLMaps, err = ReadVLMaps(strings.NewReader(s.slvl), "slvl"); err != nil {
			return nil, err
		}
	}
	if s.paths != nil {
		reader := NewPathSLReader(t.Fabric)
		for _, text := range s.paths {
			if err := reader.Read(strings.NewReader(text), "paths"); err != nil {
				return nil, err
			}
		}
		if t.PathSLs, err = reader.PathSLs(); err != nil {
			return nil, err
		}
	}
	return t.CreditLoops(context.Background(), scope)
}

// verdict is "loop", "none", or what is wrong with the input.
func (s routeSet) verdict(scope routing.Scope) string {
	switch v, err := s.check(scope); {
	case err != nil:
		return err.Error()
	case v.Missing != nil:
		return strings.Join(v.Missing, "\n")
	case v.Broken != nil:
		return v.Broken[0].Fault.String()
	case v.Loop != nil:
		return "loop"
	}
	return "none"
}

func toPSL(files ...string) (string, error) {
	var out strings.Builder
	c := NewPSLConverter(&out)
	for _, text := range files {
		if err := c.Read(strings.NewReader(text), "input"); err != nil {
			return "", err
		}
	}
	err := c.Close()
	return out.String(), err
}

func TestRouteCases(t *testing.T) {
	rows := strings.Split(strings.TrimSpace(routeFile(t, "verdicts.tsv")), "\n")[1:]
	require.Len(t, rows, 7)
	for _, row := range rows {
		cells := strings.Split(row, "\t")
		name, want := cells[0], cells[3:6]
		t.Run(name, func(t *testing.T) {
			dumps := dumpsOf(t, name)
			converted := routeSet{
				lst: dumps.lst, lfts: routeFile(t, name, "opensm-lfts.dump"),
				slvl: routeFile(t, name, "expected.slvl"), paths: []string{routeFile(t, name, "expected.psl")},
			}
			psl, err := toPSL(dumps.lst + dumps.paths[0])
			require.NoError(t, err)
			assert.Equal(t, converted.paths[0], psl)
			var slvl strings.Builder
			require.NoError(t, ScanSLVL(strings.NewReader(dumps.slvl), "sl2vl", NewSLVLWriter(&slvl)))
			assert.Equal(t, converted.slvl, slvl.String())

			for _, s := range []routeSet{dumps, converted} {
				assert.Equal(t, want, []string{
					routeSet{lst: s.lst, lfts: s.lfts}.verdict(routing.Scope{}),
					s.verdict(routing.Scope{}),
					s.verdict(routing.Scope{SwitchPaths: true}),
				})
			}
		})
	}
}

func TestMulticastCases(t *testing.T) {
	for file, want := range map[string]string{"tree": "none", "tree-across-unicast": "loop", "ring": "loop"} {
		s := dumpsOf(t, "ring-updn")
		s.mfts = routeFile(t, "multicast", file+".mcfdbs")
		assert.Equal(t, want, s.verdict(routing.Scope{Multicast: true}), file)
		assert.Equal(t, "none", s.verdict(routing.Scope{}), file)
	}
}

// Each file is cut at every line and within lines. Only a cut that loses nothing of the last row that counts may pass.
func TestCutRouteFilesGiveNoVerdict(t *testing.T) {
	file := func(name string) string { return routeFile(t, "ring-updn", name) }
	for _, c := range []struct {
		name, text string
		put        func(s *routeSet, text string)
		spare      int // bytes at the end that tell nothing
	}{
		{"lst", file("opensm-subnet.lst"), func(s *routeSet, text string) { s.lst = text }, len("ACT SPD=50\n")},
		{"fdbs", file("opensm.fdbs"), func(s *routeSet, text string) { s.lfts = text }, 1},
		{"lfts", file("opensm-lfts.dump"), func(s *routeSet, text string) { s.lfts = text }, 1},
		{"mcfdbs", routeFile(t, "multicast/tree.mcfdbs"), func(s *routeSet, text string) { s.mfts = text }, 0},
		{"paths", file("opensm-path-records.dump"), func(s *routeSet, text string) { s.paths = []string{text} }, 2 * 26},
		{"psl", file("expected.psl"), func(s *routeSet, text string) { s.paths = []string{text} }, 25},
		{"sl2vl", file("opensm-sl2vl.dump"), func(s *routeSet, text string) { s.slvl = text }, strings.Count(file("opensm-sl2vl.dump"), "Channel") * 330},
		{"slvl", file("expected.slvl"), func(s *routeSet, text string) { s.slvl = text }, 6 * 63}, // rows for ports without a cable
	} {
		s := dumpsOf(t, "ring-updn")
		for end := 2; end < len(c.text)-c.spare; end++ {
			if c.text[end-1] == '\n' || end%23 == 0 || c.name == "mcfdbs" {
				c.put(&s, c.text[:end])
				v, err := s.check(routing.Scope{SwitchPaths: true, Multicast: true})
				require.True(t, err != nil || v.Missing != nil, "%s cut to %d of %d bytes passes as whole", c.name, end, len(c.text))
			}
		}
	}
}

func TestRouteFilesOfDifferentFabricsGiveNoVerdict(t *testing.T) {
	fabrics := []string{"ring-updn", "fattree-ftree", "fattree-lmc1", "torus-2qos"}
	for _, a := range fabrics {
		for _, b := range fabrics {
			v, err := routeSet{lst: dumpsOf(t, a).lst, lfts: dumpsOf(t, b).lfts}.check(routing.Scope{})
			require.NoError(t, err)
			assert.Equal(t, a != b, v.Missing != nil, "topology of %s, tables of %s", a, b)
		}
	}
	s := dumpsOf(t, "ring-updn")
	s.paths = dumpsOf(t, "fattree-ftree").paths
	assert.Contains(t, s.verdict(routing.Scope{}), "is not in the topology")
}

func TestLMCIsTakenFromTheTables(t *testing.T) {
	v, err := dumpsOf(t, "fattree-lmc1").check(routing.Scope{})
	require.NoError(t, err)
	assert.Equal(t, 16*15*2, v.Routes)
}

// compactPair rewrites a full path dump as the two files that stand for it under torus-2QoS.
func compactPair(t *testing.T, s routeSet) (sw2sw, peers string) {
	f, err := ReadFabric(strings.NewReader(s.lst), "lst")
	require.NoError(t, err)
	fromSwitch := false
	for line := range strings.Lines(s.paths[0]) {
		var lid uint32
		if _, err := fmt.Sscanf(line, "0x%X", &lid); err != nil && strings.Contains(line, "base LID") {
			fromSwitch = strings.HasPrefix(line, "Switch")
		}
		if fromSwitch && (lid == 0 || f.PortWithLID(lid).Node.IsSwitch()) {
			sw2sw += line
		}
	}
	for p := range f.Ports {
		if !p.Node.IsSwitch() {
			peers += fmt.Sprintf("Channel Adapter 0x%016x, base LID %d, LMC 0, %q, port 1\n# LID  : MTU : RATE\n0x%04X : 4   : 17  \n\n",
				p.GUID, p.LID, p.Node.Description, p.Peer.EndPort().LID)
		}
	}
	return sw2sw, peers
}

func TestCompactPairStandsForTheFullDump(t *testing.T) {
	s := dumpsOf(t, "torus-2qos")
	sw2sw, peers := compactPair(t, s)
	want := slices.Sorted(strings.Lines(routeFile(t, "torus-2qos/expected.psl")))
	for _, s.paths = range [][]string{{sw2sw, peers}, {peers, sw2sw}} {
		psl, err := toPSL(s.lst, s.paths[0], s.paths[1])
		require.NoError(t, err)
		assert.Equal(t, want, slices.Sorted(strings.Lines(psl)))
		assert.Equal(t, "none", s.verdict(routing.Scope{SwitchPaths: true}))
	}
	s.paths = []string{peers}
	assert.Contains(t, s.verdict(routing.Scope{}), "needs the whole of opensm-sw2sw-path-records.dump")
	s.paths = []string{sw2sw}
	assert.Contains(t, s.verdict(routing.Scope{}), "no SL for 600 routes")
}

func TestUnreachablePathGivesNoLineAndNoGap(t *testing.T) {
	s := dumpsOf(t, "ring-updn")
	s.paths[0] = regexp.MustCompile(`(?m)^0x0001 :.*`).ReplaceAllString(s.paths[0], "0x0001 : UNREACHABLE")
	psl, err := toPSL(s.lst, s.paths[0])
	require.NoError(t, err)
	assert.Equal(t, 12*11, strings.Count(psl, "\n"))
	v, err := s.check(routing.Scope{})
	require.NoError(t, err)
	assert.Empty(t, v.Missing)
	assert.Equal(t, 5, v.NoPath)
}

func TestHighSLsAndASwitchThatRunsTheSM(t *testing.T) {
	s := dumpsOf(t, "ring-updn")
	lst := strings.ReplaceAll(s.lst, "{ SW ", "{ SW-SM ")
	psl, err := toPSL(lst, "Switch 0x0002c90300a00000, base LID 2, \"a\", port 0\n0x0001 : 15 : 4   : 17  \n0xBFFF:10:4:17\n", s.paths[0])
	require.NoError(t, err)
	assert.Equal(t, "0x0002c90300a00000 1 15\n0x0002c90300a00000 49151 10\n"+routeFile(t, "ring-updn/expected.psl"), psl)
}

func TestConverterRefusesADamagedDump(t *testing.T) {
	s := dumpsOf(t, "ring-updn")
	_, err := toPSL(s.lst, strings.Replace(s.paths[0], "\nChannel", "\n\x1b[1mChannel", 1))
	assert.ErrorContains(t, err, "a path without a source's heading")
	_, err = toPSL(s.lst, s.paths[0][:strings.LastIndex(s.paths[0], "0x0005")])
	assert.ErrorContains(t, err, "input: the last source has 4 paths and the others 12")
	_, err = toPSL(s.lst, s.paths[0][:strings.LastIndex(s.paths[0], "Channel")])
	assert.ErrorContains(t, err, "input: no paths from 1 of the ports in opensm-subnet.lst, such as node00006 mlx5_0/1")
	_, afterFirstSwitch, _ := strings.Cut(s.paths[0], "\n\n")
	_, err = toPSL(s.lst, afterFirstSwitch)
	assert.ErrorContains(t, err, "such as sw-0-0-0/0")
	_, err = toPSL(s.lst, strings.Replace(s.paths[0], "base LID 2,", "base LID 3,", 1))
	assert.ErrorContains(t, err, "input:1: sw-0-0-0/0 has LID 3 here and LID 2 in the topology")
}

func TestSLsWithoutTheirVLsDecideOnlyIfOneVLWouldDo(t *testing.T) {
	for name, want := range map[string]string{"ring-updn": "none", "ring-minhop": "loop", "ring-lash": "no SL-to-VL tables"} {
		s := dumpsOf(t, name)
		s.slvl = ""
		assert.Contains(t, s.verdict(routing.Scope{}), want, name)
	}
}

func TestSavedRouteFilesReadAlike(t *testing.T) {
	want, err := dumpsOf(t, "ring-lash").check(routing.Scope{})
	require.NoError(t, err)
	for name, change := range map[string]func(string) string{
		"Windows":     func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"terminal":    func(s string) string { return "2 jobs running\n[root@sm ~]# cat file\n" + s + "[root@sm ~]# " },
		"upper case":  strings.ToUpper,
		"squeezed":    func(s string) string { return regexp.MustCompile(` +`).ReplaceAllString(s, " ") },
		"spread":      func(s string) string { return strings.ReplaceAll(s, "\n", "\n\n  ") },
		"no line end": func(s string) string { return strings.TrimRight(s, "\n") },
	} {
		s := dumpsOf(t, "ring-lash")
		got, err := routeSet{lst: s.lst, lfts: change(s.lfts), slvl: change(s.slvl), paths: []string{change(s.paths[0])}}.check(routing.Scope{})
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

func TestReadLFTs(t *testing.T) {
	const heading = "Unicast lids [0x0-0x3] of switch DR path slid 0; dlid 0; 0,1 guid 0x0000000000000001 (guid # 7):\n"
	tables, err := ReadLFTs(strings.NewReader(heading+"0x0002 036 : (Switch portguid 0x1: 'a')\n1 valid lids dumped \n"), "f")
	require.NoError(t, err)
	assert.Equal(t, map[uint64]routing.LFT{1: {255, 255, 36, 255}}, tables)

	tables, err = ReadLFTs(strings.NewReader("osm_ucast_mgr_dump_ucast_routes: Switch 0x2\n0x0001 : 007  : HOPS UNKNOWN\n0x0002 : UNREACHABLE\n"), "f")
	require.NoError(t, err)
	assert.Equal(t, map[uint64]routing.LFT{2: {255, 7, 255}}, tables)

	tables, err = ReadLFTs(strings.NewReader(strings.Replace(heading, "0x3]", "0x40]", 1)+"0 valid lids dumped\n"), "f")
	require.NoError(t, err)
	assert.Len(t, tables[1], 64, "dump_fts never read LID 64, so it is unknown and not unrouted")

	for text, want := range map[string]string{
		"":             "f: the file is empty",
		"hello\n":      "f: no forwarding tables",
		"0x0001 001\n": "f:1: a route without a switch's heading",
		heading + "\x1b[1m0x0001 001\n0x0002 001\n": "f:3: the row for a LID before 2 is missing",
		heading + "0x0001 256\n":                    "f:2: bad row",
		heading + "0xc000 001\n":                    "f:2: bad row",
		heading + "0x0002 001\n0x0001 001\n":        "f:3: LID 1 is out of order",
		heading + "3 valid lids dumped\n":           "f:2: the table of switch 0x0000000000000001 has 0 rows",
		heading + "3 lids dumped\n" + heading:       "f:3: a second table",
		strings.Replace(heading, "[0x0", "[0x2", 1): "f:1: the table begins at LID 2",
	} {
		_, err := ReadLFTs(strings.NewReader(text), "f")
		assert.ErrorContains(t, err, want)
	}
}

func FuzzRouteFiles(f *testing.F) {
	whole := dumpsOf(f, "ring-updn")
	for _, name := range []string{"opensm.fdbs", "opensm-lfts.dump", "opensm-sl2vl.dump", "opensm-path-records.dump", "expected.psl", "expected.slvl"} {
		f.Add(routeFile(f, "ring-updn", name))
	}
	f.Add(routeFile(f, "multicast/ring.mcfdbs"))
	f.Add("Channel Adapter 0xb8cef60300100001, base LID 1, LMC 1, \"a\", port 1\n0x0002 : 4 : 17\nSwitch 0x0002c90300a00000, base LID 2, \"b\"\n")
	f.Fuzz(func(_ *testing.T, text string) {
		for _, s := range []routeSet{
			{lst: whole.lst, lfts: text},
			{lst: whole.lst, lfts: whole.lfts, mfts: text},
			{lst: whole.lst, lfts: whole.lfts, paths: []string{text}},
			{lst: whole.lst, lfts: whole.lfts, paths: whole.paths, slvl: text},
		} {
			s.verdict(routing.Scope{SwitchPaths: true, Multicast: true})
		}
		_, _ = toPSL(whole.lst, text)
		_ = ScanSLVL(strings.NewReader(text), "f", NewSLVLWriter(io.Discard))
	})
}

// The short cut must take nothing that the general way would read otherwise.
func FuzzPlainRow(f *testing.F) {
	for _, line := range []string{"0x00aF : 036  : 02   : yes", "0x0002 : 0  : 3   : 3", "0xBFFF : 15 : 3   : 3", "0x0002 : 0001  : 3"} {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		if lid, n, ok := plainRow(line); ok {
			r := row{line: line}
			require.EqualValues(t, r.hex(routing.MaxUnicastLID), lid)
			r.colon()
			require.EqualValues(t, r.decimal(999), n)
			r.colon()
			require.False(t, r.failed)
		}
	})
}
