package shell

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/dumpfile"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/umad"
)

// configure applies the flags to the session. The port is not opened until the first MAD.
func (sh *shell) configure() error {
	o := sh.options
	sh.session.JSON, sh.session.Format.ShowKeys = o.json, o.showKeys
	sh.session.Invocation = o.invocation
	sh.session.Host = builtins.Host{Version: version(), Device: o.device, Port: int(o.port)}
	for _, dir := range o.allowDirs {
		sh.session.Files.AllowDir(dir)
	}
	keys, err := sh.readKeys()
	if err != nil {
		return err
	}
	config := client.Config{
		Open: sh.open,
		Keys: keys,
		Engine: umad.Options{
			Write:      o.write,
			Timeout:    time.Duration(o.timeout),
			Tries:      int(o.retries) + 1,
			SMPWindow:  int(o.smpWindow),
			PerfWindow: int(o.perfWindow),
			SAWindow:   int(o.saWindow),
		},
		DryRun:   o.dryRun,
		Preview:  sh.preview,
		Confirm:  sh.confirm,
		Discover: discover.SMP,
	}
	if o.trace {
		config.Engine.Trace = sh.trace
	}
	if o.nodeNameMap != "" {
		if config.Aliases, err = parseFile(o.nodeNameMap, dumpfile.ReadNodeNameMap); err != nil {
			return fmt.Errorf("--node-name-map: %w", err)
		}
	}
	if o.sim != "" {
		if sh.sim, err = sim.Open(o.sim); err != nil {
			if _, notFile := os.Stat(o.sim); notFile != nil {
				return usagef("%v", err)
			}
			return err
		}
	}
	sh.session.Client = client.New(config)
	return nil
}

// parseFile passes a file that the command line names to parse, with the name for its messages.
func parseFile[T any](path string, parse func(r io.Reader, name string) (T, error)) (result T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return result, err
	}
	defer file.Close()
	return parse(file, path)
}

func (sh *shell) open() (transport umad.Transport, err error) {
	switch o := sh.options; {
	case o.sim != "":
		transport = sh.sim.Transport()
	case o.ibsim != "":
		transport, err = umad.OpenIBSim(o.ibsim)
	default:
		return umad.OpenKernel(o.device, int(o.port))
	}
	if err == nil && sh.editor == nil { // the REPL's banner says it
		fmt.Fprintf(sh.session.Stderr, "ibsh: using %s\n", sh.fabricDescription())
	}
	return transport, err
}

func (sh *shell) fabricDescription() string {
	switch o := sh.options; {
	case o.sim != "":
		return "the simulated fabric " + format.Escape(o.sim)
	case o.ibsim != "":
		return "the fabric simulated by ibsim at socket " + format.Escape(o.ibsim)
	}
	return "the real fabric at " + sh.fabricLabel()
}

// fabricLabel names the fabric in the prompt.
func (sh *shell) fabricLabel() string {
	switch o := sh.options; {
	case o.sim != "":
		return "sim:" + format.Escape(filepath.Base(o.sim))
	case o.ibsim != "":
		return "ibsim"
	}
	if port, err := sh.session.Client.Port(); err == nil {
		return fmt.Sprintf("%s/%d", port.Device, port.Number)
	}
	return cmp.Or(sh.options.device, "offline")
}

func (sh *shell) trace(sent bool, p umad.Packet) {
	direction := "<- from"
	if sent {
		direction = "-> to"
	}
	fmt.Fprintf(sh.session.Stderr, "%s %s lid %d: %s\n", time.Now().Format("15:04:05.000000"), direction, p.LID,
		strings.TrimSpace(sh.session.Format.MAD(p.MAD, builtins.Layouts())))
}

func (sh *shell) preview(change client.Change) {
	out := sh.session.Stdout
	if sh.options.json {
		out = sh.session.Stderr
	}
	fmt.Fprint(out, "dry run: ", sh.session.DescribeChange(change))
}

// confirm asks before each change that the REPL makes. Anything but a clear yes declines it.
func (sh *shell) confirm(change client.Change) bool {
	if sh.editor == nil || sh.approveAll {
		return true
	}
	if sh.life.current().Err() != nil {
		return false
	}
	sh.life.reading.Store(true)
	defer sh.life.reading.Store(false)
	fmt.Fprint(sh.session.Stderr, sh.session.DescribeChange(change))
	answer, err := sh.editor.readLine(sh.life.ctx, paint(red, "Send it?")+" [y]es, [N]o, [a]lways: ")
	if errors.Is(err, errLineCancelled) {
		sh.life.interrupt()
	}
	if err != nil {
		return false
	}
	answer = strings.ToLower(strings.TrimSpace(answer))
	sh.approveAll = answer == "a" || answer == "always"
	approved := sh.approveAll || answer == "y" || answer == "yes"
	sh.approvedAny = sh.approvedAny || approved
	return approved
}
