//go:build peers

package peers

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

// osmtestResult is what "ibsh --json osmtest" prints.
type osmtestResult struct {
	Passed, Failed, Skipped int
	Checks                  []struct {
		Name, Outcome     string
		Departures, Notes []string
	}
}

func (l testLab) osmtest(args ...string) (result osmtestResult) {
	l.t.Helper()
	require.NoError(l.t, json.Unmarshal([]byte(l.OK(append([]string{"ibsh", "--json", "osmtest"}, args...)...)), &result))
	return result
}

func (r osmtestResult) departing() (names []string) {
	for _, check := range r.Checks {
		if len(check.Departures) > 0 {
			names = append(names, check.Name)
		}
	}
	return names
}

func (l testLab) readFile(name string) string {
	text, err := os.ReadFile(l.Path(name))
	require.NoError(l.t, err)
	return string(text)
}

func forEachLMC(t *testing.T, test func(t *testing.T, lab testLab)) {
	for lmc := range 2 {
		t.Run(fmt.Sprint("LMC ", lmc), func(t *testing.T) {
			t.Parallel()
			test(t, startLab(t, harness.Config{Fabric: "fattree2:2,4,2", LMC: lmc}))
		})
	}
}

func TestOsmtestInventoriesAreInterchangeable(t *testing.T) {
	forEachLMC(t, func(t *testing.T, lab testLab) {
		lab.OK("ibsh", "osmtest", "-f", "c", "-i", "ours.dat")
		assert.Contains(t, lab.OK("osmtest", "-f", "v", "-i", "ours.dat"), `TEST "Validate Inventory" PASS`)

		lab.OK("osmtest", "-f", "c", "-i", "stock.dat")
		lab.OK("osmtest", "-f", "c", "-d4", "-i", "stock-d4.dat")
		for _, file := range []string{"ours.dat", "stock.dat", "stock-d4.dat"} {
			assert.Greater(t, lab.osmtest("-f", "v", "-i", file).Passed, 30, file)
		}
		blocks := func(file string) []string {
			text := regexp.MustCompile(`#\n# .*\n#\n`).ReplaceAllString(lab.readFile(file), "")
			return slices.Sorted(strings.SplitSeq(text, "\n\n"))
		}
		assert.Equal(t, blocks("stock-d4.dat"), blocks("ours.dat"))
	})
}

// changeValue alters the value that ends an inventory's line.
func changeValue(t *testing.T, name, line string) string {
	switch name {
	case "node_desc":
		return line + "x"
	case "port_state":
		return "port_state ARMED"
	}
	line, _, _ = strings.Cut(line, " # (")
	at := strings.LastIndex(line, " ") + 1
	value, err := strconv.ParseUint(line[at:], 0, 64)
	require.NoError(t, err)
	return fmt.Sprintf("%s%#x", line[:at], value^1)
}

func TestOsmtestNamesAnyChangedValue(t *testing.T) {
	checks := map[string]string{
		"DEFINE_NODE": "records.node_table", "DEFINE_PORT": "records.port_table",
		"DEFINE_LINK": "records.link_table", "DEFINE_PATH": "paths.table",
	}
	forEachLMC(t, func(t *testing.T, lab testLab) {
		lab.OK("osmtest", "-f", "c", "-i", "stock.dat")
		lines := strings.Split(lab.readFile("stock.dat"), "\n")
		failure := func(changed []string, check string) string {
			require.NoError(t, os.WriteFile(lab.Path("changed.dat"), []byte(strings.Join(changed, "\n")), 0o600))
			r := lab.Run("ibsh", "osmtest", "-f", "v", "-i", "changed.dat", check)
			assert.Equal(t, 1, r.Status, r.Stdout+r.Stderr)
			return r.Stdout
		}
		values := 0
		for keyword, check := range checks {
			start := slices.Index(lines, keyword)
			end := start + slices.Index(lines[start:], "END")
			for i := start + 1; i < end; i++ {
				name := strings.Fields(strings.TrimPrefix(lines[i], "#"))[0]
				changed := slices.Clone(lines)
				changed[i] = changeValue(t, name, lines[i])
				assert.Regexp(t, ` `+name+`(: expected|=)`, failure(changed, check))
				values++
			}
			assert.Contains(t, failure(slices.Concat(lines[:start], lines[end+1:]), check), "unexpected", keyword)
			assert.Contains(t, failure(slices.Concat(lines[:end+1], lines[start:]), check), "missing", keyword)
		}
		assert.Equal(t, 66, values)
	})
}

