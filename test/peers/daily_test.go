//go:build peers

package peers

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/test/harness"
)

type healthFinding struct{ Check, Where, Peer, Detail string }

func healthFindings(lab testLab, status int, argv ...string) []healthFinding {
	lab.t.Helper()
	r := lab.Run(append([]string{"ibsh", "--json", "health"}, argv...)...)
	require.Equal(lab.t, status, r.Status, "%s%s", r.Stdout, r.Stderr)
	var report struct{ Findings []healthFinding }
	require.NoError(lab.t, json.Unmarshal([]byte(r.Stdout), &report))
	for _, request := range r.Requests {
		require.NotEqual(lab.t, mad.MethodSet, request.Method)
	}
	return report.Findings
}

func TestHealthFindsTheLabsFaults(t *testing.T) {
	lab := startLab(t, harness.Config{Fabric: "fattree2:2,4,4"})
	lab.OK("ibsh", "topo", "--json", "-o", "good.json")
	topology := lab.OK("ibnetdiscover")
	id := func(name string) string { // as ibsim's console knows a switch
		return regexp.MustCompile(`("S-\w+")\s+# "` + name).FindStringSubmatch(topology)[1]
	}
	assert.Empty(t, healthFindings(lab, 0, "--baseline", "good.json"))

	lab.Console("PerformanceSet " + id("leaf02") + "[2] PortCounters.SymbolErrorCounter=7")
	assert.Equal(t, []healthFinding{{"errors", "leaf02/2", "node00006 mlx5_0/1", "leaf02/2: symbol_errors 7"}}, healthFindings(lab, 1))
	assert.Contains(t, lab.Run("ibqueryerrors").Stdout, "SymbolErrorCounter == 7", "reading must not clear")

	lab.Console("Unlink " + id("leaf03") + "[3]")
	assert.Equal(t, []healthFinding{{"links", "leaf03/3", "node00011 mlx5_0/1", "down; the baseline has it up"}},
		healthFindings(lab, 1, "--baseline", "good.json", "--only", "links,unreachable"))

	assert.Eventually(t, func() bool { // once OpenSM has swept
		return lab.Run("ibsh", "links", "--via", "sa", "--baseline", "good.json").Status == 1
	}, time.Minute, 100*time.Millisecond)

	lab.Console("Error " + id("leaf04") + " 100")
	found := healthFindings(lab, 3, "--baseline", "good.json", "--only", "unreachable")
	require.Len(t, found, 2)
	for i, spine := range []string{"spine01/4", "spine02/4"} {
		assert.Equal(t, spine, found[i].Where)
		assert.Contains(t, found[i].Peer, "leaf04/")
	}
}

func TestSAViewEqualsIBNetDiscover(t *testing.T) {
	for name, config := range map[string]harness.Config{"demo": {}, "LMC 2": {Fabric: "fattree3:4", LMC: 2}} {
		t.Run(name, func(t *testing.T) {
			lab := startLab(t, config)
			r := lab.Run("ibsh", "topo", "--via", "sa")
			require.Zero(t, r.Status, r.Stderr)
			assert.Equal(t, harness.TopologyLines(lab.OK("ibnetdiscover")), harness.TopologyLines(r.Stdout))
			assert.Len(t, r.Requests, 4)
			assert.Empty(t, healthFindings(lab, 0, "--via", "sa"))
		})
	}
}

func TestStockToolsFilesEqualTheFabric(t *testing.T) {
	lab := startLab(t, harness.Config{OpenSM: []string{"-D", "0x43"}})
	files := []string{"opensm-subnet.lst"}
	for _, flag := range []string{"--ports", "--full", "--grouping", "--show"} {
		require.NoError(t, os.WriteFile(lab.Path("saved"+flag), []byte(lab.OK("ibnetdiscover", flag)), 0o644))
		files = append(files, "saved"+flag)
	}
	require.Eventually(t, func() bool { return lab.Run("ibsh", "topo", "--from", files[0]).Status == 0 }, time.Minute, 100*time.Millisecond)
	for _, file := range files {
		assert.Equal(t, "No differences in 29 links.\n", lab.OK("ibsh", "diff", file), file)
		assert.Equal(t, "No differences in 29 links.\n", lab.OK("ibsh", "diff", files[0], file), file)
		assert.Contains(t, lab.OK("ibsh", "errors", "--from", file), "No findings", file)
	}
}

// oddSnapshot saves the demo fabric with descriptions that each format must keep as text.
func oddSnapshot(lab testLab) {
	snapshot := strings.NewReplacer(
		`"description":"node00002 mlx5_0"`, `"description":"=1 \"<b>\u001b[2J\n\\N&lt; w=0"`,
		`"description":"leaf02"`, `"description":"a\" lid 99999 \"}"`,
	).Replace(lab.OK("ibsh", "--sim", "topo", "--json"))
	require.NoError(lab.t, os.WriteFile(lab.Path("odd.json"), []byte(snapshot), 0o644))
}

func TestIBSimLoadsOurTopology(t *testing.T) {
	offline := startLab(t, harness.Config{Backend: harness.Offline})
	oddSnapshot(offline)
	file := filepath.Join(t.TempDir(), "odd.topo")
	offline.OK("ibsh", "topo", "--from", "odd.json", "-o", file)

	lab := startLab(t, harness.Config{Backend: harness.StockIBSim, Fabric: file, NoSM: true})
	seen := lab.OK("ibnetdiscover")
	assert.Contains(t, seen, `# "=1 '<b> [2J \N&lt; w=0"`)
	require.NoError(t, os.WriteFile(lab.Path("seen.topo"), []byte(seen), 0o644))
	assert.Contains(t, lab.OK("ibsh", "diff", offline.Path("odd.json"), "seen.topo"), "No differences in 29 links")
}

func TestGraphvizAndPrometheusAcceptOurOutput(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.Offline})
	oddSnapshot(lab)
	lab.OK("ibsh", "topo", "--from", "odd.json", "--format", "dot", "-o", "odd.dot")
	picture := lab.Run("dot", "-Tsvg", "odd.dot")
	require.Zero(t, picture.Status)
	assert.Empty(t, picture.Stderr)
	assert.Equal(t, 29, strings.Count(picture.Stdout, `class="edge"`))
	assert.Contains(t, picture.Stdout, `>=1 &quot;&lt;b&gt; [2J \N&amp;lt; w=0</text>`)

	for _, fabric := range []string{"odd.json", "faulty", "opa"} {
		lab.Run("ibsh", "--sim="+fabric, "metrics", "-o", fabric+".prom")
		assert.Contains(t, lab.OK("cat", fabric+".prom"), "\nibsh_port_xmit_bytes_total{")
		lab.OK("sh", "-c", `promtool check metrics < "$0"`, fabric+".prom")
	}
}
