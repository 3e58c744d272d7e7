package client

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// Query is one request to the subnet administrator.
type Query struct {
	Method   mad.Method // zero for GetTable
	Record   mad.Record // its data may be empty
	Mask     uint64
	Whole    bool // the mask selects nothing, so the table is as large as without one
	Modifier uint32
	Reply    *mad.Layout   // if the reply's records differ from the request's
	Key      uint64        // zero for the configured one
	NoKey    bool          // ask as an untrusted requester, whatever is configured
	Timeout  time.Duration // zero for one that suits the query
	Tries    int
}

// maxReassembly is how long the kernel lets one RMPP transfer take.
const maxReassembly = 40 * time.Second

// Table fetches every record of one kind.
func (c *Client) Table(ctx context.Context, layout *mad.Layout) (mad.Table, error) {
	return c.Query(ctx, Query{Record: mad.Record{Layout: layout}})
}

// probeSA makes one short try. It goes before a table that can be done without, which a dead SA would hold up for long.
func (c *Client) probeSA(ctx context.Context) error {
	_, err := c.Query(ctx, Query{Method: mad.MethodGet, Record: mad.Record{Layout: &mad.ClassPortInfoLayout}, Timeout: c.Timeout(), Tries: 1})
	return err
}

// Query asks the SA. A table that did not arrive whole is an error. Call Approve before a Set or Delete.
func (c *Client) Query(ctx context.Context, q Query) (mad.Table, error) {
	q.Method = cmp.Or(q.Method, mad.MethodGetTable)
	port, err := c.recentPort()
	if err == nil && port.SMLID == 0 {
		port, err = c.RefreshPort()
	}
	if err != nil {
		return mad.Table{}, err
	}
	reply, err := c.askSA(ctx, port, q)
	if umad.KindOf(err) == umad.KindTimeout {
		// Another SM may have taken over.
		if now, _ := c.RefreshPort(); now != nil && now.SMLID != port.SMLID && q.Method.IsRead() {
			port = now
			reply, err = c.askSA(ctx, port, q)
		}
	}
	if umad.KindOf(err) == umad.KindTimeout {
		err = fmt.Errorf("the SA at LID %d: %w", port.SMLID, err)
	}
	if err != nil {
		return mad.Table{}, err
	}
	table, err := mad.DecodeTable(cmp.Or(q.Reply, q.Record.Layout), reply)
	if err != nil {
		return mad.Table{}, &umad.Error{Kind: umad.KindMalformed, Err: err}
	}
	return table, nil
}

func (c *Client) askSA(ctx context.Context, port *umad.Port, q Query) (mad.MAD, error) {
	if port.SMLID == 0 || port.SMLID == mad.PermissiveLID {
		return nil, umad.Errorf(umad.KindTarget, "no subnet manager has configured the local port")
	}
	m := mad.New(mad.ClassSA, q.Method, q.Record.Layout.ID, q.Modifier)
	if layout := q.Record.Layout; !opa.Shares(layout) {
		if err := c.Supports(layout); err != nil {
			return nil, err
		}
		m = c.newMAD(mad.ClassSA, q.Method, layout.ID, q.Modifier, layout.Size)
	}
	header := mad.SAHeader(m)
	if !q.NoKey {
		header.SetSMKey(cmp.Or(q.Key, c.config.Keys.SA))
	}
	header.SetComponentMask(q.Mask)
	header.SetAttributeOffset(uint16((q.Record.Layout.Size + 7) / 8))
	copy(m.Data(), q.Record.Data)
	if q.Method == mad.MethodGetMulti {
		header.MarkOnlySegment() // the SA takes GetMulti only as an RMPP transfer
	}
	return c.Do(ctx, umad.Request{
		Address: umad.Address{LID: port.SMLID, SL: port.SMSL, QP: 1},
		MAD:     m,
		Timeout: cmp.Or(q.Timeout, c.saTimeout(q)),
		Tries:   q.Tries,
	})
}

// saTimeout must cover the whole transfer, since progress does not extend it.
func (c *Client) saTimeout(q Query) time.Duration {
	factor := 2
	switch {
	case !q.Method.IsRead(): // it gets one try, so that one is as long as a read's three
		factor = 6
	case q.Method != mad.MethodGetTable:
	case q.Mask != 0 && !q.Whole:
		factor = 6
	case q.Record.Layout.ID == mad.AttrPathRecord:
		factor = 80
	default:
		factor = 20
	}
	return max(c.Timeout(), min(time.Duration(factor)*c.Timeout(), maxReassembly))
}
