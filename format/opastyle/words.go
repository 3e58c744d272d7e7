package opastyle

import (
	"fmt"
	"math/bits"
	"net/netip"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// words is the vendor's text for a value. kind is one of the names below, or a list of choices.
func words(kind string, v uint64) string {
	switch kind {
	case "node":
		kind = "??|FI|SW|??"
	case "state":
		kind = "Noop|Down|Init|Armed|Active|????"
	case "phys":
		kind = "Noop|Sleep|Polling|Disabled|Training|LinkUp|Recovery|????|????|Offline|????|Test|????"
	case "time": // a fixed table, which is not quite 4.096 us times 2 to the power
		kind = "   4 us|   8 us|  16 us|  32 us|  65 us| 131 us| 262 us| 524 us|   1 ms|   2 ms|   4 ms|   8 ms|  16 ms|  33 ms|  67 ms| 134 ms|" +
			" 268 ms| 536 ms|   1 s |   2 s |   4 s |   8 s |  16 s |  32 s |  65 s | 135 s |   4 m |   9 m |  18 m |  36 m |  73 m | 146 m "
	case "routing":
		kind, v = "Unknown|Linear", v&1
	case "starvation":
		kind, v = "No CS|CS", v&1
	case "control":
		kind, v = "QP Based|SL Based", v&1
	case "notice":
		kind = "Fatal|Urgent|Security|SM|Info|???"
		if v == 0xffff {
			return "All"
		}
	case "offline":
		return named(&opa.OfflineReasonEnum, v, " ????")
	case "init":
		return named(&opa.InitReasonEnum, v, " ???? ")
	case "down":
		return named(&opa.DownReasonEnum, v, " ???? ")
	case "port":
		return named(&opa.PortTypeEnum, v, "Unknown")
	case "mtu":
		return named(&opa.MTUEnum, v, "0")
	case "crc":
		return list(v, "None", opa.CRCModeEnum.Text(v))
	case "mode":
		return list(v, "Noop", words("|STL", v>>2&1))
	case "formats":
		return list(v, "-", joined("%s ", opa.PacketFormatEnum.Set(v&0xf)))
	case "speed":
		return speeds(v)
	case "width":
		return widths(v)
	case "flits":
		return strconv.FormatUint(v*opa.FlitBytes, 10)
	case "ticks": // the vendor computes in single precision
		return fmt.Sprintf("%.3f uSec (%#x)", float32(float32(v)*1.024), v)
	case "ipv4":
		return ipv4(uint32(v))
	case "prefix": // C's %#018x
		return list(v, strings.Repeat("0", 18), fmt.Sprintf("0x%016x", v))
	}
	choices := strings.Split(kind, "|")
	return choices[min(v, uint64(len(choices)-1))]
}

func named(enum *mad.Enum, v uint64, unknown string) string {
	for _, known := range enum.Values {
		if known.Value == v {
			return known.Text
		}
	}
	return unknown
}

func list(v uint64, empty, text string) string {
	if v == 0 {
		return empty
	}
	return text
}

func speeds(v uint64) string {
	text := joined("%sb,", opa.LinkSpeedEnum.Set(v&3))
	if v > 3 {
		text += fmt.Sprintf("Unk(0x%04X)", v&^3)
	}
	return list(v, "None", strings.TrimSuffix(text, ","))
}

func widths(v uint64) string {
	var lanes []string
	for _, bit := range setBits(v, 0) {
		lanes = append(lanes, words("1|2|3|4|?", uint64(bit)))
	}
	return list(v, "None", strings.Join(lanes, ","))
}

// setBits lists the bits of a mask, whose lowest is called first.
func setBits(mask uint64, first int) (numbers []int) {
	for ; mask != 0; mask &= mask - 1 {
		numbers = append(numbers, first+bits.TrailingZeros64(mask))
	}
	return numbers
}

func ipv4(v uint32) string {
	return netip.AddrFrom4([4]byte{byte(v >> 24), byte(v >> 16), byte(v >> 8), byte(v)}).String()
}

// ipv6 follows inet_ntop, which still knows IPv4-compatible addresses.
func ipv6(address mad.GID) string {
	if low := address.GUID(); address.Prefix() == 0 && low>>32 == 0 && low>>16 != 0 {
		return "::" + ipv4(uint32(low))
	}
	return address.String()
}

// A flag is one bit of a mask, as the readable style and the dotted one call it.
type flag struct {
	bit          int
	short, label string
}

func flagText(flags []flag, mask uint64) (text string) {
	for _, f := range flags {
		if mask>>f.bit&1 != 0 {
			text += f.short
		}
	}
	return text
}

// dotFlags prints a field and then each of its flags.
func (p *printer) dotFlags(s scope, name string, flags []flag) {
	p.dotted(s, form(name))
	group, _, _ := strings.Cut(s.Layout.Field(name).Label, ".")
	for _, f := range flags {
		p.dotHex(group+".s."+f.label, s.number(name)>>f.bit&1)
	}
}
