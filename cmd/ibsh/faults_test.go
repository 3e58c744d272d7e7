package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var faultSeeds = flag.Int("fault-seeds", 1, "how many seeds TestScriptsUnderFaults tries")

// faultRuns is a run of each bundled script. SNAPSHOT stands for a file of the healthy fabric.
var faultRuns = []string{
	"creditloops", "diff SNAPSHOT", "doctor", "dump2psl --live", "dump2slvl --live", "errors", "find node00007", "health", "links",
	"metrics", "mirror --write -R 1 -L sniffer01 -y leaf01", "osmtest -f v", "port --write leaf03/2 --width 1x", "routes",
	"topo", "topo --via sa", "trace node00002 node00010",
}

// Faults of the transport leave the fabric as it is.
var transportFaults = []string{
	"drop=0.01", "drop=0.05", "drop=0.2", "delay=2ms", "reorder=0.3", "duplicate=0.3", "busy=0.3", "redirect=0.3",
	"truncate=0.02", "garble=0.02", "remove@N", "restart@N",
}

// After these, the answer for the fabric as it has become is right too.
var fabricFaults = []string{"cut=leaf03/35@N", "vanish=leaf03@N", "failover@N"}

// volatile matches what differs from run to run: times, traffic counts, and the fabric's name.
var volatile = regexp.MustCompile(`(?m)^# Topology file.*|demo\S*|\d+(\.\d+)? ?m?s\b|^\S*(bytes|pkts|seconds|wait)\S*(\{.*\})? \S+$`)

var linkDownedOnce = regexp.MustCompile(`(link_downed_total\{[^}]*\}) 1`)

type outcome struct {
	status int
	stdout string
}

func runOnSim(t *testing.T, spec, line string) (outcome, string) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	timeout := "--timeout=2s"
	if strings.Contains(spec, "seed=") {
		timeout = "--timeout=30ms"
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "ibsh", append([]string{"--sim=" + spec, timeout}, strings.Fields(line)...)...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	_ = cmd.Run() // the status tells
	require.NoError(t, ctx.Err(), "it hangs")
	require.NotContains(t, stderr.String(), "goroutine ", "it panics")
	return outcome{cmd.ProcessState.ExitCode(), strings.Join(strings.Fields(volatile.ReplaceAllString(stdout.String(), "")), " ")}, stderr.String()
}

// Under any fault, a script gives a right answer or says, by exit status 3, that it has none.
func TestScriptsUnderFaults(t *testing.T) {
	snapshot := filepath.Join(t.TempDir(), "healthy.json")
	require.NoError(t, exec.Command("sh", "-c", `ibsh --sim topo --json >"$0"`, snapshot).Run())
	scripts, err := filepath.Glob("../../scripts/*.star")
	require.NoError(t, err)
	for _, script := range scripts {
		assert.Contains(t, strings.Fields(strings.Join(faultRuns, " ")), strings.TrimSuffix(filepath.Base(script), ".star"))
	}
	inParallel(faultRuns, func(line string) {
		t.Run(line, func(t *testing.T) {
			line := strings.ReplaceAll(line, "SNAPSHOT", snapshot)
			healthy, stderr := runOnSim(t, "demo", line)
			require.Zero(t, healthy.status, stderr)
			for seed := 1; seed <= *faultSeeds; seed++ {
				for _, fault := range slices.Concat(transportFaults, fabricFaults) {
					spec := fmt.Sprintf("demo+%s+seed=%d", strings.Replace(fault, "@N", fmt.Sprint("@", 1+seed*seed*83%500), 1), seed)
					got, stderr := runOnSim(t, spec, line)
					// To doctor, a query that fails is a finding.
					if got == healthy || got.status == 3 || line == "doctor" && got.status == 1 {
						continue
					}
					want := healthy
					if slices.Contains(fabricFaults, fault) {
						// A link that goes down during the run shows in its counter, unlike one that always was down.
						got.stdout = linkDownedOnce.ReplaceAllString(got.stdout, "$1 0")
						if got == healthy || got.status == 1 && strings.Contains(got.stdout, ": link_downed 1") {
							continue
						}
						want, _ = runOnSim(t, "demo+"+strings.TrimSuffix(fault, "@N"), line)
					}
					assert.Equal(t, want, got, "--sim=%s\n%s", spec, stderr)
				}
			}
		})
	})
}

// inParallel overlaps runs that mostly wait, more of them than go test would.
func inParallel(items []string, do func(string)) {
	var all sync.WaitGroup
	slots := make(chan struct{}, 6)
	for _, item := range items {
		all.Go(func() {
			slots <- struct{}{}
			defer func() { <-slots }()
			do(item)
		})
	}
	all.Wait()
}
