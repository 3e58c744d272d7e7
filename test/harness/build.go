//go:build linux

package harness

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Programs are ibsh and the lab, built from this tree.
type Programs struct {
	Root string // of the repository
	dir  string
}

// Build compiles the programs into a temporary folder, and puts it first on PATH.
func Build() (*Programs, error) {
	root, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the repository: %w", err)
	}
	p := &Programs{Root: strings.TrimSpace(string(root))}
	if p.dir, err = os.MkdirTemp("", "ibsh-programs"); err != nil {
		return nil, err
	}
	if err := p.Add("./cmd/...", "./test/lab"); err != nil {
		p.Remove()
		return nil, err
	}
	return p, os.Setenv("PATH", p.dir+":"+os.Getenv("PATH")+":/usr/sbin")
}

// Add builds more packages of this tree as static programs.
func (p *Programs) Add(packages ...string) error {
	cmd := exec.Command("go", append([]string{"build", "-buildvcs=false", "-o", p.dir + "/"}, packages...)...)
	cmd.Dir, cmd.Env = p.Root, append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("building %v: %w\n%s", packages, err, out)
	}
	return nil
}

// Remove deletes the programs.
func (p *Programs) Remove() { os.RemoveAll(p.dir) }
