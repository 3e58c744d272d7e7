//go:build peers

package peers

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/test/harness"
)

func routeCase(t *testing.T, path ...string) string {
	abs, err := filepath.Abs(filepath.Join("../../internal/dumpfile/testdata/routes", filepath.Join(path...)))
	require.NoError(t, err)
	return abs
}

// ibdmchkVerdict reads the text, unbuffered, since Debian's ibdmchk crashes after its verdict.
func ibdmchkVerdict(lab testLab, args ...string) string {
	switch out := lab.Run(slices.Concat([]string{"stdbuf", "-oL", "ibdmchk"}, args)...).Stdout; {
	case strings.Contains(out, "-I- no credit loops found"):
		return "none"
	case strings.Contains(out, "Found credit loop"), strings.Contains(out, "Found a loop on MLID"):
		return "loop"
	default:
		return out
	}
}

func ibshVerdict(lab testLab, args ...string) string {
	switch r := lab.Run(slices.Concat([]string{"ibsh", "creditloops"}, args)...); {
	case r.Status == 0 && strings.HasPrefix(r.Stdout, "No credit loops.\n"):
		return "none"
	case r.Status == 1 && strings.HasPrefix(r.Stdout, "Credit loop of"):
		return "loop"
	default:
		return r.Stdout + r.Stderr
	}
}

func TestIbdmchkAgreesOnOurFiles(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.Offline})
	for _, name := range []string{"ring-minhop", "ring-updn", "ring-lash", "torus-dfsssp", "torus-2qos", "fattree-ftree"} {
		file := func(file string) string { return routeCase(t, name, file) }
		lab.OK("ibsh", "dump2psl", file("opensm-subnet.lst"), file("opensm-path-records.dump"), "-o", "psl")
		lab.OK("ibsh", "dump2slvl", file("opensm-sl2vl.dump"), "-o", "slvl")
		files := []string{"-s", file("opensm-subnet.lst"), "-f", file("opensm.fdbs"), "-m", file("opensm.mcfdbs")}
		for _, flags := range []string{"", "-c psl -d slvl", "-c psl -d slvl -a"} {
			if name == "fattree-ftree" && strings.HasSuffix(flags, "-a") {
				continue // ibdmchk stops at the missing routes between spines
			}
			args := slices.Concat(files, strings.Fields(flags))
			assert.Equal(t, ibdmchkVerdict(lab, args...), ibshVerdict(lab, args...), "%s %s", name, flags)
		}
	}
}

func TestIbdmchkAgreesOnMulticast(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.Offline})
	for name, want := range map[string]string{"tree": "none", "tree-across-unicast": "loop", "ring": "loop"} {
		args := []string{
			"-M", "-s", routeCase(t, "ring-updn/opensm-subnet.lst"), "-f", routeCase(t, "ring-updn/opensm.fdbs"),
			"-m", routeCase(t, "multicast", name+".mcfdbs"),
		}
		assert.Equal(t, want, ibdmchkVerdict(lab, args...), name)
		assert.Equal(t, want, ibshVerdict(lab, args...), name)
	}
}

func TestHopsAndBalanceAreIbdmchks(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.Offline})
	for _, name := range []string{"ring-updn", "torus-2qos", "fattree-ftree"} {
		theirs := lab.Run("stdbuf", "-oL", "ibdmchk", "-s", routeCase(t, name, "opensm-subnet.lst"),
			"-f", routeCase(t, name, "opensm.fdbs"), "-m", routeCase(t, name, "opensm.mcfdbs")).Stdout
		histogram := func(heading string) []string {
			return harness.SortedLines(regexp.MustCompile(heading + `\n([ \d\n]+)`).FindStringSubmatch(theirs)[1])
		}
		require.NoError(t, os.WriteFile(lab.Path("histograms.star"), []byte(routeHistograms), 0o644))
		hops, balance, _ := strings.Cut(lab.OK("ibsh", "histograms.star", routeCase(t, name)), "\n\n")
		assert.Equal(t, histogram(`algorithm\.\n\nHOPS NUM-CA-CA-PAIRS`), harness.SortedLines(hops), name)
		assert.Equal(t, histogram(`NUM-DLIDS NUM-SWITCH-PORTS`), harness.SortedLines(balance), name)
	}
}

const routeHistograms = `
load("stdlib/routes.star", "routes_from_files")

def main(folder = arg(file = "dir")):
    survey = survey_routes(routes_from_files(folder))
    for links, routes in enumerate(survey.hops):
        if routes:
            print(links, routes)
    print()
    lids = [link.lids for link in survey.loads if link.lids]
    for n in {n: True for n in lids}:
        print(n, len([m for m in lids if m == n]))
`

