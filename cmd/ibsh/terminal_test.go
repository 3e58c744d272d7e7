package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	ctrlC    = "\x03"
	ctrlD    = "\x04"
	ctrlZ    = "\x1a"
	up       = "\x1b[A"
	left     = "\x1b[D"
	home     = "\x1b[1~"
	del      = "\x1b[3~"
	patience = 2 * time.Minute // only a failing test waits this long
)

// terminal is a program on a pseudo-terminal.
type terminal struct {
	*testing.T
	cmd *exec.Cmd
	pty *os.File

	mu     sync.Mutex
	output string
	seen   int
}

func startTerminal(t *testing.T, columns uint16, env []string, program string, args ...string) *terminal {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(append(os.Environ(), "TERM=xterm", "NO_COLOR=1", "XDG_STATE_HOME="+cmd.Dir), env...)
	master, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: columns})
	require.NoError(t, err)
	term := &terminal{T: t, cmd: cmd, pty: master}
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		master.Close()
	})
	go func() {
		buffer := make([]byte, 4096)
		for {
			n, err := master.Read(buffer)
			if err != nil {
				return
			}
			term.mu.Lock()
			term.output = strings.ReplaceAll(term.output+string(buffer[:n]), " \b", "") // the editor's way to force a wrap
			term.mu.Unlock()
		}
	}()
	return term
}

func startREPL(t *testing.T, args ...string) *terminal {
	t.Helper()
	t.Parallel()
	term := startTerminal(t, 100, nil, "ibsh", append([]string{"--sim"}, args...)...)
	term.expect(`> $`)
	return term
}

func (t *terminal) send(keys string) {
	_, err := t.pty.WriteString(keys)
	require.NoError(t, err)
}

// expect waits for output, after the last match, that matches pattern. It returns all of that output.
func (t *terminal) expect(pattern string) string {
	t.Helper()
	re := regexp.MustCompile(pattern)
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		t.mu.Lock()
		fresh := t.output[t.seen:]
		t.mu.Unlock()
		if match := re.FindStringIndex(fresh); match != nil {
			t.seen += match[1]
			return fresh[:match[1]]
		}
		if time.Now().After(deadline) {
			t.Fatalf("no %q in %q", pattern, fresh)
		}
	}
}

// answers types keys, and expects a line of output and the next prompt.
func (t *terminal) answers(keys, line string) string {
	t.Helper()
	t.send(keys)
	return t.expect(`(?s)[\n\r\x08]` + line + `\r\n.*> $`)
}

func (t *terminal) exitStatus() int {
	defer time.AfterFunc(patience, func() { _ = t.cmd.Process.Kill() }).Stop()
	_ = t.cmd.Wait()
	return t.cmd.ProcessState.ExitCode()
}

func TestEditing(t *testing.T) {
	term := startREPL(t)
	term.answers("6*7\r", "42")
	term.answers("_ + 1\r", "43")
	term.answers("1+3"+left+"2\r", "24")
	term.answers("x2*4"+home+del+"\r", "8")
	term.answers(up+"0\r", "80")
	term.answers("\x126*\r", "42")         // Ctrl-R
	term.answers(del+"\x00"+"5*5\r", "25") // neither Delete nor Ctrl-Space ends the session
	term.answers("1<<40\r", `1099511627776 \(0x0000010000000000\)`)
	term.answers("[struct(n = i) for i in range(500)]\r", `\.\.\. cut from 501 lines.*show\(_\) prints it all`)
}

func TestBlocksAndPasting(t *testing.T) {
	term := startREPL(t)
	term.answers("x = 1\rdef f():\r    return x + later\r\rx = 20\rlater = 300\rf()\r", "320")
	term.answers("def g(n):\r\tif n:\r\t\treturn 'a' * n\r\r\treturn 'b'\rg(2) + g(0)\r", "aab")
	term.answers("sum([1,\r  2, # )\r\r 3]) * 11\r", "66")
	term.answers("len('''a\r\rb''') * 11\r", "44")
	// The body of a block with a mistake in its head must not run on its own.
	term.send("ran = False\rif x = 1:\r    ran = True\r\r")
	term.expect("error:")
	term.answers("str(ran).upper()\r", "FALSE")
}

