//go:build linux

package main

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// The FUSE tree's three directories, and its device files.
const (
	devDir, caDir, madDir = "/dev", "/infiniband", "/infiniband_mad"

	umadPath    = devDir + "/umad0"
	issmPath    = devDir + "/issm0"
	adapterName = "ibsim0"
)

// files returns what programs on the host see: for each path, a function that gives its present contents.
func (h *host) files() map[string]func() string {
	number := h.node.LocalPortNum()
	adapter := caDir + "/" + adapterName
	port := fmt.Sprintf("%s/ports/%d", adapter, number)

	files := map[string]func() string{umadPath: nil, issmPath: nil}
	for path, text := range map[string]string{
		madDir + "/abi_version":     "5",
		madDir + "/umad0/ibdev":     adapterName,
		madDir + "/umad0/port":      fmt.Sprint(number),
		madDir + "/issm0/ibdev":     adapterName,
		madDir + "/issm0/port":      fmt.Sprint(number),
		adapter + "/node_type":      fmt.Sprintf("%d: %[1]v", h.node.NodeType()),
		adapter + "/node_guid":      colons(h.node.NodeGUID()),
		adapter + "/sys_image_guid": colons(h.node.SystemImageGUID()),
		adapter + "/fw_ver":         "1.0.0",
		adapter + "/hw_rev":         "0",
		adapter + "/hca_type":       "lab",
		port + "/link_layer":        "InfiniBand",
	} {
		files[path] = func() string { return text + "\n" }
	}
	for name := range h.portFiles(h.portInfo) {
		files[port+"/"+name] = func() string { return h.portFiles(h.port(time.Millisecond))[name] + "\n" }
	}
	keys, _ := h.wire.PKeys()
	for slot := range keys {
		files[fmt.Sprintf("%s/pkeys/%d", port, slot)] = func() string {
			if slot == 0 { // every reader starts here
				if now, err := h.wire.PKeys(); err == nil {
					keys = now
				}
			}
			return fmt.Sprintf("0x%04x\n", keys[slot])
		}
	}
	return files
}

func (h *host) portFiles(info mad.PortInfo) map[string]string {
	link := fabric.NewNode(h.node).AddPort(int(h.node.LocalPortNum()))
	link.SetInfo(info)
	lanes := link.Width.Lanes()
	return map[string]string{
		"lid":            fmt.Sprintf("0x%x", info.LID()),
		"sm_lid":         fmt.Sprintf("0x%x", info.MasterSMLID()),
		"cap_mask":       fmt.Sprintf("0x%08x", uint32(info.CapabilityMask())),
		"lid_mask_count": fmt.Sprint(info.LMC()),
		"sm_sl":          fmt.Sprint(info.MasterSMSL()),
		"state":          strings.ToUpper(fmt.Sprintf("%d: %[1]v", info.PortState())),
		"phys_state":     fmt.Sprintf("%d: %[1]v", info.PhysState()),
		"rate":           fmt.Sprintf("%g Gb/sec (%dX %v)", link.Speed.Gbps()*float64(lanes), lanes, link.Speed),
		"gids/0":         colons(cmp.Or(info.GIDPrefix(), mad.DefaultPrefix)) + ":" + colons(h.node.PortGUID()),
	}
}

func colons(v uint64) string {
	return fmt.Sprintf("%04x:%04x:%04x:%04x", uint16(v>>48), uint16(v>>32), uint16(v>>16), uint16(v))
}