func TestCreditLoopsLive(t *testing.T) {
	torusConfig := filepath.Join(t.TempDir(), "torus.conf")
	require.NoError(t, os.WriteFile(torusConfig, []byte(
		"torus 5 5 1\nxp_link 0x0002c90300a00000 0x0002c90300a00050\nyp_link 0x0002c90300a00000 0x0002c90300a00010\n"), 0o644))
	for _, c := range []struct{ engine, fabric, want string }{
		{"minhop", "ring-minhop", "loop"},
		{"lash", "ring-minhop", "none"},
		{"minhop", "torus-2qos", "loop"},
		{"torus-2QoS", "torus-2qos", "none"},
		{"dfsssp", "torus-2qos", "none"},
	} {
		t.Run(c.engine+" "+c.fabric, func(t *testing.T) {
			lab := startLab(t, harness.Config{
				Fabric: routeCase(t, c.fabric, "fabric.topo"),
				OpenSM: []string{"-R", c.engine + ",no_fallback", "-Q", "-D", "0x43", "--torus_config", torusConfig},
			})
			assert.Equal(t, c.want, ibshVerdict(lab))
			assert.Equal(t, c.want, ibshVerdict(lab, "-M"))

			psl := lab.Run("ibsh", "dump2psl", "--live", "-o", "psl")
			require.Zero(t, psl.Status, psl.Stderr)
			for _, r := range psl.Requests {
				if r.Class == mad.ClassSA {
					require.LessOrEqual(t, r.InFlight, 2, "queries at the SA at once")
				}
			}
			assert.Equal(t, harness.SortedLines(lab.OK("ibsh", "dump2slvl", "opensm-sl2vl.dump")),
				harness.SortedLines(lab.OK("ibsh", "dump2slvl", "--live")))
			lab.OK("ibsh", "dump2slvl", "--live", "-o", "slvl")
			files := strings.Fields("-s opensm-subnet.lst -f opensm.fdbs -m opensm.mcfdbs")
			assert.Equal(t, "loop", ibdmchkVerdict(lab, files...), "only the SLs may make the difference")
			assert.Equal(t, c.want, ibdmchkVerdict(lab, append(files, "-c", "psl", "-d", "slvl")...))
		})
	}
}

func TestCounterSweepUsesTheSLsOfIbqueryerrors(t *testing.T) {
	lab := startLab(t, harness.Config{Fabric: "ring:7,8", OpenSM: []string{"-R", "lash,no_fallback", "-Q"}})
	raisedSLs := func(r harness.Result) map[string]uint8 {
		sls := map[string]uint8{}
		for _, request := range r.Requests {
			if request.Class == mad.ClassPerf && request.SL != 0 {
				sls[request.To] = request.SL
			}
		}
		return sls
	}
	theirs := raisedSLs(lab.Run("ibqueryerrors"))
	require.NotEmpty(t, theirs)
	assert.Equal(t, theirs, raisedSLs(lab.Run("ibsh", "errors", "--interval", "0")))
}

// LASH needs two VLs on a ring, so with one its second SL has none.
func TestCreditLoopsWithTooFewVLs(t *testing.T) {
	config := filepath.Join(t.TempDir(), "opensm.conf")
	require.NoError(t, os.WriteFile(config, []byte("max_op_vls 1\n"), 0o644))
	lab := startLab(t, harness.Config{Fabric: routeCase(t, "ring-lash", "fabric.topo"), OpenSM: []string{"-R", "lash", "-F", config}})
	assert.Contains(t, ibshVerdict(lab), "\nSL without a VL ")
}

func TestRoutesPrintsWhatDumpFtsDoes(t *testing.T) {
	lab := startLab(t, harness.Config{Fabric: "fattree2:3,6,5", LMC: 1})
	theirs := lab.OK("dump_fts", "-n")
	assert.Equal(t, harness.ForwardingTables(theirs), harness.ForwardingTables(lab.OK("ibsh", "routes")))

	lid := regexp.MustCompile(`lid (\d+) lmc`).FindStringSubmatch(lab.OK("ibswitches"))[1]
	assert.Equal(t, lab.OK("ibroute", "-n", lid), lab.OK("ibsh", "routes", lid))

	lab.OK("sh", "-c", "ibnetdiscover > topo && dump_fts > fts")
	assert.Equal(t, lab.OK("ibsh", "routes", "--balance"), lab.OK("ibsh", "routes", "--balance", "-s", "topo", "-f", "fts"))
	assert.Equal(t, "none", ibshVerdict(lab, "-s", "topo", "-f", "fts"))
}

func TestTraceTakesTheHopsOfIbtracert(t *testing.T) {
	lab := startLab(t, harness.Config{Fabric: "torus:3,3,1,1"})
	hops := func(pattern, text string) (ports []string) {
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			ports = append(ports, match[1]+" to "+match[2])
		}
		return ports
	}
	for _, ends := range [][2]string{{"1", "18"}, {"18", "2"}, {"7", "12"}, {"3", "16"}, {"15", "4"}} {
		want := hops(`(?m)^\[(\d+)\] -> .*\}\[(\d+)\]`, lab.OK("ibtracert", ends[0], ends[1]))
		require.NotEmpty(t, want)
		assert.Equal(t, want, hops(`(?m)^\d+ .*?/(\d+) .*?/(\d+) `, lab.OK("ibsh", "trace", ends[0], ends[1])), ends)
	}
}
