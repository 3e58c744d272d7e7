package sim

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// option is one word of a spec. Its parse checks the arguments at once, and returns what to do when the option's time comes.
type option struct {
	form  string // NAME, or NAME=ARGUMENT:ARGUMENT
	parse func(s *Sim, a *arguments) func()
}

func chance(name string, field func(*faults) *float64) option {
	return option{name + "=PROBABILITY", func(s *Sim, a *arguments) func() {
		p, err := strconv.ParseFloat(a.next(), 64)
		a.check(err == nil && p >= 0 && p <= 1, "want a probability from 0 to 1")
		return func() { *field(&s.faults) = p }
	}}
}

func nthSet(name string, field func(*faults) *spans) option {
	return option{name + "=N[-[M]]", func(s *Sim, a *arguments) func() {
		span := a.span()
		return func() { *field(&s.faults) = append(*field(&s.faults), span...) }
	}}
}

func otherSM(name string, state mad.SMState) option {
	return option{name + "=PORT", func(s *Sim, a *arguments) func() {
		p := a.port().EndPort()
		return func() { p.IsSM, s.sm.others[p] = true, state }
	}}
}

func options() []option {
	return []option{
		{"seed=N", func(s *Sim, a *arguments) func() {
			seed := a.number(math.MaxUint64)
			return func() { s.faults.random = rand.New(rand.NewPCG(seed, 0)) }
		}},
		chance("drop", func(f *faults) *float64 { return &f.drop }),
		chance("reorder", func(f *faults) *float64 { return &f.reorder }),
		chance("duplicate", func(f *faults) *float64 { return &f.duplicate }),
		chance("busy", func(f *faults) *float64 { return &f.busy }),
		chance("redirect", func(f *faults) *float64 { return &f.redirect }),
		chance("truncate", func(f *faults) *float64 { return &f.truncate }),
		chance("garble", func(f *faults) *float64 { return &f.garble }),
		{"delay=DURATION", func(s *Sim, a *arguments) func() {
			delay, err := time.ParseDuration(a.next())
			a.check(err == nil && delay >= 0, "want a duration such as 1ms")
			return func() { s.faults.delay = delay }
		}},
		nthSet("failset", func(f *faults) *spans { return &f.failSets }),
		nthSet("dropset", func(f *faults) *spans { return &f.dropSets }),
		nthSet("loseset", func(f *faults) *spans { return &f.loseSets }),
		{"remove", func(s *Sim, _ *arguments) func() { return s.removeDevice }},

		{"nosm", func(s *Sim, _ *arguments) func() { return s.stopSM }},
		{"restart", func(s *Sim, _ *arguments) func() { return func() { s.moveSM(s.sm.port) } }},
		{"failover", func(s *Sim, _ *arguments) func() { return s.failOver }},
		{"sm=PORT", func(s *Sim, a *arguments) func() {
			p := a.port().EndPort()
			return func() { s.moveSM(p) }
		}},
		otherSM("standby", mad.SMStateStandby),
		otherSM("master", mad.SMStateMaster),
		{"local=PORT", func(s *Sim, a *arguments) func() {
			p := a.port().EndPort()
			a.check(!a.later, "the local port cannot change")
			return func() {
				s.local, s.fabric.Local = p, p
				s.moveSM(s.sm.port) // for it to see which hosts are remote
			}
		}},
		{"lmc=N", func(s *Sim, a *arguments) func() {
			lmc := uint8(a.number(maxLMC))
			a.check(!a.later, "the LMC cannot change")
			return func() { a.err = s.setLMC(lmc) }
		}},
		{"mkey=KEY[:LEVEL]", func(s *Sim, a *arguments) func() {
			key := mKey{a.number(math.MaxUint64), 2}
			if len(a.words) > 0 {
				key.level = uint8(a.number(3))
			}
			return func() { s.setMKey(key) }
		}},
		{"safault=NAME", func(s *Sim, a *arguments) func() {
			fault := a.saFault()
			return func() { s.faults.sa = append(s.faults.sa, fault) }
		}},

		{"dead=NODE", func(s *Sim, a *arguments) func() {
			n := a.port().Node
			return func() { s.dead[n], s.sm.stale = true, true }
		}},
		{"vanish=NODE", func(s *Sim, a *arguments) func() {
			n := a.port().Node
			return func() { s.damage(func(c *cable) { c.cut = true }, n.Ports...) }
		}},
		{"cut=PORT", func(s *Sim, a *arguments) func() {
			p := a.cabledPort()
			return func() { s.damage(func(c *cable) { c.cut = true }, p) }
		}},
		{"stuck=PORT", func(s *Sim, a *arguments) func() {
			p := a.cabledPort()
			return func() { s.damage(func(c *cable) { c.stuck = true }, p) }
		}},
		{"width=PORT:WIDTH", func(s *Sim, a *arguments) func() {
			p := a.cabledPort()
			width, ok := fabric.ParseWidth(a.next())
			a.check(ok && width&p.WidthsEnabled != 0, "want one of the widths "+p.WidthsEnabled.String())
			return func() { s.damage(func(c *cable) { c.lostWidths = ^(width.Best()<<1 - 1) }, p) }
		}},
		{"speed=PORT:SPEED", func(s *Sim, a *arguments) func() {
			p := a.cabledPort()
			speed, ok := fabric.ParseSpeed(a.next())
			a.check(ok && speed&p.SpeedsEnabled != 0, "want one of the speeds "+p.SpeedsEnabled.String())
			return func() { s.damage(func(c *cable) { c.lostSpeeds = ^(speed.Best()<<1 - 1) }, p) }
		}},
		{"mtu=PORT:BYTES", func(_ *Sim, a *arguments) func() {
			p, mtu := a.cabledPort(), a.oneOf(256, 512, 1024, 2048, 4096)
			return func() { p.MTU = mtu }
		}},
		{"vls=PORT:COUNT", func(_ *Sim, a *arguments) func() {
			p, vls := a.cabledPort(), a.oneOf(vlCounts[1:]...)
			return func() { p.VLs = vls }
		}},
		{"dupguid=NODE:OTHER", func(s *Sim, a *arguments) func() {
			n, other := a.port().Node, a.port().Node
			return func() { s.copyGUIDs(n, other) }
		}},
		{"duplid=PORT:OTHER", func(s *Sim, a *arguments) func() {
			p, other := a.port().EndPort(), a.port().EndPort()
			return func() {
				s.sm.copiedLIDs = append(s.sm.copiedLIDs, [2]*fabric.Port{p, other})
				p.LID, p.LMC, s.sm.stale = other.LID, other.LMC, true
			}
		}},
		{"firmware=NODE:X.Y.Z", func(s *Sim, a *arguments) func() {
			n := a.port().Node
			var v version
			_, err := fmt.Sscanf(a.next()+"\n", "%d.%d.%d\n", &v[0], &v[1], &v[2])
			a.check(err == nil, "want a version such as 20.28.1002")
			return func() { s.firmware[n] = v }
		}},
		{"basic=NODE", func(s *Sim, a *arguments) func() {
			n := a.port().Node
			return func() { s.basicPMAs[n] = true }
		}},
		{"counter=PORT:NAME:VALUE", func(s *Sim, a *arguments) func() {
			p, name, value := a.port(), a.counterName(), a.counterValue()
			return func() { s.setCounter(p, name, value) }
		}},
	}
}

