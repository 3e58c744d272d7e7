package change

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// A PortInfo Set is the one that ibportstate sends, with one difference: where a LID or SM LID is 0,
// ibportstate writes 0x1234. We echo it on a switch's external port, which ignores it, and on an
// end port ask the user for one.

// echoed are fields that have a "no change" value but that ibportstate, like the SMs, sends back as read.
var echoed = []string{"link_down_default_state", "operational_vls"}

// In the "enabled" fields, these stand for all that is supported.
const (
	everyWidth         = 255
	everySpeed         = 15
	everyExtendedSpeed = 31
)

// portInfoModifier says that we understand extended speeds, but only to a port that has them.
func portInfoModifier(ctx context.Context, c *client.Client, s *Step) (uint32, error) {
	endPort, err := c.Get(ctx, s.Target, &mad.PortInfoLayout, 0)
	if err == nil && mad.PortInfo(endPort.Data).CapabilityMask()&mad.CapabilityExtendedSpeeds != 0 {
		return s.Modifier | client.ExtendedSpeedsModifier, nil
	}
	return s.Modifier, err
}

// checkPortInfo refuses what the port would reject, since a rejected Set may be applied in part.
func checkPortInfo(s *Step) error {
	old, next := mad.PortInfo(s.Old.Data), mad.PortInfo(s.New.Data)
	for _, f := range s.Fields {
		switch f.Name {
		case "capability_mask", "capability_mask2", "diag_code", "local_port_num", "vl_cap", "mtu_cap", "guid_cap", "init_type",
			"vl_arbitration_high_cap", "vl_arbitration_low_cap", "resp_time_value", "max_credit_hint", "link_round_trip_latency",
			"link_width_supported", "link_speed_supported", "link_speed_ext_supported", "link_speed_ext_supported2",
			"link_width_active", "link_speed_active", "link_speed_ext_active", "link_speed_ext_active2":
			return fmt.Errorf("%s is read-only", f.Name)
		case "m_key":
			return errors.New("m_key is the subnet manager's to set")
		case "m_key_violations", "p_key_violations", "q_key_violations":
			if f.Uint(next) != 0 {
				return fmt.Errorf("%s can be set to 0 only", f.Name)
			}
		}
	}
	valid := func(lid uint16) bool { return lid != 0 && lid < mad.FirstMulticastLID }
	width, speed, extended := next.LinkWidthEnabled(), next.LinkSpeedEnabled(), next.LinkSpeedExtEnabled()
	switch {
	case s.Entry != 0 && s.Entry != s.Port && old.MKeyProtectBits() > 0 && old.MKey() == 0:
		return fmt.Errorf("through port %d the adapter hides this port's M_Key, which the Set would erase; give the port's own LID or route", s.Entry)
	case (s.Port == 0 || s.Entry != 0) && (!valid(next.LID()) || !valid(next.MasterSMLID())):
		return errors.New("the port would reject a Set without a LID and an SM LID; give lid and master_sm_lid, or change the switch's end of the link")
	case next.PhysState() > mad.PhysStateDisabled:
		return errors.New("phys_state can be set to Sleep, Polling or Disabled only")
	case width != everyWidth && width&^old.LinkWidthSupported() != 0:
		return fmt.Errorf("the port supports the widths %v only", old.LinkWidthSupported())
	case speed != everySpeed && speed&^old.LinkSpeedSupported() != 0:
		return fmt.Errorf("of the speeds up to QDR, the port supports %v only", old.LinkSpeedSupported())
	case extended != 0 && s.Modifier&client.ExtendedSpeedsModifier == 0:
		return errors.New("the port has no speeds above QDR")
	case extended < fabric.ExtendedSpeedsOff && extended&^old.LinkSpeedExtSupported() != 0:
		return fmt.Errorf("of the speeds from FDR to NDR, the port supports %q only", old.LinkSpeedExtSupported())
	}
	return nil
}

