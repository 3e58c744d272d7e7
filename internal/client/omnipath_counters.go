package client

import (
	"context"
	"math/bits"
	"strings"
	"sync"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// opaCounters is in the order of PortStatus and of its select bits. Those that only
// InfiniBand has come last and are never known, so that a script may ask for them anywhere.
var opaCounters = []Counter{
	{Name: "xmit_bytes", Unit: opa.FlitBytes},
	{Name: "rcv_bytes", Unit: opa.FlitBytes},
	{Name: "xmit_pkts"},
	{Name: "rcv_pkts"},
	{Name: "multicast_xmit_pkts"},
	{Name: "multicast_rcv_pkts"},
	{Name: "xmit_wait"},
	{Name: "congestion_discards"},
	{Name: "rcv_fecn"},
	{Name: "rcv_becn"},
	{Name: "xmit_time_cong"},
	{Name: "xmit_wasted_bw"},
	{Name: "xmit_wait_data"},
	{Name: "rcv_bubble"},
	{Name: "mark_fecn"},
	{Name: "rcv_constraint_errors", IsError: true},
	{Name: "rcv_switch_relay_errors", IsError: true},
	{Name: "xmit_discards", IsError: true},
	{Name: "xmit_constraint_errors", IsError: true},
	{Name: "rcv_remote_physical_errors", IsError: true},
	{Name: "local_link_integrity_errors", IsError: true},
	{Name: "rcv_errors", IsError: true},
	{Name: "excessive_buffer_overrun_errors", IsError: true},
	{Name: "fm_config_errors", IsError: true},
	{Name: "link_error_recovery", IsError: true},
	{Name: "link_downed", IsError: true},
	{Name: "uncorrectable_errors", IsError: true},
	{Name: "symbol_errors", IsError: true},
	{Name: "vl15_dropped", IsError: true},
	{Name: "qp1_dropped", IsError: true},
	{Name: "unicast_xmit_pkts"},
	{Name: "unicast_rcv_pkts"},
}

var opaCounterFields = sync.OnceValue(func() []*mad.Field {
	fields := make([]*mad.Field, len(opaCounters))
	for i, kind := range opaCounters {
		fields[i] = opa.PortStatusLayout.Field(strings.Replace(kind.Name, "_bytes", "_data", 1))
	}
	return fields
})

// PortStatus reads all that an Omni-Path port counts, and its link quality.
func (c *Client) PortStatus(ctx context.Context, t Target) (mad.Record, error) {
	if err := c.Supports(&opa.PortStatusLayout); err != nil {
		return mad.Record{}, err
	}
	t, err := c.onePerfPort(ctx, t)
	if err != nil {
		return mad.Record{}, err
	}
	return c.portStatus(ctx, t)
}

func (c *Client) portStatus(ctx context.Context, t Target) (mad.Record, error) {
	const requestSize = 8
	request := opa.NewPortStatus()
	request.SetPortSelect(uint8(max(t.Port, 0)))
	return c.Exchange(ctx, t, mad.ClassPerf, mad.MethodGet, mad.Record{Layout: &opa.PortStatusLayout, Data: request[:requestSize]}, opa.One(0))
}

func (c *Client) omniPathCounters(ctx context.Context, t Target, wanted CounterSet) (*Counters, error) {
	status, err := c.portStatus(ctx, t)
	if err != nil {
		return nil, err
	}
	counters := NewCounters(t, opaCounters)
	for i, field := range opaCounterFields() {
		if field != nil && wanted.Has(i) {
			counters.Add(i, field.Uint(status.Data), field.Max())
		}
	}
	return counters, nil
}

func (c *Client) clearOmniPathCounters(ctx context.Context, t Target, set CounterSet) error {
	request := opa.NewClearPortStatus()
	opa.AddPort(request.PortMask(), t.Port)
	request.SetCounterSelect(bits.Reverse32(uint32(set)))
	_, err := c.Set(ctx, t, mad.Record{Layout: &opa.ClearPortStatusLayout, Data: request}, opa.One(0))
	return err
}
