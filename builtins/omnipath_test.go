package builtins_test

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// agentSession has one node answer every request with the data that respond gives.
func agentSession(t testing.TB, respond func(request mad.MAD) []byte) *builtins.Session {
	port := umad.Port{OmniPath: true, Number: 1, LID: 1, SMLID: 1, State: mad.PortStateActive}
	return fakeSession(t, port, time.Minute, func(p umad.Packet) (mad.MAD, error) {
		reply := slices.Concat(p.MAD[:p.MAD.DataOffset()], respond(p.MAD))
		reply.SetMethod(p.MAD.Method().Response())
		return reply, nil
	})
}

// identity is what a sound node of that type answers about itself, or nil.
func identity(request mad.MAD, kind mad.NodeType) []byte {
	switch id := request.AttributeID(); {
	case request.Class().IsSMP() && id == opa.AttrNodeInfo:
		info := opa.NewNodeInfo()
		info.SetNodeType(kind)
		info.SetNumPorts(3)
		info.SetLocalPortNum(1)
		info.SetPartitionCap(32)
		return info
	case request.Class().IsSMP() && id == opa.AttrSwitchInfo:
		info := opa.NewSwitchInfo()
		info.SetLinearFDBCap(fullLFT)
		info.SetLinearFDBTop(fullLFT - 1)
		info.SetMulticastFDBCap(16)
		info.SetMulticastFDBTop(opa.FirstMulticastLID + 9)
		info.SetPartitionEnforcementCap(32)
		info.SetAdaptiveRoutingCap(true)
		info.SetPortGroupFDBCap(128)
		info.SetPortGroupTop(9)
		return info
	}
	return nil
}

// everyReading has a call for each attribute and each builtin that reads one.
func everyReading() []string {
	calls := []string{
		`get_cableinfo("2/1")`, `get_cableinfo("2/1", detail = 4)`, `get_cableinfo("2/1", address = 100, length = 99)`,
		`get_port_summary(detail = 4)`, `get_port_summary("2/1", full = True)`, `get_aggregate(2, "NodeInfo", "PortInfo")`,
		`get_counters("2/1")`, `get_port_status("2/1")`, `get_portinfo(2)`, `get_portstateinfo(2)`, `get_sminfo(2)`,
		`get_mft(2)`, `get_pkeys(2)`, `get_vlarb(2)`, `get_vlarb("2/1")`, `get_sc2sc(2)`, `get_port_groups(2)`, `get_port_group_fdb(2)`,
		`get_congestion_log(2)`, `get_congestion_setting(2)`, `get_congestion_ports(2)`, `get_congestion_table(2)`,
	}
	for _, layout := range opa.Layouts {
		switch {
		case layout == &opa.LinearForwardingTableLayout, layout == &opa.HFICongestionControlTableLayout:
			calls = append(calls, fmt.Sprintf("get_opa(2, %q, count = 2)", layout.Name))
		case layout.Class == mad.ClassSMP && layout != &opa.CableInfoLayout:
			calls = append(calls, fmt.Sprintf("get_opa(2, %q)", layout.Name))
		case layout.Class == mad.ClassSA:
			calls = append(calls, fmt.Sprintf("[sa_get(%q)]", layout.Name))
		}
	}
	return calls
}

