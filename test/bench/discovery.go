//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

func init() {
	add(job{
		name: "Discovery", lab: lab702, target: 4, answer: harness.TopologyLines,
		stock: words("ibnetdiscover"), best: words("ibnetdiscover -o 16"), ibsh: words("ibsh topo"),
	}, job{
		name: "Discovery, both with a window of 8", lab: lab702, target: 1.1, answer: harness.TopologyLines,
		stock: words("ibnetdiscover -o 8"), ibsh: words("ibsh topo"),
	}, job{
		name: "Discovery from the SA, against -o 16", lab: lab702, target: 8, answer: harness.TopologyLines,
		stock: words("ibnetdiscover -o 16"), ibsh: words("ibsh topo --via sa"),
	}, job{
		name: "Discovery", lab: harness.Config{Backend: harness.StockIBSim, Fabric: "fattree3:36", NoSM: true},
		target: 4, answer: harness.TopologyLines,
		stock: words("ibnetdiscover"), best: words("ibnetdiscover -o 16"), ibsh: words("ibsh topo"),
	})
}
