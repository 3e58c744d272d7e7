//go:build peers

package peers

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
)

// A cProbe is one line of a C program's output for each buffer, and what we make of the same buffer.
type cProbe struct {
	name string
	code string
	ours func(buffer []byte) string
}

// cProbeFrame reads buffers from its standard input. Everything is printed in hex, without leading zeros.
const cProbeFrame = `#include <stdio.h>
#include <string.h>
#include <%s>
static void number(unsigned long long n) { printf("%%llx\n", n); }
static void bytes(const void *p, size_t n) {
	const unsigned char *b = p;
	while (n > 1 && *b == 0) b++, n--;
	for (size_t i = 0; i < n; i++) printf(i ? "%%02x" : "%%x", b[i]);
	puts("");
}
int main(void) {
	static _Alignas(8) unsigned char buffer[256];
	while (fread(buffer, sizeof buffer, 1, stdin) == 1) {
%s	}
}
`

func fieldInHex(f mad.Field) func([]byte) string {
	return func(buffer []byte) string {
		if f.IsNumber() {
			return fmt.Sprintf("%x", f.Uint(buffer))
		}
		digits := hex.EncodeToString(f.Bytes(buffer))
		return strings.TrimLeft(digits[:len(digits)-1], "0") + digits[len(digits)-1:]
	}
}

func constantInHex(n uint64) func([]byte) string {
	return func([]byte) string { return fmt.Sprintf("%x", n) }
}

// runCProbes compiles the probes and compares their output with ours on random buffers.
func runCProbes(t *testing.T, header string, probes []cProbe, flags ...string) {
	var body strings.Builder
	for _, p := range probes {
		fmt.Fprintf(&body, "\t\t{ %s; }\n", p.code)
	}
	program := filepath.Join(t.TempDir(), "probe")
	require.NoError(t, os.WriteFile(program+".c", fmt.Appendf(nil, cProbeFrame, header, &body), 0o644))
	messages, err := exec.Command("cc", append([]string{"-o", program, program + ".c"}, flags...)...).CombinedOutput()
	require.NoError(t, err, "%s", messages)

	const buffers = 200
	input := make([]byte, buffers*mad.Size)
	_, _ = rand.NewChaCha8([32]byte{1}).Read(input)
	command := exec.Command(program)
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	require.NoError(t, err)
	lines := strings.Fields(string(output))
	require.Len(t, lines, buffers*len(probes))
	for i, p := range probes {
		for n := range buffers {
			if !assert.Equal(t, lines[n*len(probes)+i], p.ours(input[n*mad.Size:][:mad.Size]), "%s: %s", p.name, p.code) {
				break
			}
		}
	}
	t.Logf("%d values in each of %d buffers", len(probes), buffers)
}

// eachMappedField reads a table of testdata: headings that start with a layout, and indented rows that start with a field.
func eachMappedField(t *testing.T, file string, do func(layout *mad.Layout, heading []string, f *mad.Field, row []string)) {
	text, err := os.ReadFile(filepath.Join("testdata", file))
	require.NoError(t, err)
	var layout *mad.Layout
	var heading []string
	for line := range strings.Lines(string(text)) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || line[0] == '#':
		case line[0] != ' ':
			layout, heading = mad.Find(mad.Layouts, words[0]), words[1:]
			require.NotNil(t, layout, line)
		default:
			require.NotNil(t, layout.Field(words[0]), "%s has no %s", layout.Name, words[0])
			do(layout, heading, layout.Field(words[0]), words[1:])
		}
	}
}

