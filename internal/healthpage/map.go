package healthpage

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/fabric"
)

// Lengths in pixels.
const (
	pageWidth            = 1080
	margin               = 16
	tierHeight           = 130
	boxHeight            = 26
	widestBox            = 120
	narrowestLabelledBox = 56
	letterWidth          = 7
)

// A fabricMap has the switches in tiers, leaves at the bottom. Hosts are not drawn but folded under their switch.
type fabricMap struct {
	Width, Height int
	Tiers         [][]*box // from the top
	Cables        string   // SVG path data; parallel cables are one line
	CableOpacity  float64
	BadCables     []badCable
}

type box struct {
	*fabric.Node
	X, Y, Width float64
	Label       string // empty if there is no room
	Hosts       int
	BadPorts    int // those that do not lead to a switch
	Bad         bool
	Listing     string // a line for each such port
}

type badCable struct{ Path, Title string }

// marks holds what the findings say of each place.
type marks struct {
	ports map[*fabric.Port]string
	nodes map[*fabric.Node]bool
}

func layOut(f *fabric.Fabric, findings []Finding) *fabricMap {
	tiers := f.Tiers()
	slices.Reverse(tiers)
	m := &fabricMap{Width: pageWidth, Height: (len(tiers)-1)*tierHeight + boxHeight + 4*margin}
	marked := mark(findings)
	boxes := map[*fabric.Node]*box{}
	for row, tier := range tiers {
		pitch := float64(pageWidth-2*margin) / float64(len(tier))
		m.Tiers = append(m.Tiers, nil)
		for i, n := range tier {
			b := &box{Node: n, X: margin + (float64(i)+0.5)*pitch, Y: float64(2*margin + row*tierHeight), Width: min(0.8*pitch, widestBox)}
			if b.Width >= narrowestLabelledBox {
				b.Label = shorten(format.Escape(n.ShortName()), int(b.Width)/letterWidth)
			}
			b.fold(marked)
			boxes[n], m.Tiers[row] = b, append(m.Tiers[row], b)
		}
	}
	m.drawCables(f, boxes, marked)
	return m
}

func mark(findings []Finding) marks {
	m := marks{map[*fabric.Port]string{}, map[*fabric.Node]bool{}}
	for _, finding := range findings {
		switch p := finding.Port; {
		case p != nil && p.Number != 0:
			m.ports[p] += " [" + finding.Check + "]"
			if p.Peer != nil {
				m.ports[p.Peer] = m.ports[p]
			}
		case finding.Node != nil:
			m.nodes[finding.Node] = true
		}
	}
	return m
}

// fold lists the switch's hosts, and its other ports that have a finding but no line on the map.
func (b *box) fold(marked marks) {
	b.Bad = marked.nodes[b.Node]
	var listing strings.Builder
	for _, p := range b.Ports {
		if p == nil || p.Peer != nil && p.Peer.Node.IsSwitch() || p.Peer == nil && marked.ports[p] == "" {
			continue
		}
		name, rate, note := "(no known peer)", "", marked.ports[p]
		if p.Peer != nil {
			name, rate = p.Peer.Name(), p.Link().Width().String()+p.Link().Speed().String()
			if p.Peer.Node.IsHCA() {
				b.Hosts++
			}
			if note == "" && marked.nodes[p.Peer.Node] {
				note = " [see findings]"
			}
		}
		if note != "" {
			b.BadPorts++
		}
		fmt.Fprintf(&listing, "%3d  %s  %s%s\n", p.Number, format.Escape(name), rate, note)
	}
	b.Listing = listing.String()
}

func (m *fabricMap) drawCables(f *fabric.Fabric, boxes map[*fabric.Node]*box, marked marks) {
	var paths strings.Builder
	drawn := map[[2]*box]bool{}
	for _, link := range f.Links() {
		a, b := boxes[link.A.Node], boxes[link.B.Node]
		switch {
		case a == nil || b == nil:
		case marked.ports[link.A] != "":
			m.BadCables = append(m.BadCables, badCable{path(a, b), link.A.Name() + " - " + link.B.Name() + marked.ports[link.A]})
		case !drawn[[2]*box{a, b}]:
			drawn[[2]*box{a, b}] = true
			paths.WriteString(path(a, b))
		}
	}
	m.Cables, m.CableOpacity = paths.String(), max(0.15, min(1, 150/float64(len(drawn)+1)))
}

// path joins two boxes: straight between tiers, and in an arch within one.
func path(a, b *box) string {
	if a.Y > b.Y {
		a, b = b, a
	}
	if a.Y != b.Y {
		return fmt.Sprintf("M%.0f %.0fL%.0f %.0f", a.X, a.Y+boxHeight, b.X, b.Y)
	}
	const loop = 8 // keeps a cable from a switch to itself visible
	top := a.Y - min(2.5*margin, margin+math.Abs(a.X-b.X)/8)
	return fmt.Sprintf("M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0f", a.X, a.Y, a.X-loop, top, b.X+loop, top, b.X, b.Y)
}

// Left is the left edge of the box, from its centre.
func (b *box) Left() float64 { return -b.Width / 2 }

// shorten keeps the end of a name, which is where names differ.
func shorten(name string, letters int) string {
	runes := []rune(name)
	if len(runes) <= letters {
		return name
	}
	return "…" + string(runes[len(runes)-letters+1:])
}
