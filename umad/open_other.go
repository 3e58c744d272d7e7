//go:build !linux

package umad

import "errors"

var errNeedsLinux = errors.New("reaching a fabric needs Linux; here, use the built-in fabric with --sim, or work on saved files")

// OpenKernel fails: only Linux has the umad driver.
func OpenKernel(device string, port int) (Transport, error) { return nil, errNeedsLinux }

// OpenIBSim fails: ibsim listens on sockets that only Linux has.
func OpenIBSim(socket string) (Transport, error) { return nil, errNeedsLinux }
