//go:build linux

package main

import (
	"time"

	"github.com/ibsh/ibsh/test/harness"
)

func init() {
	lab76 := harness.Config{Fabric: "fattree2:4,8,8", Latency: time.Millisecond}
	stockPassed := matches(`TEST "[^"]*" (PASS)`)
	ibshPassed := func(output string) []string {
		if len(matches(`(?m)^[1-9]\d* passed, (0) failed, 0 skipped`)(output)) == 0 {
			return nil
		}
		return []string{"PASS"}
	}
	add(job{
		name: "osmtest -f v", lab: lab76, target: 15, answer: stockPassed, ibshAnswer: ibshPassed,
		setup: []command{words("osmtest -f c -i osmtest.dat")},
		stock: words("osmtest -f v -i osmtest.dat"),
		ibsh:  words("ibsh --write osmtest -f v -i osmtest.dat"), // stock osmtest subscribes too
	})
	for _, mode := range []string{"1", "4"} {
		add(job{
			name: "osmtest stress " + mode + ", 100,000 queries", lab: lab76, target: 5, answer: stockPassed, ibshAnswer: ibshPassed,
			stock: words("osmtest -f f -s" + mode),
			ibsh:  words("ibsh osmtest -f f -s" + mode),
		})
	}
}
