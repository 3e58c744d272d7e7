//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

func init() {
	offline := harness.Config{Backend: harness.Offline, Fabric: "fattree3:28"}
	add(job{
		// iblinkinfo lists each cable from both ends, so the answer is each host's switch port.
		name: "All links", lab: lab702, target: 4,
		stock: words("iblinkinfo"), best: words("iblinkinfo -o 16"), ibsh: words("ibsh links"),
		answer:     matches(`(?m)^ +\d+ +(\d+)\[ *\] ==\(.*==> .*"(node\d+)`),
		ibshAnswer: matches(`(?m)^\S+/(\d+) +(node\d+) `),
	}, errorSweep("Error counters", "", 5), errorSweep("Error counters, topology from the SA", "--via sa", 15),
		errorSweep("Error counters, topology from a snapshot", "--from snapshot.json", 15), job{
			name: "Every health check", lab: lab702, ibsh: words("ibsh health"), answer: matches(`No findings: (\d+) switches`),
		}, job{
			name: "Load a topology file of 6,468 nodes", lab: offline, input: "fabric.topo",
			setup: []command{words("ibsh --sim=fattree3:28 topo -o fabric.topo")},
			ibsh:  command{"ibsh", "-c", `len(load_fabric("fabric.topo").links)`}, answer: harness.SortedLines,
		})
}

func errorSweep(name, flags string, target float64) job {
	// Gives ibsim's first switch an error to find, and waits until it shows.
	const setCounter = `echo "PerformanceSet \"S-$(ibswitches | sed -n '1s/.*: 0x\([0-9a-f]*\) .*/\1/p')\"[2] PortCounters.SymbolErrorCounter=7" > console; sleep 1`
	spoiled := lab702
	spoiled.Seed++ // jobs with equal labs share one
	return job{
		name: name, lab: spoiled, target: target, status: 1,
		setup: []command{shell(setCounter), shell("ibsh topo --json > snapshot.json")},
		stock: words("ibqueryerrors"), best: words("ibqueryerrors -o 16"), ibsh: words("ibsh errors " + flags),
		answer:     matches(`port (\d+): \[SymbolErrorCounter == (\d+)\]`),
		ibshAnswer: matches(`/(\d+): symbol_errors (\d+)`),
	}
}
