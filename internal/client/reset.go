package client

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// ResetCounters clears the wanted counters of a port, or of each external port of a switch,
// and returns what they held just before. In a dry run it clears nothing.
func (c *Client) ResetCounters(ctx context.Context, t Target, wanted CounterSet) (*Counters, error) {
	before, err := c.Counters(ctx, t, wanted)
	if err != nil {
		return nil, err
	}
	if before.Known == 0 {
		return nil, umad.Errorf(umad.KindUnsupported, "the node has none of those counters")
	}
	if send, err := c.Approve(ResetChange(before)); !send {
		return before, err
	}
	_, err = c.overPorts(ctx, before.Target, func(ctx context.Context, t Target) (*Counters, error) {
		return NewCounters(t, ibCounters), c.clearCounters(ctx, t, before.Known)
	})
	if err != nil {
		return nil, fmt.Errorf("%w; some counters may be cleared, and before that %s", err, before.describe())
	}
	return before, nil
}

// describe keeps a reading from being lost with a reset that failed.
func (c *Counters) describe() string {
	var counts []string
	for i, kind := range c.Kinds {
		if c.Raised.Has(i) {
			counts = append(counts, fmt.Sprintf("%s was %d", kind.wireName(), c.Counts[i]))
		}
	}
	return cmp.Or(strings.Join(counts, ", "), "all were zero")
}

// ResetChange describes the clearing of the counters in a reading.
func ResetChange(before *Counters) Change {
	layout := &mad.Layout{Name: "Counters", Size: 8 * len(before.Kinds)}
	old := layout.New()
	var names []string
	for i, kind := range before.Kinds {
		if before.Known.Has(i) {
			field := mad.Field{Name: kind.wireName(), Offset: 64 * i, Width: 64}
			field.SetUint(old.Data, before.Counts[i])
			layout.Fields, names = append(layout.Fields, field), append(names, kind.Name)
		}
	}
	what := fmt.Sprintf("%d counters", len(names))
	if len(names) <= 3 {
		what = strings.Join(names, ", ")
	}
	return Change{What: fmt.Sprintf("Reset %s of %s", what, before.Target), Old: old, New: layout.New()}
}

// clearCounters clears each counter in both widths, so that other tools see the same.
func (c *Client) clearCounters(ctx context.Context, t Target, set CounterSet) error {
	if c.OmniPath() {
		return c.clearOmniPathCounters(ctx, t, set)
	}
	agent, err := c.perfAgent(ctx, t)
	if err != nil {
		return err
	}
	narrow, wide := agent.offers()
	narrow, wide = narrow&set, wide&set
	if err := c.selectAndClear(ctx, t, narrowCounters.layout, uint16(narrow), uint64(narrow>>16)); err != nil {
		return err
	}
	// The extended attribute selects traffic in its first mask, and the rest in its second.
	traffic := wide&ibTraffic>>12 | wide&ibCasts>>14
	others := wide&ibErrors | wide&(ibXmitWait|ibQP1Dropped)>>4
	err = c.selectAndClear(ctx, t, wideCounters.layout, uint16(traffic), uint64(others))
	if umad.KindOf(err) == umad.KindUnsupported && narrow == set {
		// An agent that refuses to be read this way has no wide counters to clear.
		if _, readErr := c.getSelected(ctx, t, wideCounters.layout); umad.KindOf(readErr) == umad.KindUnsupported {
			return nil
		}
	}
	return err
}

func (c *Client) selectAndClear(ctx context.Context, t Target, layout *mad.Layout, mask uint16, mask2 uint64) error {
	if mask == 0 && mask2 == 0 {
		return nil
	}
	request := layout.New()
	mad.PerfSelect(request.Data).SetPortSelect(uint8(t.Port))
	mad.PerfSelect(request.Data).SetCounterSelect(mask)
	layout.Field("counter_select2").SetUint(request.Data, mask2)
	_, err := c.Set(ctx, t, request, 0)
	return err
}
