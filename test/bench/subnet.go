//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

// A full subnet of 47,824 LIDs, and one of a tenth of that. The built-in fabric runs inside ibsh,
// so its time and memory are counted too.
func init() {
	for _, shape := range []string{"fattree3:26", "fattree3:56"} {
		lab := harness.Config{Backend: harness.Offline, Fabric: shape}
		ibsh := "ibsh --sim=" + shape + " "
		for _, c := range [][3]string{
			{"start", ibsh + "-c 'get_nodeinfo(1).num_ports'", `^(1)\n`},
			{"topo", ibsh + "topo | wc -l", `(\d{4,})`},
			{"save a snapshot", ibsh + "topo --json > snapshot.json; wc -c < snapshot.json", `(\d{6,})`},
			{"load a snapshot", `ibsh -c 'len(load_fabric("snapshot.json").links)'`, `(\d{4,})`},
			{"diff", ibsh + "diff snapshot.json", `(No differences)`},
			{"health", ibsh + "health", `(No findings)`},
			{"metrics", ibsh + "metrics | tail -n 9", `(ibsh_scan_complete 1)`},
		} {
			add(job{
				name: "Subnet: " + c[0], lab: lab, ibsh: shell(c[1]), answer: matches(c[2]),
				setup: []command{shell("[ -f snapshot.json ] || " + ibsh + "topo --json > snapshot.json")},
			})
		}
	}
}
