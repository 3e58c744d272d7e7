package client

import (
	"context"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// gmpsOnSL0 is how many GMPs go out as perfquery's do, before a look at the SA is worth its cost.
const gmpsOnSL0 = 64

// slTo returns the SL for a GMP. Under torus-2QoS, LASH or DFSSSP only the SA's own SLs keep traffic
// free of credit loops, so a sweep uses those, as ibqueryerrors does. Without an SA it goes on with SL 0.
func (c *Client) slTo(ctx context.Context, from *umad.Port, lid uint32) uint8 {
	if from.OmniPath || c.gmps.Add(1) <= gmpsOnSL0 {
		return 0
	}
	sls, _ := c.pathSLs.get(ctx, from.SMLID, func() ([]uint8, error) { return c.readPathSLs(ctx, from), ctx.Err() })
	if int(lid) >= len(sls) {
		return 0
	}
	return sls[lid]
}

// readPathSLs returns the SL from the local port to each base LID, or nil.
func (c *Client) readPathSLs(ctx context.Context, from *umad.Port) []uint8 {
	if c.probeSA(ctx) != nil {
		return nil
	}
	layout := &mad.PathRecordLayout
	query := Query{Record: layout.New(), Mask: layout.Field("sgid").Mask | layout.Field("reversible").Mask | layout.Field("numb_path").Mask}
	wanted := mad.PathRecord(query.Record.Data)
	wanted.SetSGID(from.GID)
	wanted.SetReversible(true)
	wanted.SetNumbPath(1)
	table, err := c.Query(ctx, query)
	if err != nil {
		return nil
	}
	sls := make([]uint8, mad.PermissiveLID+1)
	for data := range table.All {
		sls[mad.PathRecord(data).DLID()] = mad.PathRecord(data).SL()
	}
	return sls
}
