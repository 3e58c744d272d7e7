package mad

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFirmware(t *testing.T) {
	info := NewGeneralInfo()
	info.SetFwMajor(1)
	info.SetFwSubMinor(5)
	info.SetFwExtendedMajor(0x010203) // where an InfiniScale III has its software version
	assert.Equal(t, "1.0.5", info.Firmware())

	info.SetFwExtendedMajor(27)
	info.SetFwExtendedMinor(2010)
	assert.Equal(t, "27.2010.0", info.Firmware())
}
