//go:build linux

package main

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/internal/ibsim"
)

// startLimit is how long ibsim and OpenSM may each take to get ready.
const startLimit = 5 * time.Minute

// lab starts the parts in order, and watches them. It runs as process 1.
type lab struct {
	*options
	processes
	socket  string
	signals <-chan os.Signal
}

func runLab(o *options) (status int, err error) {
	l := &lab{options: o, socket: "lab" + rand.Text(), signals: notifySignals()}
	if l.dir, err = filepath.Abs(l.dir); err != nil {
		return 0, err
	}
	if err := errors.Join(os.MkdirAll(l.dir, 0o755), privateMounts()); err != nil {
		return 0, err
	}
	for name, value := range map[string]string{
		"LAB_DIR": l.dir, "OSM_CACHE_DIR": l.dir, "OSM_TMP_DIR": l.dir,
		"IBSIM_SOCKNAME": l.socket, "PATH": os.Getenv("PATH") + ":/usr/sbin",
	} {
		os.Setenv(name, value)
	}
	simulator := new(process) // never ends
	if !l.builtIn {
		if simulator, err = l.startIBSim(); err != nil {
			return 0, err
		}
	}
	if err := l.startSubnet(); err != nil {
		return 0, err
	}
	os.Setenv("SIM_HOST", l.node)
	command, err := l.start(l.command, "", os.Stdin, os.Stdout, os.Stderr)
	if err != nil {
		return 0, err
	}
	for {
		select {
		case s := <-l.signals:
			// A terminal has already sent its SIGINT to the command.
			if _, err := unix.IoctlGetTermios(0, unix.TCGETS); err != nil || s != unix.SIGINT {
				_ = unix.Kill(command.pid, s.(syscall.Signal))
			}
		case <-simulator.done:
			return 0, fmt.Errorf("ibsim ended with status %d\n%s", simulator.status, l.tail("ibsim.log"))
		case <-command.done:
			return command.status, nil
		}
	}
}

func (l *lab) path(name string) string { return filepath.Join(l.dir, name) }

// startSubnet makes the device and starts OpenSM, as far as the options ask for them.
func (l *lab) startSubnet() (err error) {
	var callers *callers
	if !l.preload {
		if callers, err = l.startDevice(); err != nil {
			return err
		}
		defer callers.commandStarted.Store(true)
	}
	if l.noSM || l.builtIn {
		return nil
	}
	sm, err := l.startOpenSM()
	if err == nil && callers != nil {
		callers.smSession.Store(int64(sm.pid))
	}
	return err
}

func (l *lab) startDevice() (*callers, error) {
	callers, err := attachHosts(l.options, l.socket)
	if err != nil {
		return nil, err
	}
	log, err := newRequestLog(l.path("requests.jsonl"))
	if err != nil {
		return nil, err
	}
	layer := newMADLayer(l.options, callers.hosts(), log)
	fs, err := mountFuse(l.path(".fs"), layer, callers)
	if err != nil {
		return nil, err
	}
	go serve(layer, fs)
	return callers, graftDevices(l.path(".fs"))
}

func (l *lab) startIBSim() (*process, error) {
	topology := l.path("fabric.topo")
	if err := errors.Join(l.writeTopology(topology), unix.Mkfifo(l.path("console"), 0o600)); err != nil {
		return nil, err
	}
	// Opened for writing too, so that ibsim never sees end of file, on which it would spin.
	fd, err := unix.Open(l.path("console"), unix.O_RDWR|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	console := os.NewFile(uintptr(fd), "console")
	defer console.Close()
	argv := []string{"ibsim", "-s", "-N", "49152", "-S", "8192", "-P", "500000", topology}
	return l.startDaemon(argv, console, "ibsim.log", func() bool {
		client, err := ibsim.Dial(l.socket, "")
		return err == nil && client.Close() == nil
	})
}

func (l *lab) startOpenSM() (*process, error) {
	argv := slices.Concat([]string{"opensm", "-d2", "-f", l.path("opensm.log"), "--dump_files_dir", l.dir}, l.openSM)
	if l.preload {
		os.Setenv("SIM_HOST", l.smNode)
		argv = slices.Concat([]string{"ibsim-run"}, argv)
	}
	null, err := os.Open(os.DevNull)
	if err != nil {
		return nil, err
	}
	defer null.Close()
	sm, err := l.startDaemon(argv, null, "opensm.out", func() bool {
		log, _ := os.ReadFile(l.path("opensm.log"))
		return bytes.Contains(log, []byte("SUBNET UP"))
	})
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, l.tail("opensm.log"))
	}
	return sm, nil
}

// startDaemon starts a program and waits until it is ready.
func (l *lab) startDaemon(argv []string, in *os.File, logName string, ready func() bool) (*process, error) {
	out, err := os.Create(l.path(logName))
	if err != nil {
		return nil, err
	}
	defer out.Close()
	p, err := l.start(argv, l.dir, in, out, out)
	if err != nil {
		return nil, err
	}
	for deadline := time.After(startLimit); !ready(); {
		select {
		case <-p.done: // OpenSM can end with status 0 on a failed start
			return nil, fmt.Errorf("%s ended with status %d\n%s", argv[0], p.status, l.tail(logName))
		case <-deadline:
			return nil, fmt.Errorf("%s is not ready after %v\n%s", argv[0], startLimit, l.tail(logName))
		case s := <-l.signals:
			return nil, fmt.Errorf("%v while waiting for %s", s, argv[0])
		case <-time.After(10 * time.Millisecond):
		}
	}
	return p, nil
}

func (l *lab) tail(name string) string {
	log, _ := os.ReadFile(l.path(name))
	lines := strings.Split(strings.TrimSpace(string(log)), "\n")
	return strings.Join(lines[max(0, len(lines)-10):], "\n")
}
