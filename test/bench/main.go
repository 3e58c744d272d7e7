//go:build linux

// Command bench races ibsh against the stock tools, and prints one table in Markdown.
// It fails if a command does, or if two sides give different answers. See docs/testing.md.
//
//	go run ./test/bench [--fabric FILE|SHAPE] [--time 2s] [PATTERN]
package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/spf13/pflag"

	"github.com/ibsh/ibsh/test/harness"
)

func main() {
	fabric := pflag.String("fabric", "", "run the jobs on this topology file or `shape` instead of their own")
	budget := pflag.Duration("time", 2*time.Second, "repeat each command for about this long, and take the median")
	slow := pflag.Bool("slow", false, "also run the jobs that take minutes")
	pflag.Parse()
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return j.slow && !*slow })
	if err := run(pflag.Arg(0), *fabric, *budget); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(pattern, fabric string, budget time.Duration) error {
	filter, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(jobs, func(j job) bool { return !filter.MatchString(j.name + " " + describe(j.lab)) })
	if len(chosen) == 0 {
		return fmt.Errorf("no job's name or fabric matches %q", pattern)
	}
	programs, err := harness.Build()
	if err != nil {
		return err
	}
	defer programs.Remove()

	table := tabwriter.NewWriter(os.Stdout, 0, 0, 1, ' ', 0)
	fmt.Fprint(table, markdownRow(headings), markdownRow(slices.Repeat([]string{"---"}, len(headings))))
	var labs labs
	var failures []error
	for _, j := range chosen {
		j.lab.Fabric = cmp.Or(fabric, j.lab.Fabric)
		fmt.Fprintf(os.Stderr, "%s (%s)\n", j.name, describe(j.lab))
		var o outcome
		lab, err := labs.get(j.lab)
		if err == nil {
			o, err = j.race(lab, budget)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", j.name, err))
			continue
		}
		fmt.Fprint(table, markdownRow(j.row(o)))
	}
	return errors.Join(append(failures, table.Flush(), labs.close())...)
}

// labs keeps one lab running, so that neighbouring jobs on the same fabric share it.
type labs struct{ running *harness.Lab }

func (l *labs) get(config harness.Config) (_ *harness.Lab, err error) {
	if l.running == nil || !reflect.DeepEqual(l.running.Config, config) {
		if err := l.close(); err != nil {
			return nil, err
		}
		l.running, err = harness.Start(config)
	}
	return l.running, err
}

func (l *labs) close() error {
	lab := l.running
	if l.running = nil; lab == nil {
		return nil
	}
	return lab.Close()
}
