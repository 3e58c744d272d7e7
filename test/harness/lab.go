//go:build linux

package harness

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// Backend is what commands find in place of a fabric.
type Backend int

// The backends.
const (
	Device     Backend = iota // the lab's umad device, on ibsim and OpenSM
	BuiltIn                   // the lab's umad device, on ibsh's own fabric
	StockIBSim                // ibsim and OpenSM alone, with each command under ibsim-run
	Offline                   // nothing but a folder
)

// Config describes a lab. The zero value is the demo fabric on ibsim and OpenSM.
type Config struct {
	Backend      Backend
	Fabric       string // a topology file, or a shape such as "fattree2:18,36,18"
	Node, SMNode string // where the commands and OpenSM run; by default a file's first node, or a shape's first host
	NoSM         bool
	LMC          int
	OpenSM       []string      // more arguments
	Latency      time.Duration // added to each reply
	Drop         float64       // the share of requests that get no reply
	Seed         uint64        // for Drop
	FailSet      int           // refuse this Set of a mirroring attribute, counting from 1
}

func (c Config) arguments() []string {
	args := []string{
		"--fabric=" + cmp.Or(c.Fabric, "demo"), "--node=" + c.Node, "--sm-node=" + c.SMNode,
		fmt.Sprint("--built-in=", c.Backend == BuiltIn), fmt.Sprint("--preload=", c.Backend == StockIBSim),
		fmt.Sprint("--no-sm=", c.NoSM), fmt.Sprint("--opensm=--lmc=", c.LMC), fmt.Sprint("--latency=", c.Latency),
		fmt.Sprint("--drop=", c.Drop), fmt.Sprint("--seed=", c.Seed), fmt.Sprint("--fail-set=", c.FailSet),
	}
	for _, arg := range c.OpenSM {
		args = append(args, "--opensm="+arg)
	}
	return args
}

// Lab is a running lab. Its commands run in Dir, which also holds fabric.topo,
// ibsim.log, opensm.log and OpenSM's dumps.
type Lab struct {
	Config
	Dir string

	env     []string
	process *exec.Cmd // process 1 of the lab's namespaces
	hold    io.Closer // the lab lasts until this is closed, or this program ends
	stderr  bytes.Buffer
}

// Start returns once the subnet is up. Build must have been called.
func Start(config Config) (l *Lab, err error) {
	l = &Lab{Config: config}
	if l.Dir, err = os.MkdirTemp("", "ibsh-lab"); err != nil || config.Backend == Offline {
		return l, err
	}
	if err := l.boot(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the lab, which needs root, /dev/fuse, ibsim and opensm: %w", err), l.Close())
	}
	return l, nil
}

// boot gives the lab a command that reports ibsim's socket and node, and then waits.
func (l *Lab) boot() (err error) {
	cmd := exec.Command("lab", append(l.arguments(), "--dir", l.Dir, "sh", "-c", `echo "$IBSIM_SOCKNAME $SIM_HOST"; exec cat`)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "LAB_ISOLATED=1"), &l.stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNS | syscall.CLONE_NEWPID}
	if l.hold, err = cmd.StdinPipe(); err != nil {
		return err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	l.process = cmd
	line, err := bufio.NewReader(out).ReadString('\n')
	socket, node, _ := strings.Cut(strings.TrimSpace(line), " ")
	l.env = []string{"IBSIM_SOCKNAME=" + socket, "SIM_HOST=" + node,
		"LAB_DIR=" + l.Dir, "OSM_CACHE_DIR=" + l.Dir, "OSM_TMP_DIR=" + l.Dir}
	return err
}

// Close ends the lab and all that runs in it, and removes Dir.
func (l *Lab) Close() error {
	defer os.RemoveAll(l.Dir)
	if l.process == nil {
		return nil
	}
	l.hold.Close()
	if err := l.process.Wait(); err != nil {
		return fmt.Errorf("%w\n%s", err, &l.stderr)
	}
	return nil
}

// Path is where a file of the lab is.
func (l *Lab) Path(name string) string { return filepath.Join(l.Dir, name) }

// Console runs commands on ibsim's console, such as `Unlink "leaf01"[1]`, and returns what it printed.
func (l *Lab) Console(commands ...string) (string, error) {
	before, err := os.ReadFile(l.Path("ibsim.log"))
	if err != nil {
		return "", err
	}
	mark := "#" + rand.Text() // ibsim echoes a comment
	if err := os.WriteFile(l.Path("console"), []byte(strings.Join(commands, "\n")+"\n"+mark+"\n"), 0); err != nil {
		return "", err
	}
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
		log, err := os.ReadFile(l.Path("ibsim.log"))
		if err != nil {
			return "", err
		}
		if said, _, done := strings.Cut(string(log[len(before):]), mark); done {
			return said, nil
		}
	}
	return "", errors.New("ibsim's console does not answer")
}
