//go:build peers

package peers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ibsh/ibsh/test/harness"
)

// The stock tools decode the built-in fabric's replies with layouts that are not ours.
func TestStockToolsOnTheBuiltInFabric(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.BuiltIn})
	for command, want := range map[string]string{
		"ibnetdiscover":                           `\[7\]\s+"H-\w+"\[1\]\(\w+\)\s+# "gpu01 mlx5_0" lid 18 4xHDR`,
		"ibroute 24":                              `0x0012 007 : .*'gpu01 mlx5_0'`,
		"ibtracert 1 16":                          `(?s)"leaf01".*"spine0.".*"leaf04".*"node00016 mlx5_0"`,
		"sminfo":                                  `sm lid 5 .*SMINFO_MASTER`,
		"vendstat -N 24":                          `fw_version: +07\.04\.00`,
		"saquery NR 24":                           `(?s)node_type\.+Switch.*num_ports\.+36.*NodeDescription\.+leaf01`,
		"saquery PIR 24/7":                        `(?s)EndPortLid\.+24.*PortNum\.+7.*LinkState:\.+Active`,
		"saquery LR 24/7":                         `(?s)FromPort\.+7.*ToPort\.+1.*ToLID\.+18`,
		"saquery SWIR 24":                         `LinearFDBTop\.+0x1B`,
		"saquery LFTR 24":                         `(?m)^\s+18\s+7$`,
		"saquery -g":                              `MGID\.+ff12:401b:ffff::ffff:ffff`,
		"saquery -p --src-to-dst 1:5":             `(?s)dlid\.+5\n.*slid\.+1\n.*pkey\.+0xFFFF`,
		"saquery --smkey 1 PKTR 1":                `0xffff 0x0000`,
		"smpquery nodedesc 24":                    `leaf01`,
		"smpquery -c nodedesc 24 0,35":            `spine01`,
		"smpquery -D portinfo 0,1 7":              `(?s)LinkWidthActive:\.+4X.*PhysLinkState:\.+LinkUp`,
		"smpquery switchinfo 24":                  `LinearFdbTop:\.+27`,
		"smpquery pkeys 1":                        `0: 0xffff`,
		"smpquery sl2vl 1":                        `ports: in  0, out  0: \|`,
		"smpquery vlarb 24 1":                     `High priority VL Arbitration`,
		"perfquery 24 1":                          `(?s)PortSelect:\.+1\n.*SymbolErrorCounter:\.+0\n`,
		"perfquery -x 24 1":                       `PortXmitData:\.+[1-9]`,
		"perfquery -a 24":                         `PortSelect:\.+255`,
		"smpquery -G nodedesc 0x0002c90300a00020": `leaf01`,
	} {
		assert.Regexp(t, want, lab.OK(strings.Fields(command)...), command)
	}
	assert.Equal(t, 27*27, strings.Count(lab.OK("saquery", "-p"), "PathRecord dump"))
}

func TestStockOsmtestOnTheBuiltInFabric(t *testing.T) {
	for _, c := range []struct{ fabric, flags string }{
		{"demo", "-f a"},
		{"fattree2:2,2,2+lmc=1", "-f a"},
		{"demo", "-f m"},
		{"demo", "-f q"},
		{"demo", "-f m -M 4"},
	} {
		t.Run(c.fabric+" "+c.flags, func(t *testing.T) {
			t.Parallel() // osmtest mostly waits
			lab := startLab(t, harness.Config{Backend: harness.BuiltIn, Fabric: c.fabric})
			lab.OK("osmtest", "-f", "c", "-d4")
			assert.Regexp(t, `OSMTEST: TEST ".*" PASS`, lab.OK(strings.Fields("osmtest "+c.flags)...))
		})
	}
}
