package sim

import (
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

const (
	uptime         = time.Hour // for which the fabric has run when it is opened
	wordsPerPacket = 512
)

// counter is a count that grows steadily. The narrow and the wide form on the wire are views of the same one.
type counter struct {
	base  uint64
	rate  float64 // a second
	since time.Time
}

func (c counter) at(now time.Time) uint64 {
	if c.rate == 0 {
		return c.base
	}
	return addCounts(c.base, uint64(min(c.rate*now.Sub(c.since).Seconds(), math.MaxInt64)))
}

func addCounts(a, b uint64) uint64 {
	if sum, carry := bits.Add64(a, b, 0); carry == 0 {
		return sum
	}
	return math.MaxUint64
}

// counterNames lists the counters in the order of PortCountersExtended, which has them all.
func counterNames() []string {
	names := mad.PortCountersExtendedLayout.FieldNames()
	return names[slices.Index(names, "xmit_data"):]
}

// load is the words a second that a port sends: up to a tenth of 100 Gb/s, fixed by its GUID and number.
// Links of a node without wide counters are almost idle, or its counters would be saturated from the start.
func (s *Sim) load(p *fabric.Port) float64 {
	share := float64((p.Node.GUID+uint64(p.Number)<<32)*0x9e3779b97f4a7c15>>54+1) / 1024
	if s.basicPMAs[p.Node] || s.basicPMAs[p.Peer.Node] {
		return share * 1e4
	}
	return share * 10e9 / 32
}

// trafficRate is how fast a counter grows on a healthy link. What one end sends, the other receives.
func (s *Sim) trafficRate(p *fabric.Port, name string) float64 {
	if p.Peer == nil {
		return 0
	}
	switch name {
	case "xmit_data":
		return s.load(p)
	case "rcv_data":
		return s.load(p.Peer)
	case "xmit_pkts", "unicast_xmit_pkts":
		return s.load(p) / wordsPerPacket
	case "rcv_pkts", "unicast_rcv_pkts":
		return s.load(p.Peer) / wordsPerPacket
	case "xmit_wait":
		return s.load(p) / 1e6
	}
	return 0
}

func (s *Sim) counter(p *fabric.Port, name string) counter {
	if c, set := s.counters[p][name]; set {
		return c
	}
	if rate := s.trafficRate(p, name); rate != 0 {
		return counter{0, rate, s.started.Add(-uptime)}
	}
	return counter{}
}

// setCounter makes a counter go on from c.base now.
func (s *Sim) setCounter(p *fabric.Port, name string, c counter) {
	if s.counters[p] == nil {
		s.counters[p] = map[string]counter{}
	}
	c.since = s.now()
	s.counters[p][name] = c
}

func (s *Sim) clearCounter(p *fabric.Port, name string) {
	s.setCounter(p, name, counter{rate: s.counter(p, name).rate})
}

func (s *Sim) countLinkDown(p *fabric.Port) {
	c := s.counter(p, "link_downed")
	s.setCounter(p, "link_downed", counter{base: addCounts(c.at(s.now()), 1), rate: c.rate})
}

// updateTraffic stops the traffic counters of a port that is down, and starts those of one that is up.
func (s *Sim) updateTraffic(p *fabric.Port) {
	for _, name := range counterNames() {
		if rate := s.trafficRate(p, name); rate != 0 {
			if !isUp(p) {
				rate = 0
			}
			s.setCounter(p, name, counter{base: s.counter(p, name).at(s.now()), rate: rate})
		}
	}
}