// showSafely reports whether the code gave a value, which must then print in every style without control characters.
func showSafely(t *testing.T, s *builtins.Session, code string) bool {
	value, err := evaluate(t, s, code)
	if err != nil {
		require.NotContains(t, err.Error(), "undefined")
		return false
	}
	for _, style := range []builtins.Style{builtins.StyleText, builtins.StyleDots, builtins.StyleJSON} {
		text, err := s.Render(value, style)
		require.NoError(t, err, code)
		require.False(t, strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' || r == 0x7f }), "%s in %s", code, style)
	}
	return true
}

func TestOmniPathSurvivesAnyReply(t *testing.T) {
	for i, code := range everyReading() {
		random, values, failures := rand.NewChaCha8([32]byte{byte(i)}), 0, 0
		for round, size := range []int{0, 1, 7, 63, 241, 1547, 1872, 1872, 1872, 1872, 1872, 1872, 4096, 4096} {
			kind := []mad.NodeType{mad.NodeTypeSwitch, mad.NodeTypeCA}[round%2]
			session := agentSession(t, func(request mad.MAD) []byte {
				// Most rounds get past NodeInfo and SwitchInfo, to the attribute itself.
				if data := identity(request, kind); data != nil && round != 1 && round != 6 && round != 7 {
					return data
				}
				data := make([]byte, size)
				_, _ = random.Read(data)
				if size >= opa.PortInfoLayout.Size && round >= 10 && request.AttributeID() == opa.AttrPortInfo {
					opa.PortInfo(data).SetCapabilityMask3(0)
					opa.PortInfo(data).SetPortType(opa.PortTypeStandard)
				}
				if size > 2 && request.AttributeID() == opa.AttrHFICongestionControlTable {
					data[0] &= 1 // a table of a few blocks
				}
				if request.AttributeID() == opa.AttrAggregate && round >= 10 {
					copy(data, request.Data())
				}
				return data
			})
			if showSafely(t, session, code) {
				values++
			} else {
				failures++
			}
		}
		assert.NotZero(t, values, "%s never gave a value", code)
		assert.NotZero(t, failures, "%s took a reply that is too short", code)
	}
}

func FuzzOmniPathDecode(f *testing.F) {
	random := rand.NewChaCha8([32]byte{})
	for kind := range opa.Layouts {
		data := make([]byte, mad.MaxSize)
		_, _ = random.Read(data)
		data[opa.PageSize] = []byte{0x11, 0x18}[kind%2]
		f.Add(uint8(kind), uint32(0), data)
		f.Add(uint8(kind), uint32(2<<24|3<<16), data)
	}
	f.Fuzz(func(t *testing.T, kind uint8, modifier uint32, data []byte) {
		layout := opa.Layouts[int(kind)%len(opa.Layouts)]
		decoded := showSafely(t, &builtins.Session{}, fmt.Sprintf("decode(%q, '%x', %d, detail = %d)", layout.Name, data, modifier, modifier%5))
		if modifier == 0 {
			assert.Equal(t, len(data) >= layout.Size, decoded)
		}
	})
}

const fullLFT = 49152

func lftSession(t testing.TB, blockMADs *int) *builtins.Session {
	return agentSession(t, func(request mad.MAD) []byte {
		if data := identity(request, mad.NodeTypeSwitch); data != nil {
			return data
		}
		*blockMADs++
		blocks := opa.RangeOf(&opa.LinearForwardingTableLayout, request.Modifier())
		data := make([]byte, blocks.Count*64)
		require.LessOrEqual(t, request.DataOffset()+len(data), mad.MaxSize)
		for i := range data {
			data[i] = byte((blocks.First*64 + i) % 49)
		}
		return data
	})
}

func TestOmniPathFullLFTTakesTheFewestMADs(t *testing.T) {
	// 768 blocks: 31 fit in a LID-routed SMP, and 29 in a directed one.
	for target, fewest := range map[string]int{"2": 25, "0,1": 27} {
		var sent int
		value, err := evaluate(t, lftSession(t, &sent), fmt.Sprintf("get_lft(%q)", target))
		require.NoError(t, err)
		assert.Equal(t, fewest, sent)
		table := value.(starlark.Indexable)
		require.Equal(t, fullLFT, table.Len())
		for lid := range fullLFT {
			require.Equal(t, starlark.MakeInt(lid%49), table.Index(lid))
		}
	}
}

func BenchmarkOmniPathFullLFT(b *testing.B) {
	for _, style := range []builtins.Style{builtins.StyleText, builtins.StyleDots} {
		b.Run(string(style), func(b *testing.B) {
			var sent int
			session := lftSession(b, &sent)
			for b.Loop() {
				_, err := evaluate(b, session, fmt.Sprintf("show(get_lft(2), %q)", style))
				require.NoError(b, err)
			}
			b.ReportMetric(float64(sent)/float64(b.N), "MADs/op")
		})
	}
}

// The recording has the Set that the vendor's tool made of a PortInfo full of random bits.
func TestOmniPathSetIsThatOfOpaportconfig(t *testing.T) {
	text, err := os.ReadFile("testdata/opaportconfig.json")
	require.NoError(t, err)
	var cases []struct{ Command, Fields, Before, Set string }
	require.NoError(t, json.Unmarshal(text, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		info, sets := []byte(unhex(c.Before, opa.PortInfoLayout.Size)), []string{}
		session := agentSession(t, func(request mad.MAD) []byte {
			if request.Method() == mad.MethodSet {
				sent := slices.Clone(request)
				sent.SetTID(0)
				info, sets = sent.Data(), append(sets, strings.TrimRight(hex.EncodeToString(sent), "0"))
			}
			if data := identity(request, mad.NodeTypeSwitch); data != nil {
				return data
			}
			return info
		})
		_, err := evaluate(t, session, `set_portinfo("59/3", `+c.Fields+`)`)
		require.NoError(t, err)
		assert.Equal(t, []string{strings.TrimRight(c.Set, "0")}, sets, c.Command)
	}
}

func TestOmniPathCableIsTyped(t *testing.T) {
	memory := make([]byte, 256)
	copy(memory[22:], []byte{0xf7, 0x80, 0, 0, 0x80, 0xe8}) // -8.5 C, 3.3 V
	memory[0], memory[128], memory[129], memory[130], memory[146] = 0x11, 0x11, 0xc2, 0x23, 30
	copy(memory[148:], "Maker           ")
	copy(memory[168:], "AOC-30          B2")
	copy(memory[196:], "S123            210214  ")
	fields := `[(c.type, c.vendor, c.part, c.revision, c.serial, c.date, c.length, c.power, c.temperature, c.voltage) for c in [decode("opa.CableInfo", "%x")]][0]`
	value, err := evaluate(t, &builtins.Session{}, fmt.Sprintf(fields, memory))
	require.NoError(t, err)
	assert.Equal(t, `("QSFP AOC", "Maker", "AOC-30", "B2", "S123", "2021-02-14", 30.0, 4.5, -8.5, 3.3)`, value.String())

	// A transceiver cannot know its cable, and this one measures nothing.
	memory[130] = 0x0c
	clear(memory[22:28])
	value, err = evaluate(t, &builtins.Session{}, fmt.Sprintf(fields, memory))
	require.NoError(t, err)
	assert.Equal(t, `("QSFP Xcvr", "Maker", "AOC-30", "B2", "S123", "2021-02-14", None, 4.5, None, None)`, value.String())
}
