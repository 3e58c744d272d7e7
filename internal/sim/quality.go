package sim

import (
	"math"
	"strconv"
	"sync"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// quality is what a path or a multicast group offers.
type quality struct {
	mtu  mad.MTU
	rate mad.Rate
	life uint8
}

// rateGbps gives each rate code's value, or 0; the codes are not in order.
var rateGbps = sync.OnceValue(func() *[64]float64 {
	var gbps [64]float64
	for _, v := range mad.RateEnum.Values {
		gbps[v.Value], _ = strconv.ParseFloat(v.Text, 64)
	}
	return &gbps
})

// rateUpTo returns the fastest rate that does not exceed limit, or 0.
func rateUpTo(limit float64) (best mad.Rate) {
	gbps := rateGbps()
	for _, v := range mad.RateEnum.Values {
		if rate := gbps[v.Value]; rate <= limit && rate > gbps[best] {
			best = mad.Rate(v.Value)
		}
	}
	return best
}

func gbpsOf(p *fabric.Port) float64 { return float64(p.Width.Lanes()) * p.Speed.Gbps() }

func qualityOf(p *fabric.Port) quality {
	return quality{encodeMTU(p.MTU), rateUpTo(gbpsOf(p)), subnetTimeout}
}

// limit is a request's wish for one quality. SelectorBest asks for nothing.
type limit struct {
	selector mad.Selector
	value    float64
}

func (l limit) allows(v float64) bool {
	switch l.selector {
	case mad.SelectorGreater:
		return v > l.value
	case mad.SelectorLess:
		return v < l.value
	case mad.SelectorExactly:
		return v == l.value
	default:
		return true
	}
}

// lower brings v down as far as the limit needs.
func (l limit) lower(v float64) float64 {
	switch l.selector {
	case mad.SelectorLess:
		return min(v, math.Nextafter(l.value, -1))
	case mad.SelectorExactly:
		return min(v, l.value)
	default:
		return v
	}
}

type limits struct{ mtu, rate, life limit }

// takeLimits reads the selectors of a path or member record. A value counts only with its selector.
func (q *saQuery) takeLimits() (l limits, valid bool) {
	take := func(name, selector string) limit {
		if hasValue, hasSelector := q.take(name), q.take(selector); !hasValue || !hasSelector {
			return limit{mad.SelectorBest, -1}
		}
		return limit{mad.Selector(q.layout.Field(selector).Uint(q.given)), float64(q.layout.Field(name).Uint(q.given))}
	}
	l = limits{take("mtu", "mtu_selector"), take("rate", "rate_selector"), take("packet_life", "packet_life_selector")}
	if l.rate.value >= 0 {
		l.rate.value = rateGbps()[int(l.rate.value)]
	}
	return l, l.rate.value != 0 && l.mtu.value != 0 && l.mtu.value <= float64(mad.MTU4096)
}

func (l limits) allow(q quality) bool {
	return l.mtu.allows(float64(q.mtu)) && l.rate.allows(rateGbps()[q.rate]) && l.life.allows(float64(q.life))
}

// fit returns the best quality within both most and the limits, if there is one.
func (l limits) fit(most quality) (quality, bool) {
	q := quality{
		mad.MTU(l.mtu.lower(float64(most.mtu))),
		rateUpTo(l.rate.lower(rateGbps()[most.rate])),
		uint8(l.life.lower(float64(most.life))),
	}
	return q, q.mtu != 0 && q.rate != 0 && l.allow(q)
}

// qualityRecord is a PathRecord or an MCMemberRecord.
type qualityRecord interface {
	SetMTUSelector(mad.Selector)
	SetMTU(mad.MTU)
	SetRateSelector(mad.Selector)
	SetRate(mad.Rate)
	SetPacketLifeSelector(mad.Selector)
	SetPacketLife(uint8)
}

func setQuality[R qualityRecord](r R, q quality) {
	r.SetMTUSelector(mad.SelectorExactly)
	r.SetMTU(q.mtu)
	r.SetRateSelector(mad.SelectorExactly)
	r.SetRate(q.rate)
	r.SetPacketLifeSelector(mad.SelectorExactly)
	r.SetPacketLife(q.life)
}
