//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

var nodeGUIDs = matches(`(?m)^Guid:\.+(0x\w+)$`)

func init() {
	add(job{
		name: "1,000 queries", lab: lab702, target: 20, answer: nodeGUIDs, ibshAnswer: harness.SortedLines,
		stock: shell(`for i in $(seq 0 999); do smpquery nodeinfo $((1 + i % 702)); done`),
		best:  shell(`for i in $(seq 0 999); do echo $((1 + i % 702)); done | xargs -n 1 -P 8 smpquery nodeinfo`),
		ibsh:  command{"ibsh", "-c", `for n in get_nodeinfo([1 + i % 702 for i in range(1000)]): printf("0x%016x\n", n.node_guid)`},
	}, coldQuery(harness.StockIBSim), coldQuery(harness.Device), job{
		name: "Start and exit", lab: harness.Config{Backend: harness.Offline},
		ibsh: words("ibsh -c 1"), answer: harness.SortedLines,
	})
}

func coldQuery(backend harness.Backend) job {
	return job{
		name: "One query from a cold start", lab: harness.Config{Backend: backend}, answer: nodeGUIDs, ibshAnswer: harness.SortedLines,
		stock: words("smpquery -D nodeinfo 0,1"),
		ibsh:  command{"ibsh", "-c", `printf("0x%016x\n", get_nodeinfo("0,1").node_guid)`},
	}
}