// saState is the groups, members, services and subscriptions, as saquery shows them.
func (l testLab) saState() string {
	return l.OK("saquery", "--smkey", "1", "MCMR") + l.OK("saquery", "-g") + l.OK("saquery", "-S") + l.OK("saquery", "--smkey", "1", "IIR")
}

// addSAState gives the local port memberships, a service and a subscription that osmtest must leave alone.
func (l testLab) addSAState() {
	l.OK("ibsh", "--write", "-c", `
gid = local_port().gid
sa_set("MCMemberRecord", mgid = "ff12:401b:ffff::ffff:ffff", port_gid = gid, join_state = 1)
sa_set("MCMemberRecord", mgid = "ff12:a01c::7", port_gid = gid, join_state = 1, q_key = 7, p_key = 0xffff, sl = 0, flow_label = 0, tclass = 0)
sa_set("ServiceRecord", service_id = 7, service_gid = gid, service_p_key = 0xffff, service_name = "kept")
sa_set("InformInfo", subscribe = 1, is_generic = 1, lid_range_begin = 0xffff, type = 0xffff, trap_number = 64, qpn = 1, producer_type = 0xffffff)`)
}

func TestOsmtestPassesOnOpenSMAndLeavesNoTrace(t *testing.T) {
	forEachLMC(t, func(t *testing.T, lab testLab) {
		before := lab.saState()
		result := lab.osmtest("--write", "-M", "3")
		assert.Zero(t, result.Skipped)
		assert.Equal(t, before, lab.saState())

		departures := []string{
			"refusals.the_sas_own_records_cannot_be_set", "subscriptions.listed_until_ended",
			"services.p_key_defaults", "services.key_guards_the_name",
			"multicast.impossible_lifetime_is_refused", "multicast.creation_meets_its_limits",
			"tables.partitions", "qos.vl_arbitration", "qos.sl_to_vl",
		}
		if lab.LMC > 0 {
			departures = append(departures, "records.links_by_lid")
		}
		assert.ElementsMatch(t, departures, result.departing(), "docs/osmtest.md lists these")

		lab.addSAState()
		before = lab.saState()
		require.Contains(t, before, "kept")
		assert.Zero(t, lab.osmtest("--write").Skipped)
		assert.Equal(t, before, lab.saState())
	})
}

func TestOsmtestOnlyReadsWithoutWrite(t *testing.T) {
	lab := startLab(t, harness.Config{})
	for _, argv := range [][]string{{"ibsh", "osmtest", "-M", "3"}, {"ibsh", "--dry-run", "osmtest"}} {
		r := lab.Run(argv...)
		require.Zero(t, r.Status, r.Stdout+r.Stderr)
		assert.Contains(t, r.Stdout, "SKIP  services.lease_ends: it changes state: pass --write")
		require.NotEmpty(t, r.Requests)
		for _, request := range r.Requests {
			require.True(t, request.Method.IsRead(), "%+v", request)
		}
	}
}

func TestOsmtestUndoesAfterCtrlC(t *testing.T) {
	for _, flow := range []string{"s", "m", "e"} {
		t.Run(flow, func(t *testing.T) {
			t.Parallel()
			lab := startLab(t, harness.Config{Fabric: "fattree2:1,2,2", Latency: 200 * time.Millisecond})
			lab.addSAState()
			before := lab.saState()
			run := lab.Start("ibsh", "--write", "--timeout", "2s", "osmtest", "-f", flow)
			for tries := 0; lab.saState() == before; tries++ {
				require.Less(t, tries, 50, "osmtest changed nothing")
			}
			require.NoError(t, run.Signal(os.Interrupt))
			r := run.Wait()
			assert.Equal(t, 130, r.Status, r.Stdout+r.Stderr)
			assert.Equal(t, before, lab.saState())
		})
	}
}