func TestCompletion(t *testing.T) {
	term := startREPL(t)
	term.answers("f = disco\t()\rlen(f.switc\t)\r", "6")
	term.answers("r = get_nodeinfo('sniff\t')\rr.num_p\t * 77\r", "77")
	term.answers("f.switches[0].ports[1].numb\t * 44\r", "88")
	term.answers("sa_query('PathRec\t', sli\t1, dli\t5)[0].dlid * 11\r", "55")
	term.send("get_nodeinfo('leaf0\t")
	term.expect(`leaf01 +leaf02 +leaf03 +leaf04`)
}

func TestCtrlC(t *testing.T) {
	term := startREPL(t)
	term.answers("kept = 6; kept\r", "6")
	for _, endless := range []string{"pass", "discover()", "sleep(1000)", "pmap(sleep, [1000, 1000])"} {
		term.send("if not print('GO'.lower()):\r  while True: " + endless + "\r\r")
		term.expect(`go\r\n`)
		term.answers(ctrlC, "interrupted")
	}
	term.send("if True:\r  kept = 0\rhalf typed" + ctrlC)
	term.expect(`(?s)\^C.*> $`)
	term.answers("kept * 7\r", "42")
}

func TestCtrlDRunsDeferred(t *testing.T) {
	term := startREPL(t)
	term.answers("defer(print, 'BYE'.lower()); 1+1\r", "2")
	term.send(ctrlD)
	term.expect("bye")
	assert.Equal(t, 0, term.exitStatus())
}

func TestHangUpAtThePromptRunsDeferred(t *testing.T) {
	undoNohup(t)
	term := startREPL(t)
	term.answers("defer(write_file, 'undone', 'yes'); 1+1\r", "2")
	require.NoError(t, term.cmd.Process.Signal(syscall.SIGHUP))
	assert.Equal(t, 129, term.exitStatus())
	assert.FileExists(t, filepath.Join(term.cmd.Dir, "undone"))
}

func TestCtrlZ(t *testing.T) {
	t.Run("with job control", func(t *testing.T) {
		t.Parallel()
		term := startTerminal(t, 100, []string{"PS1=outer$ ", "ENV="}, "sh", "-i")
		term.send("ibsh --sim\r")
		term.expect(`demo> $`)
		term.send("6*" + ctrlZ)
		term.expect(`outer\$ $`)
		term.send("fg\r")
		term.expect(`demo> 6\*`)
		term.answers("7\r", "42")
	})
	t.Run("without", func(t *testing.T) {
		startREPL(t).answers("6*"+ctrlZ+"7\r", "42")
	})
}

func TestNarrowTerminal(t *testing.T) {
	for _, columns := range []uint16{0, 1, 12, 30} {
		term := startTerminal(t, columns, nil, "ibsh", "--sim")
		term.expect(`> `)
		// Lists that do not fit, and keys that move about in them.
		term.send("get_\t\t\t\x01\x0e\x07\x05\x15" + "s\t\t\t\x0e\x07\x05\x15" + strings.Repeat("1+", 41) + "1\r")
		term.expect(`\n42\r\n`)
	}
}

func TestDumbTerminal(t *testing.T) {
	term := startTerminal(t, 80, []string{"TERM=dumb", "NO_COLOR="}, "ibsh", "--sim")
	term.expect(`> $`)
	assert.NotContains(t, term.answers("6*\t7\r", "42"), "\x1b")
}

func TestColour(t *testing.T) {
	startTerminal(t, 80, []string{"NO_COLOR="}, "ibsh", "--sim", "--write").expect(`\x1b\[1;31msim:demo WRITE>`)
	assert.NotContains(t, startTerminal(t, 80, nil, "ibsh", "--sim").expect(`sim:demo>`), "\x1b[1;")
}

