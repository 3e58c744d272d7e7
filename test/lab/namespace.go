//go:build linux

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	"golang.org/x/sys/unix"
)

// isolatedEnv tells process 1 that its namespaces were made for it.
const isolatedEnv = "LAB_ISOLATED"

// isolate runs this program again as process 1 of new mount and PID namespaces. When that
// process ends, for whatever reason, the kernel ends all that it started and drops its mounts.
func isolate(o *options) (int, error) {
	args := os.Args[1:]
	if o.dir == "" {
		dir, err := os.MkdirTemp("", "lab")
		if err != nil {
			return 0, err
		}
		defer os.RemoveAll(dir)
		args = slices.Concat([]string{"--dir", dir}, args)
	}
	runtime.LockOSThread() // Pdeathsig is tied to the parent thread
	cmd := exec.Command("/proc/self/exe", args...)
	cmd.Env = append(os.Environ(), isolatedEnv+"=1")
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNS | unix.CLONE_NEWPID, Pdeathsig: unix.SIGKILL}
	signals := notifySignals()
	if err := cmd.Start(); err != nil {
		return 0, fmt.Errorf("creating namespaces, which needs root: %w", err)
	}
	go func() {
		for s := range signals {
			_ = cmd.Process.Signal(s)
		}
	}()
	if err := cmd.Wait(); cmd.ProcessState == nil {
		return 0, err
	}
	return exitStatus(cmd.ProcessState.Sys().(syscall.WaitStatus)), nil
}

func mount(source, target, fstype string, flags uintptr, data string) error {
	if err := unix.Mount(source, target, fstype, flags, data); err != nil {
		return fmt.Errorf("mount %s on %s: %w", source, target, err)
	}
	return nil
}

// privateMounts keeps later mounts out of the parent namespace, and makes
// /proc show the lab's processes and no others.
func privateMounts() error {
	if err := mount("none", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return err
	}
	return mount("proc", "/proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "")
}

// graftDevices puts the FUSE tree's three directories where programs look.
func graftDevices(tree string) error {
	for _, dir := range []string{"/dev", "/sys/class"} {
		if err := shadow(dir); err != nil {
			return err
		}
	}
	for from, to := range map[string]string{
		devDir: "/dev/infiniband",
		caDir:  "/sys/class/infiniband",
		madDir: "/sys/class/infiniband_mad",
	} {
		if err := os.MkdirAll(to, 0o755); err != nil {
			return err
		}
		if err := mount(tree+from, to, "", unix.MS_BIND, ""); err != nil {
			return err
		}
	}
	return nil
}

// shadow covers dir with a tmpfs that has the same entries. Sysfs allows no
// mkdir, and one in /dev would show in every namespace.
func shadow(dir string) error {
	old, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer old.Close()
	names, err := old.Readdirnames(0)
	if err != nil {
		return err
	}
	if err := mount("tmpfs", dir, "tmpfs", 0, "mode=755"); err != nil {
		return err
	}
	defer unix.Umask(unix.Umask(0))
	for _, name := range names {
		from, to := fmt.Sprintf("/proc/self/fd/%d/%s", old.Fd(), name), filepath.Join(dir, name)
		var st unix.Stat_t
		if unix.Lstat(from, &st) != nil {
			continue
		}
		switch st.Mode & unix.S_IFMT {
		case unix.S_IFCHR, unix.S_IFBLK:
			err = unix.Mknod(to, st.Mode, int(st.Rdev))
		case unix.S_IFLNK:
			if from, err = os.Readlink(from); err == nil {
				err = os.Symlink(from, to)
			}
		case unix.S_IFDIR:
			if err = os.Mkdir(to, 0o755); err == nil {
				err = mount(from, to, "", unix.MS_BIND|unix.MS_REC, "")
			}
		}
		if err != nil {
			return fmt.Errorf("recreating %s: %w", to, err)
		}
	}
	return nil
}
