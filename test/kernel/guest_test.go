//go:build guest

// Package kernel tests umad on the real ib_umad driver, over Soft-RoCE.
// The test binary is the init process of a throwaway guest: see ./run.
package kernel

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

const adapter, netdev = "rxe0", "dummy0"

func TestMain(m *testing.M) {
	if os.Getpid() != 1 || os.Getenv("IBSH_GUEST") != "1" {
		fmt.Fprintln(os.Stderr, "these tests load kernel modules, so they run only in a guest: use test/kernel/run")
		os.Exit(2)
	}
	if err := setUp(); err != nil {
		fmt.Println("\nsetting up:", err)
	} else {
		release, _ := os.ReadFile("/proc/sys/kernel/osrelease")
		fmt.Printf("\nLinux %s", release)
		m.Run()
	}
	_ = unix.IoctlSetInt(1, unix.TCSBRK, 1) // drains the console
	_ = unix.Reboot(unix.LINUX_REBOOT_CMD_POWER_OFF)
}

func setUp() error {
	for dir, kind := range map[string]string{"/dev": "devtmpfs", "/sys": "sysfs", "/proc": "proc"} {
		if err := errors.Join(os.MkdirAll(dir, 0o755), unix.Mount(kind, dir, kind, 0, "")); err != nil {
			return err
		}
	}
	modules, _ := filepath.Glob("/modules/*.ko") // numbered in load order
	for _, name := range modules {
		image, err := os.ReadFile(name)
		if err = errors.Join(err, unix.InitModule(image, "")); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := errors.Join(raise("lo"), raise(netdev), addAdapter()); err != nil {
		return err
	}
	ports, err := umad.ListPorts(adapter, 0)
	if err != nil {
		return err
	}
	return awaitGID(ports[0].GID)
}

func raise(name string) error {
	s, err := unix.Socket(unix.AF_INET6, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(s)
	request, err := unix.NewIfreq(name)
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP | unix.IFF_NOARP)
	return unix.IoctlIfreq(s, unix.SIOCSIFFLAGS, request)
}

// awaitGID waits until a GID is both the port's and a local IPv6 address, so that the port can reach it.
func awaitGID(gid mad.GID) error {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(20 * time.Millisecond) {
		routes, _ := os.ReadFile("/proc/net/ipv6_route")
		for slot := range 4 {
			text, _ := os.ReadFile(fmt.Sprintf("/sys/class/infiniband/%s/ports/1/gids/%d", adapter, slot))
			if got, _ := mad.ParseGID(strings.TrimSpace(string(text))); got == gid && strings.Contains(string(routes), fmt.Sprintf("%x 80", gid[:])) {
				return nil
			}
		}
	}
	return fmt.Errorf("the port never got the address %v", gid)
}

// addGID gives the port one more address.
func addGID(gid mad.GID) error {
	link, err := net.InterfaceByName(netdev)
	if err != nil {
		return err
	}
	header, _ := binary.Append(nil, binary.NativeEndian, unix.IfAddrmsg{Family: unix.AF_INET6, Prefixlen: 64, Index: uint32(link.Index)})
	if err := netlink(unix.NETLINK_ROUTE, unix.RTM_NEWADDR, header, attr(unix.IFA_ADDRESS, string(gid[:]))); err != nil {
		return err
	}
	return awaitGID(gid)
}

// From <rdma/rdma_netlink.h>.
const (
	newLink, deleteLink                                 = 5<<10 | 3, 5<<10 | 4
	attrDevIndex, attrDevName, attrNetdev, attrLinkType = 1, 2, 51, 65
)

func addAdapter() error {
	return netlink(unix.NETLINK_RDMA, newLink, attr(attrDevName, adapter+"\x00"), attr(attrLinkType, "rxe\x00"), attr(attrNetdev, netdev+"\x00"))
}

func removeAdapter() error {
	return netlink(unix.NETLINK_RDMA, deleteLink, attr(attrDevIndex, "\x00\x00\x00\x00"))
}

func attr(kind uint16, value string) []byte {
	header, _ := binary.Append(nil, binary.NativeEndian, unix.NlAttr{Len: uint16(unix.SizeofNlAttr + len(value)), Type: kind})
	return slices.Concat(header, []byte(value), make([]byte, -len(value)&3))
}

func netlink(family int, command uint16, attrs ...[]byte) error {
	s, err := unix.Socket(unix.AF_NETLINK, unix.SOCK_RAW, family)
	if err != nil {
		return err
	}
	defer unix.Close(s)
	body := slices.Concat(attrs...)
	header, _ := binary.Append(nil, binary.NativeEndian, unix.NlMsghdr{
		Len: uint32(unix.NLMSG_HDRLEN + len(body)), Type: command, Flags: unix.NLM_F_REQUEST | unix.NLM_F_ACK})
	if err := unix.Sendto(s, append(header, body...), 0, &unix.SockaddrNetlink{Family: unix.AF_NETLINK}); err != nil {
		return err
	}
	ack := make([]byte, 4096)
	if _, err := unix.Read(s, ack); err != nil {
		return err
	}
	if code := int32(binary.NativeEndian.Uint32(ack[unix.NLMSG_HDRLEN:])); code != 0 {
		return unix.Errno(-code)
	}
	return nil
}