func TestOsmtestPassesOnOtherOpenSMSettings(t *testing.T) {
	partitions := t.TempDir() + "/partitions.conf"
	require.NoError(t, os.WriteFile(partitions, []byte("Default=0x7fff,ipoib : ALL=limited, SELF=full;\n"), 0o600))
	fastGroup := t.TempDir() + "/fast.conf"
	require.NoError(t, os.WriteFile(fastGroup, []byte("Default=0x7fff,ipoib,mtu=5,rate=16 : ALL=full;\n"), 0o600))
	roots := t.TempDir() + "/roots"
	require.NoError(t, os.WriteFile(roots, []byte("0x200003\n0x200004\n"), 0o600))
	uneven, err := filepath.Abs("testdata/uneven.topo")
	require.NoError(t, err)
	for name, config := range map[string]harness.Config{
		"a group too fast to join":    {OpenSM: []string{"-P", fastGroup}},
		"a router, and two ports":     {Fabric: uneven, LMC: 1},
		"a spine with no route to it": {Fabric: uneven, Node: "h4", OpenSM: []string{"-R", "updn", "-a", roots}},
		"DFSSSP, whose SLs vary":      {Fabric: "torus:3,3,1,1", OpenSM: []string{"-R", "dfsssp,no_fallback", "-Q"}},
		"from a switch":               {Node: "leaf02"},
		"fat-tree routing":            {Fabric: "fattree2:2,4,2", OpenSM: []string{"-R", "ftree"}},
		"QoS":                         {OpenSM: []string{"-Q"}},
		"partitions, from the SM":     {OpenSM: []string{"-P", partitions}},
		"partitions, from a guest":    {OpenSM: []string{"-P", partitions}, SMNode: "node00005 mlx5_0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result := startLab(t, config).osmtest("--write")
			if name == "QoS" {
				assert.NotContains(t, result.departing(), "qos.vl_arbitration")
				assert.NotContains(t, result.departing(), "qos.sl_to_vl")
			}
		})
	}
}

func TestOsmtestNoticesALostHost(t *testing.T) {
	lab := startLab(t, harness.Config{})
	lab.OK("ibsh", "osmtest", "-f", "c", "-i", "before.dat")
	lab.Console(`Unlink "S-0002c90300a00030"[3]`) // leaf02, to node00007
	require.Eventually(t, func() bool { return !strings.Contains(lab.OK("saquery"), "node00007") }, time.Minute, 100*time.Millisecond)
	r := lab.Run("ibsh", "osmtest", "-f", "v", "-i", "before.dat")
	assert.Equal(t, 1, r.Status)
	assert.Contains(t, r.Stdout, "NodeRecord lid=0x0007: missing")
}

func TestOsmtestWritesStockQoSFile(t *testing.T) {
	lab := startLab(t, harness.Config{Fabric: "fattree2:1,2,2", OpenSM: []string{"-Q"}})
	lab.OK("osmtest", "-f", "c")
	lab.OK("osmtest", "-f", "q")
	lab.OK("ibsh", "osmtest", "-f", "q", "--qos-file", "ours.txt")
	blocks := func(file string) []string {
		return slices.Compact(slices.Sorted(strings.SplitSeq(lab.readFile(file), "\n\n")))
	}
	assert.Subset(t, blocks("ours.txt"), blocks("qos.txt"))
}

func TestOsmtestDoesNotPassOnCutTables(t *testing.T) {
	r := startLab(t, harness.Config{Backend: harness.StockIBSim}).Run("ibsh", "osmtest", "-f", "v")
	assert.Equal(t, 3, r.Status)
	assert.Regexp(t, `ERROR records.node_table: .*cut`, r.Stdout)
}