func TestChangesAskFirst(t *testing.T) {
	term := startREPL(t, "--write")
	register := func(id string) {
		term.send("r = sa_set('ServiceRecord', service_id = " + id + ", service_gid = local_port().gid, service_lease = 600); 'SENT'.lower()\r")
	}
	const count = "len(sa_query('ServiceRecord')) + 100\r"
	for _, refusal := range []string{"n\r", "\r", "maybe\r", ctrlD} {
		register("1")
		term.expect(`(?s)service_id.*Send it\?.*: $`)
		term.answers(refusal, "error: .*declined")
	}
	term.answers(count, "100")
	for id, consent := range []string{"y\r", "a\r"} {
		register(string(rune('1' + id)))
		term.expect(`Send it\?.*: $`)
		term.answers(consent, "sent")
	}
	register("3")
	term.expect(`(?s)\nsent.*> $`)
	term.answers(count, "103")
}

func TestDeferredChangeAsksUnlessOneWasApproved(t *testing.T) {
	const deferChange = "defer(lambda: [set_portinfo('leaf02/5', phys_state = 'Disabled'), print('SENT'.lower())]); 6*7\r"
	term := startREPL(t, "--write")
	term.answers(deferChange, "42")
	term.send(ctrlD)
	term.expect(`Send it\?.*: $`)
	term.send("n\r")
	term.expect("declined")

	term = startTerminal(t, 100, nil, "ibsh", "--sim", "--write")
	term.expect(`> $`)
	term.answers(deferChange, "42")
	term.send("set_portinfo('leaf02/7', phys_state = 'Disabled') and None; 2*4\r")
	term.expect(`Send it\?.*: $`)
	term.answers("y\r", "8")
	require.NoError(t, term.cmd.Process.Signal(syscall.SIGTERM))
	term.expect(`sent\r\n`)
}

func TestHistoryIsPrivateAndHoldsNoKeys(t *testing.T) {
	term := startREPL(t)
	term.answers("6*7\r", "42")
	term.answers("dict(sa_key = 0x5ec2e7) and 2*4\r", "8")
	term.send("exit\r")
	require.Equal(t, 0, term.exitStatus())

	dir := filepath.Join(term.cmd.Dir, "ibsh")
	info, err := os.Stat(dir)
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o700), info.Mode().Perm())
	history, err := os.ReadFile(filepath.Join(dir, "history"))
	require.NoError(t, err)
	assert.Equal(t, "6*7\nexit\n", string(history))

	next := startTerminal(t, 80, []string{"XDG_STATE_HOME=" + term.cmd.Dir}, "ibsh", "--sim")
	next.expect(`> $`)
	next.answers(up+up+"\r", "42")
}

func TestREPLAfterAScript(t *testing.T) {
	script := filepath.Join(t.TempDir(), "site.star")
	require.NoError(t, os.WriteFile(script, []byte("base = 40\ndef main(n = arg(1)):\n    return base + n\n"), 0o600))
	term := startREPL(t, "-i", script)
	term.answers("main() + main(n = 2) + base\r", "123")
}

func TestScriptsRunAtThePrompt(t *testing.T) {
	site := t.TempDir()
	script := "def main(word, times = 1):\n    defer(print, 'undone')\n    return word * times\n"
	require.NoError(t, os.WriteFile(filepath.Join(site, "repeat.star"), []byte(script), 0o600))
	term := startTerminal(t, 80, []string{"IBSH_PATH=" + site}, "ibsh", "--sim")
	term.expect(`> $`)
	term.send("defer(print, 'at' + 'exit')\r")
	assert.NotContains(t, term.answers("repe\t 'a (' --tim\t=2\r", `a \(a \(\r\nundone`), "atexit")
	term.answers("len(_) * 7\r", "42")
	term.answers("repeat\r", "ibsh: missing WORD")
	term.answers("repeat = 5; repeat * 5\r", "25")
	term.answers("repeat -16\r", "-11")
	term.send(ctrlD)
	term.expect("atexit")
}

func TestProgressIsShownAndRemoved(t *testing.T) {
	term := startTerminal(t, 80, nil, "ibsh", "--sim", "-c", "discover(); sleep(1000)")
	term.expect(`working: \d+s, \d+ MADs sent`)
	term.send(ctrlC)
	term.expect(`\r\x1b\[Kibsh: interrupted`)
	assert.Equal(t, 130, term.exitStatus())
}
