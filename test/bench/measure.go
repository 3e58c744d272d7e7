//go:build linux

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/test/harness"
	"github.com/ibsh/ibsh/test/lab/traffic"
	"github.com/ibsh/ibsh/umad"
)

const maxRuns = 200

// measurement is one command's result, with the median time in place of the first run's.
type measurement struct {
	harness.Result
	peakKB int
}

// outcome is one row of the table. A side that the job lacks is nil.
type outcome struct {
	stock, best, ibsh *measurement
	floor             time.Duration
}

// race runs a job's commands, each for about the time given, and checks that they agree.
func (j *job) race(lab *harness.Lab, budget time.Duration) (o outcome, err error) {
	if err := j.prepare(lab); err != nil {
		return o, err
	}
	var failures [3]error
	o.stock, failures[0] = j.measure(lab, j.stock, budget)
	o.best, failures[1] = j.measure(lab, j.best, budget)
	o.ibsh, failures[2] = j.measure(lab, j.ibsh, budget)
	if err := errors.Join(failures[:]...); err != nil {
		return o, err
	}
	if err := j.compare(o); err != nil {
		return o, err
	}
	if j.input != "" {
		o.floor, err = readingTime(lab.Path(j.input))
	} else {
		o.floor = wireTime(o.ibsh.Requests, lab.Latency)
	}
	return o, err
}

func (j *job) prepare(lab *harness.Lab) error {
	for name, text := range j.files {
		if err := os.WriteFile(lab.Path(name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	for _, c := range j.setup {
		if _, err := j.run(lab, c); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) run(lab *harness.Lab, c command) (harness.Result, error) {
	r, err := lab.Run(c...)
	if err == nil && (r.Status < 0 || r.Status > j.status) {
		err = fmt.Errorf("%q ended with status %d\n%.2000s", c, r.Status, r.Stderr)
	}
	return r, err
}

func (j *job) measure(lab *harness.Lab, c command, budget time.Duration) (*measurement, error) {
	if c == nil {
		return nil, nil
	}
	// GNU time does the weighing: the peak of a child of this program would include our own.
	first, err := j.run(lab, slices.Concat(words("time --quiet --format %M --output peak"), c))
	if err != nil {
		return nil, err
	}
	m := &measurement{Result: first}
	peak, err := os.ReadFile(lab.Path("peak"))
	if err != nil {
		return nil, err
	}
	if m.peakKB, err = strconv.Atoi(strings.TrimSpace(string(peak))); err != nil {
		return nil, err
	}
	var times []time.Duration
	for spent := first.Took; spent < budget && len(times) < maxRuns; {
		r, err := j.run(lab, c)
		if err != nil {
			return nil, err
		}
		times, spent = append(times, r.Took), spent+r.Took
	}
	if slices.Sort(times); len(times) > 0 {
		m.Took = times[(len(times)-1)/2]
	}
	return m, nil
}

func (j *job) compare(o outcome) error {
	reduce := j.answer
	if j.ibshAnswer != nil {
		reduce = j.ibshAnswer
	}
	ours := reduce(o.ibsh.Stdout)
	if len(ours) == 0 {
		return errors.New("ibsh's answer is empty")
	}
	for _, m := range []*measurement{o.stock, o.best} {
		if m == nil {
			continue
		}
		theirs := j.answer(m.Stdout)
		for i := range min(len(theirs), len(ours)) {
			if theirs[i] != ours[i] {
				return fmt.Errorf("the answers differ:\n  stock %s\n  ibsh  %s", theirs[i], ours[i])
			}
		}
		if len(theirs) != len(ours) {
			return fmt.Errorf("the stock tool's answer has %d lines, and ibsh's %d", len(theirs), len(ours))
		}
	}
	return nil
}

// wireTime is what the requests would take if the default windows were always full and nothing else cost time.
func wireTime(requests []traffic.Request, latency time.Duration) time.Duration {
	var smps, queries, others time.Duration
	for _, r := range requests {
		switch {
		case r.Class.IsSMP():
			smps += latency / umad.DefaultSMPWindow
		case r.Class == mad.ClassSA:
			queries += latency / umad.DefaultSAWindow
		default:
			others += latency / umad.DefaultPerfWindow
		}
	}
	return max(smps, queries, others, min(time.Duration(len(requests)), 1)*latency)
}

func readingTime(path string) (time.Duration, error) {
	start := time.Now()
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	_, err = io.Copy(io.Discard, file)
	return time.Since(start), err
}