func TestLayoutsAgreeWithLibibmad(t *testing.T) {
	var probes []cProbe
	eachMappedField(t, "libibmad.txt", func(layout *mad.Layout, _ []string, f *mad.Field, row []string) {
		for i := range max(f.Count, 1) {
			theirs := fmt.Sprintf("%s + %d", row[0], i)
			code := "number(mad_get_field(buffer, 0, " + theirs + "))"
			if !f.IsNumber() {
				// A byte past our width shows a field that is longer in libibmad.
				code = fmt.Sprintf("unsigned char v[256] = {0}; mad_get_array(buffer, 0, %s, v); bytes(v, %d + !!v[%[2]d])", theirs, f.Width/8)
			} else if f.Width > 32 {
				code = "number(mad_get_field64(buffer, 0, " + theirs + "))"
			}
			probes = append(probes, cProbe{layout.Name + "." + f.Name, code, fieldInHex(f.Element(i))})
		}
	})
	probes = append(probes, cProbe{
		"MAD.method", "number(mad_get_field(buffer, 0, IB_MAD_RESPONSE_F) << 7 | mad_get_field(buffer, 0, IB_MAD_METHOD_F))",
		fieldInHex(*mad.MADLayout.Field("method")),
	})
	for theirs, ours := range libibmadConstants {
		probes = append(probes, cProbe{theirs, "number(" + theirs + ")", constantInHex(uint64(ours))})
	}
	runCProbes(t, "infiniband/mad.h", probes, "-libmad")
}

var libibmadConstants = map[string]int{
	"IB_ATTR_NODE_DESC":                               mad.AttrNodeDescription,
	"IB_ATTR_NODE_INFO":                               mad.AttrNodeInfo,
	"IB_ATTR_SWITCH_INFO":                             mad.AttrSwitchInfo,
	"IB_ATTR_GUID_INFO":                               mad.AttrGUIDInfo,
	"IB_ATTR_PORT_INFO":                               mad.AttrPortInfo,
	"IB_ATTR_PKEY_TBL":                                mad.AttrPKeyTable,
	"IB_ATTR_SLVL_TABLE":                              mad.AttrSLToVLTable,
	"IB_ATTR_VL_ARBITRATION":                          mad.AttrVLArbitrationTable,
	"IB_ATTR_LINEARFORWTBL":                           mad.AttrLinearForwardingTable,
	"IB_ATTR_MULTICASTFORWTBL":                        mad.AttrMulticastForwardingTable,
	"IB_ATTR_SMINFO":                                  mad.AttrSMInfo,
	"IB_ATTR_PORT_INFO_EXT":                           mad.AttrPortInfoExtended,
	"IB_ATTR_MLNX_EXT_PORT_INFO":                      mad.AttrMellanoxPortInfo,
	"IB_GSI_PORT_SAMPLES_CONTROL":                     mad.AttrPortSamplesControl,
	"IB_GSI_PORT_SAMPLES_RESULT":                      mad.AttrPortSamplesResult,
	"IB_GSI_PORT_COUNTERS":                            mad.AttrPortCounters,
	"IB_GSI_PORT_RCV_ERROR_DETAILS":                   mad.AttrPortRcvErrorDetails,
	"IB_GSI_PORT_XMIT_DISCARD_DETAILS":                mad.AttrPortXmitDiscardDetails,
	"IB_GSI_PORT_PORT_OP_RCV_COUNTERS":                mad.AttrPortOpRcvCounters,
	"IB_GSI_PORT_PORT_FLOW_CTL_COUNTERS":              mad.AttrPortFlowCtlCounters,
	"IB_GSI_PORT_PORT_VL_OP_PACKETS":                  mad.AttrPortVLOpPackets,
	"IB_GSI_PORT_PORT_VL_OP_DATA":                     mad.AttrPortVLOpData,
	"IB_GSI_PORT_PORT_VL_XMIT_FLOW_CTL_UPDATE_ERRORS": mad.AttrPortVLXmitFlowCtlUpdateErrors,
	"IB_GSI_PORT_PORT_VL_XMIT_WAIT_COUNTERS":          mad.AttrPortVLXmitWaitCounters,
	"IB_GSI_PORT_COUNTERS_EXT":                        mad.AttrPortCountersExtended,
	"IB_GSI_PORT_EXT_SPEEDS_COUNTERS":                 mad.AttrPortExtendedSpeedsCounters,
	"IB_GSI_SW_PORT_VL_CONGESTION":                    mad.AttrSwPortVLCongestion,
	"IB_GSI_PORT_RCV_CON_CTRL":                        mad.AttrPortRcvConCtrl,
	"IB_GSI_PORT_SL_RCV_FECN":                         mad.AttrPortSLRcvFECN,
	"IB_GSI_PORT_SL_RCV_BECN":                         mad.AttrPortSLRcvBECN,
	"IB_GSI_PORT_XMIT_CON_CTRL":                       mad.AttrPortXmitConCtrl,
	"IB_GSI_PORT_VL_XMIT_TIME_CONG":                   mad.AttrPortVLXmitTimeCong,
	"IB_GSI_PORT_XMIT_DATA_SL":                        mad.AttrPortXmitDataSL,
	"IB_GSI_PORT_RCV_DATA_SL":                         mad.AttrPortRcvDataSL,
	"IB_CC_ATTR_CONGESTION_INFO":                      mad.AttrCongestionInfo,
	"IB_CC_ATTR_CONGESTION_KEY_INFO":                  mad.AttrCongestionKeyInfo,
	"IB_CC_ATTR_CONGESTION_LOG":                       mad.AttrSwitchCongestionLog,
	"IB_CC_ATTR_SWITCH_CONGESTION_SETTING":            mad.AttrSwitchCongestionSetting,
	"IB_CC_ATTR_SWITCH_PORT_CONGESTION_SETTING":       mad.AttrSwitchPortCongestionSetting,
	"IB_CC_ATTR_CA_CONGESTION_SETTING":                mad.AttrCACongestionSetting,
	"IB_CC_ATTR_CONGESTION_CONTROL_TABLE":             mad.AttrCongestionControlTable,
	"IB_CC_ATTR_TIMESTAMP":                            mad.AttrCongestionTimestamp,

	"IB_SMP_DATA_OFFS":           mad.New(mad.ClassSMP, mad.MethodGet, 0, 0).DataOffset(),
	"IB_SA_DATA_OFFS":            mad.New(mad.ClassSA, mad.MethodGet, 0, 0).DataOffset(),
	"IB_PC_DATA_OFFS":            mad.New(mad.ClassPerf, mad.MethodGet, 0, 0).DataOffset(),
	"IB_CC_DATA_OFFS":            mad.New(mad.ClassCC, mad.MethodGet, 0, 0).DataOffset(),
	"IB_CC_LOG_DATA_OFFS":        mad.New(mad.ClassCC, mad.MethodGet, mad.AttrCACongestionLog, 0).DataOffset(),
	"IB_VENDOR_RANGE2_DATA_OFFS": mad.New(0x30, mad.MethodGet, 0, 0).DataOffset(),
}

