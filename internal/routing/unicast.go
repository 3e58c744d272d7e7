package routing

import (
	"slices"

	"github.com/ibsh/ibsh/internal/fabric"
)

// senders are end ports of one switch whose packets all take the same channels, so that one walk serves for all.
type senders struct {
	ports []*fabric.Port
	sls   []slRow // nil if the SLs are unknown
	sw    int32
	entry int // the switch's port for the first of them
	hosts bool
}

func (n *network) groupSenders(switchPaths bool) []senders {
	var all []senders
	for i := range n.switches {
		sw, first := &n.switches[i], len(all)
		for _, port := range sw.sources(switchPaths) {
			s := senders{ports: []*fabric.Port{port}, hosts: !port.Node.IsSwitch()}
			s.sw, s.entry = n.home(port)
			if n.PathSLs != nil {
				s.sls = n.PathSLs.rows(port)
			}
			like := slices.IndexFunc(all[first:], func(o senders) bool {
				return o.hosts == s.hosts && slices.Equal(o.sls, s.sls) && n.sameLanes(sw, o.entry, s.entry)
			})
			if like < 0 {
				all = append(all, s)
			} else {
				all[first+like].ports = append(all[first+like].ports, port)
			}
		}
	}
	return all
}

// sameLanes reports whether a switch maps SLs alike for two input ports.
func (n *network) sameLanes(sw *crossbar, a, b int) bool {
	if n.PathSLs == nil {
		return true
	}
	for out := 1; out < int(sw.ports); out++ {
		x, _ := sw.vls.Get(a, out)
		if y, _ := sw.vls.Get(b, out); x != y {
			return false
		}
	}
	return true
}

// lane returns the VL that a packet has on a link, having entered that link's switch at port in.
// That is DropVL if the switch discards it. The result is false if the table is missing, which laneGaps reports.
func (n *network) lane(in int, l *link, sl uint8) (uint8, bool) {
	switch {
	case n.PathSLs == nil, l.number == 0:
		return 0, true
	case n.VLMaps == nil:
		return min(sl, DropVL-1), true // there is one SL more than there are data VLs
	}
	table, ok := n.switches[l.from].vls.Get(in, int(l.number))
	if vl := table.VL(sl); vl < l.vls {
		return vl, ok
	}
	return DropVL, ok
}

var fromEndPort = channel{link: none}

// unicastWalker follows the routes of every sender to each LID that it is given.
type unicastWalker struct {
	senders []senders
	depend  func(from, to channel, by Route, sl uint8)
	walked  []walked // by switch and SL

	Counts
	broken    breakages
	withoutSL int   // routes that arrive but whose SL is not given
	example   Route // the first of those
}

// walked remembers the VLs on which packets for a LID have left a switch, and which of those are dropped further on.
type walked struct {
	lid        uint16
	vls, drops uint16
}

func (n *network) newUnicastWalker(all []senders, depend func(from, to channel, by Route, sl uint8)) *unicastWalker {
	return &unicastWalker{senders: all, depend: depend, walked: make([]walked, 16*len(n.switches)), broken: breakages{}}
}

func (w *unicastWalker) merge(other *unicastWalker) {
	w.Routes += other.Routes
	w.Unrouted += other.Unrouted
	w.NoPath += other.NoPath
	w.SLs |= other.SLs
	w.VLs |= other.VLs
	w.broken.merge(other.broken)
	if other.withoutSL > 0 && (w.withoutSL == 0 || other.example.LID < w.example.LID) {
		w.example = other.example
	}
	w.withoutSL += other.withoutSL
}

func (w *unicastWalker) visit(t *tree) {
	toHost := !t.dest.Node.IsSwitch()
	w.broken.addInactiveHosts(t)
	for i := range w.senders {
		s := &w.senders[i]
		routes, source := t.others(s.sw, s.ports)
		if routes == 0 {
			continue
		}
		switch f := t.follow(s.sw); {
		case f.fault == Missing && (!s.hosts || !toHost):
			w.Unrouted += routes
		case f.fault != Arrives:
			w.broken.add(t, f.fault, f.last, source, routes)
		case t.PathSLs == nil:
			w.Routes += routes
			w.walk(t, fromEndPort, s.sw, s.entry, source, 0)
		default:
			w.walkEachSL(t, s, source, routes)
		}
	}
}

func (w *unicastWalker) walkEachSL(t *tree, s *senders, source *fabric.Port, routes int) {
	first := uint8(unknownSL)
	if len(s.sls) > 0 {
		first = slAt(s.sls[0].Value(), t.lid)
	}
	switch first {
	case NoPath:
		w.NoPath += routes
		return
	case unknownSL:
		if w.withoutSL == 0 {
			w.example = Route{source, t.dest, t.lid}
		}
		w.withoutSL += routes
		return
	}
	w.Routes += routes
	for _, row := range s.sls {
		if sl := slAt(row.Value(), t.lid); sl < NoPath {
			w.SLs |= 1 << sl
			if at := w.walk(t, fromEndPort, s.sw, s.entry, source, sl); at != none {
				w.broken.add(t, Dropped, at, source, routes)
			}
		}
	}
}

// walk follows a route that the LFTs deliver, from a switch that it enters by a channel or from an end port, until it
// joins one already walked. It returns the switch that drops it, or none.
func (w *unicastWalker) walk(t *tree, from channel, sw int32, in int, source *fabric.Port, sl uint8) int32 {
	exit := t.fates[sw].exit
	l := &t.links[exit]
	vl, known := t.lane(in, l, sl)
	switch {
	case known && vl == DropVL:
		return sw
	case !known, l.to == none:
		return none
	}
	c := channel{exit, vl}
	if from != fromEndPort {
		w.depend(from, c, Route{source, t.dest, t.lid}, sl)
	}
	seen, bit := &w.walked[int(sl)*len(t.switches)+int(sw)], uint16(1)<<vl
	if int(seen.lid) != t.lid {
		*seen = walked{lid: uint16(t.lid)}
	}
	if seen.vls&^seen.drops&bit != 0 {
		return none
	}
	seen.vls |= bit
	w.VLs |= bit
	at := w.walk(t, c, l.to, int(l.entry), source, sl)
	if at != none {
		seen.drops |= bit
	}
	return at
}
