package main

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// startEndless runs code that prints a line when it is under way, and waits for that line.
func startEndless(t *testing.T, code string) (cmd *exec.Cmd, stdout io.ReadCloser, stderr *strings.Builder) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd, stderr = exec.CommandContext(ctx, "ibsh", "--sim", "-c", code), new(strings.Builder)
	cmd.Dir, cmd.Stderr = t.TempDir(), stderr
	_, err := cmd.StdinPipe() // never written, so that reading it blocks
	require.NoError(t, err)
	stdout, err = cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	awaitLine(t, stdout)
	return cmd, stdout, stderr
}

func awaitLine(t *testing.T, r io.Reader) {
	t.Helper()
	_, err := bufio.NewReader(r).ReadString('\n')
	require.NoError(t, err)
}

// undoNohup lets children feel SIGHUP: they inherit a signal that is ignored, but not one that is handled.
func undoNohup(t *testing.T) {
	hangUps := make(chan os.Signal, 1)
	signal.Notify(hangUps, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(hangUps) })
}

// deferUndo prints, and needs the fabric, before it leaves its mark.
const deferUndo = `defer(lambda: [print("undoing"), write_file("undone", str(get_nodeinfo(1).num_ports))])` + "\n"

func TestSignalsRunDeferred(t *testing.T) {
	undoNohup(t)
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		for _, endless := range []string{"while True: pass", "sleep(1000)", `read_file("-")`} {
			cmd, _, _ := startEndless(t, deferUndo+"print(1)\n"+endless)
			require.NoError(t, cmd.Process.Signal(sent))
			require.Error(t, cmd.Wait())
			assert.Equal(t, 128+int(sent), cmd.ProcessState.ExitCode(), endless)
			assert.FileExists(t, filepath.Join(cmd.Dir, "undone"), endless)
		}
	}
}

func TestClosedPipeEndsQuietlyAndRunsDeferred(t *testing.T) {
	cmd, stdout, stderr := startEndless(t, deferUndo+"while True: catch(print, 1)")
	require.NoError(t, stdout.Close())
	require.Error(t, cmd.Wait())
	assert.Equal(t, 128+int(syscall.SIGPIPE), cmd.ProcessState.ExitCode())
	assert.FileExists(t, filepath.Join(cmd.Dir, "undone"))
	assert.Equal(t, "ibsh: using the simulated fabric demo\n", stderr.String())
}

func TestSecondInterruptAbandonsCleanUp(t *testing.T) {
	cmd, stdout, stderr := startEndless(t, "defer(lambda: [print(2), sleep(1000)]); print(1); sleep(1000)")
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	awaitLine(t, stdout)
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	require.Error(t, cmd.Wait())
	assert.Equal(t, 130, cmd.ProcessState.ExitCode())
	assert.Contains(t, stderr.String(), "without cleaning up")
}