func TestLayoutsAgreeWithOpenSM(t *testing.T) {
	var probes []cProbe
	covered := map[*mad.Layout]bool{&mad.InformInfoLayout: true} // within InformInfoRecord
	eachMappedField(t, "opensm.txt", func(layout *mad.Layout, heading []string, f *mad.Field, row []string) {
		name, masks, value := layout.Name+"."+f.Name, row[0], row[1]
		if len(heading) > 1 && !covered[layout] {
			covered[layout] = true
			probes = append(probes,
				cProbe{layout.Name + "'s ID", "number(cl_ntoh16(" + heading[1] + "))", constantInHex(uint64(layout.ID))},
				cProbe{layout.Name + "'s size in words", "number((sizeof(" + heading[0] + ") + 7) / 8)", constantInHex(uint64(layout.Size+7) / 8)})
		}
		if masks != "-" {
			ends := strings.Split(masks, "..")
			code := fmt.Sprintf("number(2 * cl_ntoh64(%s%s) - cl_ntoh64(%[1]s%[3]s))", heading[2], ends[len(ends)-1], ends[0])
			probes = append(probes, cProbe{name + "'s mask", code, constantInHex(f.Mask)})
		}
		if value == "-" {
			return
		}
		code := fmt.Sprintf("bytes(&r->%s, sizeof r->%[1]s)", value)
		if expression, ok := strings.CutPrefix(value, "="); ok {
			code = "uint8_t u8; uint32_t u32; number(" + expression + ")"
		}
		for i := range max(f.Count, 1) {
			probes = append(probes, cProbe{name, fmt.Sprintf("%s *r = (void *)buffer; int i = %d; %s", heading[0], i, code), fieldInHex(f.Element(i))})
		}
	})
	for _, layout := range mad.Layouts {
		assert.True(t, layout.Class != mad.ClassSA || covered[layout], "opensm.txt lacks %s", layout.Name)
	}
	runCProbes(t, "iba/ib_types.h", probes, "-I/usr/include/infiniband")
}