func isPortInfo(layout *mad.Layout) bool {
	return layout == &mad.PortInfoLayout || layout == &opa.PortInfoLayout
}

// These read a PortInfo of either kind of fabric.

func portField(r mad.Record, name string) uint64 { return r.Layout.Field(name).Uint(r.Data) }
func physState(r mad.Record) mad.PhysState       { return mad.PhysState(portField(r, "phys_state")) }
func portState(r mad.Record) mad.PortState       { return mad.PortState(portField(r, "port_state")) }

// isAction reports whether setting the field makes something happen, rather than storing a value.
func isAction(layout *mad.Layout, f *mad.Field) bool {
	switch f.Name {
	case "phys_state", "port_state", "client_reregister", "m_key_violations", "p_key_violations", "q_key_violations":
		return isPortInfo(layout)
	}
	return layout == &mad.SwitchInfoLayout && f.Name == "port_state_change"
}

// undoState undoes disabling and enabling. A link that was reset comes back by itself,
// but if that was with other widths or speeds, it keeps them until it is reset again.
func undoState(s *Step, f *mad.Field) (uint64, bool) {
	if f.Name != "phys_state" {
		return 0, false
	}
	was, next := physState(s.Old), physState(s.New)
	switch was {
	case next:
		return 0, false
	case mad.PhysStateDisabled, mad.PhysStateSleep:
		return uint64(was), true
	default:
		affectsTraining := func(f *mad.Field) bool { return strings.Contains(f.Name, "_enabled") }
		return uint64(mad.PhysStatePolling), next != mad.PhysStatePolling || slices.ContainsFunc(s.Fields, affectsTraining)
	}
}

// undoSetting is the value that brings back an old setting, which for extended speeds is not always what was read.
func undoSetting(s *Step, f *mad.Field) uint64 {
	if old := f.Uint(s.Old.Data); old != 0 || f.Name != "link_speed_ext_enabled" {
		return old
	}
	return fabric.ExtendedSpeedsOff
}

// portInfoHolds reports whether a field reads back as it should after the Set of want.
func portInfoHolds(f *mad.Field, want, now mad.PortInfo) bool {
	switch v := f.Uint(want); {
	case f.Name == "phys_state" && want.PhysState() == mad.PhysStatePolling:
		return now.PhysState() != mad.PhysStateDisabled // it may be up again already
	case f.Name == "port_state" && want.PortState() == mad.PortStateDown, f.Name == "client_reregister":
		return true
	case strings.HasSuffix(f.Name, "_violations"):
		return true // it may have counted on already
	case f.Name == "port_state":
		return now.PortState() >= want.PortState()
	case f.Name == "link_width_enabled" && v == everyWidth && now.LinkWidthEnabled() == now.LinkWidthSupported(),
		f.Name == "link_speed_enabled" && v == everySpeed && now.LinkSpeedEnabled() == now.LinkSpeedSupported(),
		f.Name == "link_speed_ext_enabled" && v == everyExtendedSpeed && now.LinkSpeedExtEnabled() == now.LinkSpeedExtSupported(),
		f.Name == "link_speed_ext_enabled" && v == fabric.ExtendedSpeedsOff && now.LinkSpeedExtEnabled() == 0:
		return true
	}
	return f.Equal(want, now)
}

// dropsLink reports whether the step takes down a link that is up, for good or for a moment.
func (s *Step) dropsLink() bool {
	if !isPortInfo(s.New.Layout) || portState(s.Old) == mad.PortStateDown {
		return false
	}
	return physState(s.New) != mad.PhysStateNoChange || portState(s.New) == mad.PortStateDown
}

// disturbsRoutes reports whether some port will no longer answer the way it does now.
func (s *Step) disturbsRoutes() bool {
	return s.dropsLink() || isPortInfo(s.New.Layout) && portField(s.New, "lid") != portField(s.Old, "lid")
}

// isReset reports whether the step leaves no trace by which to tell that it happened.
func (s *Step) isReset() bool { return s.dropsLink() && s.differs(s.Old) == nil }
