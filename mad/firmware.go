package mad

import "fmt"

// Firmware is the firmware version, such as "27.2010.6102".
//
// Devices before InfiniScale IV keep their software version where later ones
// have the extended major number, and reserved zeros after it.
func (r GeneralInfo) Firmware() string {
	hasShort := r.FwMajor()|r.FwMinor()|r.FwSubMinor() != 0
	if hasShort && r.FwExtendedMinor()|r.FwExtendedSubMinor() == 0 {
		return fmt.Sprintf("%d.%d.%d", r.FwMajor(), r.FwMinor(), r.FwSubMinor())
	}
	return fmt.Sprintf("%d.%d.%d", r.FwExtendedMajor(), r.FwExtendedMinor(), r.FwExtendedSubMinor())
}
