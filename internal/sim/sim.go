// Package sim is the built-in fabric. It answers MADs as bytes behind [umad.Transport],
// so everything above the transport runs as it would on a real host.
//
// The state of nodes and ports is a [fabric.Fabric]; what few of them have, such as
// faults and written attributes, is kept in maps beside it. One lock guards it all.
package sim

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Sim is one simulated subnet, seen from one of its ports.
type Sim struct {
	mu      sync.Mutex
	fabric  *fabric.Fabric
	local   *fabric.Port
	now     func() time.Time
	started time.Time

	dead      map[*fabric.Node]bool // their links are up, but they neither answer nor forward
	cables    map[*fabric.Port]*cable
	basicPMAs map[*fabric.Node]bool // they have only PortCounters
	firmware  map[*fabric.Node]version
	portInfos map[*fabric.Port]mad.PortInfo // of the ports that differ from the defaults
	settings  map[setting][]byte
	counters  map[*fabric.Port]map[string]counter
	mKey      mKey
	leaseEnds map[*fabric.Port]time.Time

	sm     subnetManager
	sa     saState
	routes *routes
	trips  map[trip]*fabric.Port // where each has ended since the fabric last changed

	faults     faults
	transports []*transport
}

// Open builds the fabric that spec describes: a name, a shape or a topology
// file, and then any options, as in "demo+drop=0.05+seed=3".
func Open(spec string) (*Sim, error) {
	s, err := open(spec)
	if err != nil {
		return nil, fmt.Errorf("simulated fabric %q: %w", spec, err)
	}
	return s, nil
}

func open(spec string) (*Sim, error) {
	f, options, err := loadTopology(spec)
	if err != nil {
		return nil, err
	}
	if err := complete(f); err != nil {
		return nil, err
	}
	s := &Sim{
		fabric: f, local: f.Local, now: time.Now, started: time.Now(),
		dead:      map[*fabric.Node]bool{},
		cables:    map[*fabric.Port]*cable{},
		basicPMAs: map[*fabric.Node]bool{},
		firmware:  map[*fabric.Node]version{},
		portInfos: map[*fabric.Port]mad.PortInfo{},
		settings:  map[setting][]byte{},
		counters:  map[*fabric.Port]map[string]counter{},
		leaseEnds: map[*fabric.Port]time.Time{},
		trips:     map[trip]*fabric.Port{},
		faults:    faults{random: rand.New(rand.NewPCG(0, 0))},
	}
	if err := assignLIDs(f); err != nil {
		return nil, err
	}
	s.startSM()
	for _, option := range options {
		if err := s.addOption(option); err != nil {
			return nil, fmt.Errorf("option %q: %w", option, err)
		}
	}
	s.sweep()
	return s, nil
}

// Fabric returns the true state of the nodes and ports, for tests to compare with.
// A port has a Peer while it has a cable, even if the link is down. The result
// is live: read it only while no MAD is on its way, and do not change it.
func (s *Sim) Fabric() *fabric.Fabric { return s.fabric }

// answer carries a request to its agent, and returns the reply if one comes back.
func (s *Sim) answer(p umad.Packet) mad.MAD {
	switch version := p.MAD.BaseVersion(); {
	case s.fabric.OmniPath && (version == mad.VersionIB || version == mad.VersionOPA):
		return s.answerOmniPath(p)
	case version == mad.VersionIB:
		return s.answerIB(p)
	default:
		return nil
	}
}
