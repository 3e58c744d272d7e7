//go:build linux

package main

import (
	"regexp"
	"strings"
	"time"

	"github.com/ibsh/ibsh/test/harness"
)

// job is one race between a stock tool and ibsh. Each area's file passes its jobs to add.
type job struct {
	name  string
	lab   harness.Config
	files map[string]string // written to the lab's folder first
	setup []command         // run once, untimed

	stock command // at its defaults; nil if no stock tool does the job
	best  command // at its fastest setting, if that is another
	ibsh  command

	// answer reduces a command's output to what both sides must agree on. It may not be empty.
	answer     answer
	ibshAnswer answer // if ibsh's output needs another reduction
	status     int    // the highest exit status that counts as success

	input  string  // for an offline job, the file whose reading time is the floor
	target float64 // the ratio to reach against the stock tool's defaults, if any
	slow   bool    // it takes minutes, so it runs only under --slow
}

type (
	command []string
	answer  func(output string) []string
)

var jobs []job

func add(area ...job) { jobs = append(jobs, area...) }

// words is a command whose arguments hold no blanks.
func words(line string) command { return strings.Fields(line) }

// shell is a command line that fails if any part of a pipe does.
func shell(line string) command { return command{"bash", "-o", "pipefail", "-c", line} }

// matches is the answer that consists of each match's groups, in sorted order.
func matches(pattern string) answer {
	return func(output string) []string {
		var lines strings.Builder
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(output, -1) {
			lines.WriteString(strings.Join(match[1:], " ") + "\n")
		}
		return harness.SortedLines(lines.String())
	}
}

// lab702 is the usual lab: a fat tree of 702 nodes, 1 ms away.
var lab702 = harness.Config{Fabric: "fattree2:18,36,18", Latency: time.Millisecond}