// addOption applies NAME[=ARGUMENTS], or with the suffix @N leaves it until N MADs have been sent.
func (s *Sim) addOption(word string) error {
	word, when, later := strings.Cut(word, "@")
	after, err := strconv.ParseUint(when, 10, 31)
	if later && err != nil {
		return errors.New("want a number of MADs after the @")
	}
	name, list, hasArguments := strings.Cut(word, "=")
	var names []string
	for _, o := range options() {
		known, _, _ := strings.Cut(o.form, "=")
		if names = append(names, known); known != name {
			continue
		}
		a := &arguments{fabric: s.fabric, later: after > 0}
		if hasArguments {
			a.words = strings.Split(list, ":")
		}
		apply := o.parse(s, a)
		if a.missing || a.err == nil && len(a.words) > 0 {
			return errors.New("want " + o.form)
		}
		if a.err == nil {
			s.schedule(event{int(after), apply})
		}
		return a.err
	}
	return errors.New("not one of " + strings.Join(names, ", "))
}

func (s *Sim) schedule(e event) {
	if e.after == 0 {
		e.apply()
		return
	}
	s.faults.events = append(s.faults.events, e)
	slices.SortStableFunc(s.faults.events, func(a, b event) int { return a.after - b.after })
}

func (s *Sim) removeDevice() {
	s.faults.removed = true
	for _, t := range s.transports {
		t.end(errRemoved)
	}
}

// damage changes the cables of those ports that have one.
func (s *Sim) damage(change func(*cable), ports ...*fabric.Port) {
	for _, p := range ports {
		if p != nil && p.Peer != nil {
			change(s.cableOf(p))
			s.retrain(p)
		}
	}
}

// setLMC numbers all ports anew. Switches keep one LID, as under OpenSM.
func (s *Sim) setLMC(lmc uint8) error {
	if s.sm.port == nil {
		return nil
	}
	for p := range s.fabric.Ports {
		if p.LID, p.LMC = 0, lmc; p.Node.IsSwitch() {
			p.LMC = 0
		}
	}
	s.sm.stale = true
	err := assignLIDs(s.fabric)
	for _, pair := range s.sm.copiedLIDs {
		pair[0].LID, pair[0].LMC = pair[1].LID, pair[1].LMC
	}
	return err
}

func (s *Sim) copyGUIDs(n, other *fabric.Node) {
	for _, p := range n.Ports {
		if p != nil && p.IsEndPort() {
			p.GUID += other.GUID - n.GUID
		}
	}
	n.GUID, n.SystemGUID, s.sm.stale = other.GUID, other.SystemGUID, true
}
