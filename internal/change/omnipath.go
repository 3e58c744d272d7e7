package change

import (
	"errors"
	"fmt"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// On Omni-Path only what opaportconfig changes can be changed, with the Set that it sends.

func checkOmniPathAttribute(layout *mad.Layout) error {
	if layout != &opa.PortInfoLayout && layout != &opa.LedInfoLayout {
		return umad.Errorf(umad.KindUnsupported, "on Omni-Path, only PortInfo and LedInfo can be changed")
	}
	return nil
}

func checkOmniPathPortInfo(s *Step) error {
	for _, f := range s.Fields {
		switch f.Name {
		case "phys_state", "link_width_enabled", "link_speed_enabled", "crc_mode_enabled":
		default:
			return umad.Errorf(umad.KindUnsupported, "on Omni-Path, %s cannot be changed; phys_state, link_width_enabled, link_speed_enabled and crc_mode_enabled can", f.Name)
		}
	}
	old, next := opa.PortInfo(s.Old.Data), opa.PortInfo(s.New.Data)
	switch phys := physState(s.New); {
	case phys != mad.PhysStateNoChange && phys != mad.PhysStatePolling && phys != mad.PhysStateDisabled:
		return errors.New("phys_state can be set to Polling or Disabled only")
	case next.LinkWidthEnabled()&^old.LinkWidthSupported() != 0:
		return fmt.Errorf("the port supports the widths %v only", old.LinkWidthSupported())
	case next.LinkSpeedEnabled()&^old.LinkSpeedSupported() != 0:
		return fmt.Errorf("the port supports the speeds %v only", old.LinkSpeedSupported())
	case next.CRCModeEnabled()&^old.CRCModeSupported() != 0:
		return fmt.Errorf("the port supports the CRC modes %v only", old.CRCModeSupported())
	}
	return nil
}

func omniPathPortInfoHolds(f *mad.Field, want, now mad.Record) bool {
	if f.Name == "phys_state" && physState(want) == mad.PhysStatePolling {
		return physState(now) != mad.PhysStateDisabled // it may be up again already
	}
	return f.Equal(want.Data, now.Data)
}
