package fabric

import (
	"math/bits"
	"slices"
	"strings"
)

// Width is a set of link widths. Wider is greater, unlike on the wire.
type Width uint8

// The widths.
const (
	Width1x Width = 1 << iota
	Width2x
	Width3x // Omni-Path only
	Width4x
	Width8x
	Width12x
)

// Speed is a set of lane speeds. Faster is greater.
type Speed uint16

// The speeds: InfiniBand's, then Omni-Path's.
const (
	SDR Speed = 1 << iota
	DDR
	QDR
	FDR10
	FDR
	EDR
	HDR
	NDR
	XDR
	OPA12G
	OPA25G
)

var (
	widthNames = []string{"1x", "2x", "3x", "4x", "8x", "12x"}
	speedNames = []string{"SDR", "DDR", "QDR", "FDR10", "FDR", "EDR", "HDR", "NDR", "XDR", "12.5G", "25G"}
	widthLanes = [...]int{0, 1, 2, 3, 4, 8, 12}
	laneRates  = [...]float64{0, 2.5, 5, 10, 10, 14, 25, 50, 100, 200, 12.5, 25}
)

// Best returns the widest in the set.
func (w Width) Best() Width { return highest(w) }

// Best returns the fastest in the set.
func (s Speed) Best() Speed { return highest(s) }

// Lanes is the number of lanes of the widest in the set.
func (w Width) Lanes() int { return widthLanes[bits.Len(uint(w))] }

// Gbps is the nominal rate of one lane at the fastest in the set.
func (s Speed) Gbps() float64 { return laneRates[bits.Len(uint(s))] }

func (w Width) String() string { return setText(w, widthNames) }

func (s Speed) String() string { return setText(s, speedNames) }

// ParseWidth reads "4x", or a list such as "1x,4x", in any letter case.
func ParseWidth(text string) (Width, bool) { return parseSet[Width](text, widthNames) }

// ParseSpeed reads "HDR", or a list such as "EDR,HDR", in any letter case.
func ParseSpeed(text string) (Speed, bool) { return parseSet[Speed](text, speedNames) }

func highest[S Width | Speed](set S) S { return S(1 << bits.Len(uint(set)) >> 1) }

func setText[S Width | Speed](set S, names []string) string {
	var text string
	for i, name := range names {
		switch {
		case set&(1<<i) == 0:
		case text == "":
			text = name
		default:
			text += "," + name
		}
	}
	return text
}

func parseSet[S Width | Speed](text string, names []string) (set S, ok bool) {
	for word := range strings.SplitSeq(text, ",") {
		word = strings.TrimSpace(word)
		i := slices.IndexFunc(names, func(name string) bool { return len(name) == len(word) && strings.EqualFold(name, word) })
		if i < 0 {
			return 0, false
		}
		set |= 1 << i
	}
	return set, true
}
