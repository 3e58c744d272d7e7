//go:build peers

// Package peers tests ibsh against programs that we did not write. A missing one is a failure, not a skip.
package peers

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

var programs *harness.Programs

func TestMain(m *testing.M) {
	var err error
	if programs, err = harness.Build(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer programs.Remove()
	m.Run()
}

// testLab is a lab whose errors fail the test.
type testLab struct {
	*harness.Lab
	t *testing.T
}

// startLab starts a lab that lasts until the test ends.
func startLab(t *testing.T, config harness.Config) testLab {
	t.Helper()
	lab, err := harness.Start(config)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, lab.Close()) })
	return testLab{lab, t}
}

// In returns the same lab for use in a subtest.
func (l testLab) In(t *testing.T) testLab { return testLab{l.Lab, t} }

// Run runs a command, which may end with any status.
func (l testLab) Run(argv ...string) harness.Result {
	l.t.Helper()
	return l.Start(argv...).Wait()
}

// OK runs a command that must succeed, and returns its output.
func (l testLab) OK(argv ...string) string {
	l.t.Helper()
	r := l.Run(argv...)
	require.Zero(l.t, r.Status, "%q\n%s%s", argv, r.Stdout, r.Stderr)
	return r.Stdout
}

// Console runs commands on ibsim's console.
func (l testLab) Console(commands ...string) string {
	l.t.Helper()
	said, err := l.Lab.Console(commands...)
	require.NoError(l.t, err)
	return said
}

type testProcess struct {
	*harness.Process
	t *testing.T
}

// Start starts a command, which can then be sent a Signal.
func (l testLab) Start(argv ...string) testProcess {
	l.t.Helper()
	p, err := l.Lab.Start(argv...)
	require.NoError(l.t, err)
	return testProcess{p, l.t}
}

func (p testProcess) Wait() harness.Result {
	p.t.Helper()
	r, err := p.Process.Wait()
	require.NoError(p.t, err)
	return r
}
