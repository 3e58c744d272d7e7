//go:build linux

package main

import "github.com/ibsh/ibsh/test/harness"

func init() {
	add(discovery(lab702), job{
		name: "Discovery, both with a window of 8", lab: lab702, target: 1.1, answer: harness.TopologyLines,
		stock: words("ibnetdiscover -o 8"), ibsh: words("ibsh topo"),
	}, job{
		name: "Discovery from the SA, against -o 16", lab: lab702, target: 8, answer: harness.TopologyLines,
		stock: words("ibnetdiscover -o 16"), ibsh: words("ibsh topo --via sa"),
	})
	for _, shape := range []string{"torus:6,6,6,3", "random:100,8,8,1", "fattree3:14"} {
		add(discovery(harness.Config{Fabric: shape, Latency: lab702.Latency}))
	}
	add(discovery(harness.Config{Backend: harness.StockIBSim, Fabric: "fattree3:36", NoSM: true}))
}

func discovery(lab harness.Config) job {
	return job{
		name: "Discovery", lab: lab, target: 4, answer: harness.TopologyLines,
		stock: words("ibnetdiscover"), best: words("ibnetdiscover -o 16"), ibsh: words("ibsh topo"),
	}
}
