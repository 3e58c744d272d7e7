//go:build linux

// Command lab runs a command against a simulated fabric. It stands in for the kernel's
// ib_umad driver, so that unmodified programs, static ones included, can talk to stock
// ibsim and a real OpenSM, or to the built-in fabric. See docs/testing.md.
package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/pflag"
)

// labFailed is the exit status when the lab itself fails; any other is the command's.
const labFailed = 125

type options struct {
	fabric, node, smNode, dir string
	builtIn, preload, noSM    bool
	openSM                    []string
	latency                   time.Duration
	drop                      float64
	seed                      uint64
	failSet                   int
	command                   []string
}

func parseOptions() (*options, error) {
	o := new(options)
	pflag.StringVar(&o.fabric, "fabric", "demo", "a topology file, or a `shape` such as fattree2:18,36,18")
	pflag.BoolVar(&o.builtIn, "built-in", false, "put ibsh's own fabric behind the device, instead of ibsim and OpenSM")
	pflag.BoolVar(&o.preload, "preload", false, "make no device: start only ibsim and OpenSM, for use with ibsim-run")
	pflag.BoolVar(&o.noSM, "no-sm", false, "do not start OpenSM")
	pflag.StringArrayVar(&o.openSM, "opensm", nil, "one more `argument` for OpenSM")
	pflag.StringVar(&o.node, "node", "", "the `node` that the command runs on (default: a file's first, or a shape's first host)")
	pflag.StringVar(&o.smNode, "sm-node", "", "the `node` that OpenSM runs on (default: a file's first, or a shape's first host)")
	pflag.DurationVar(&o.latency, "latency", 0, "delay each reply to the command")
	pflag.Float64Var(&o.drop, "drop", 0, "lose this `share` of the command's requests, half of them on the way back")
	pflag.Uint64Var(&o.seed, "seed", 1, "seed for --drop")
	pflag.IntVar(&o.failSet, "fail-set", 0, "refuse the `N`th Set of a mirroring attribute")
	pflag.StringVar(&o.dir, "dir", "", "keep the logs and OpenSM's dumps in this `folder`, which is $LAB_DIR")
	pflag.SetInterspersed(false)
	pflag.Parse()
	switch o.command = pflag.Args(); {
	case len(o.command) == 0:
		return nil, errors.New("usage: lab [options] COMMAND...; --help lists the options")
	case !(o.drop >= 0 && o.drop <= 1):
		return nil, errors.New("--drop must be between 0 and 1")
	case o.builtIn && o.preload:
		return nil, errors.New("--built-in needs the device, which --preload leaves out")
	}
	return o, nil
}

func main() {
	status, err := run()
	if err != nil {
		fmt.Fprintln(os.Stderr, "lab:", err)
		status = labFailed
	}
	os.Exit(status)
}

func run() (int, error) {
	o, err := parseOptions()
	if err != nil {
		return 0, err
	}
	if os.Getpid() != 1 || os.Getenv(isolatedEnv) == "" {
		return isolate(o)
	}
	return runLab(o)
}
