package builtins

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/umad"
)

// simSession is a session on a built-in fabric that may use the files of a fresh working folder.
func simSession(t testing.TB, spec string, config client.Config, out io.Writer) *Session {
	fabric, err := sim.Open(spec)
	require.NoError(t, err)
	config.Open, config.Discover = func() (umad.Transport, error) { return fabric.Transport(), nil }, discover.SMP
	s := &Session{
		Client: client.New(config), Stdout: out, Stderr: out, Files: &Files{Stdin: strings.NewReader(""), Stdout: out},
		LoadFile: func(*starlark.Thread, string) (starlark.StringDict, error) { return nil, nil },
	}
	t.Cleanup(func() { s.Client.Close() })
	t.Chdir(t.TempDir())
	s.Files.AllowDir(".")
	return s
}

func compile(names starlark.StringDict, code string) (*starlark.Program, error) {
	dialect := &syntax.FileOptions{Set: true, TopLevelControl: true, GlobalReassign: true}
	_, program, err := starlark.SourceProgramOptions(dialect, "test.star", code, names.Has)
	return program, err
}

func run(ctx context.Context, s *Session, names starlark.StringDict, code string) (starlark.StringDict, error) {
	program, err := compile(names, code)
	if err != nil {
		return nil, err
	}
	return program.Init(s.NewThread(ctx), names)
}
