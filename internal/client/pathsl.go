package client

import (
	"context"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// gmpsOnSL0 is how many GMPs go out as perfquery's do, before a look at the SA is worth its cost.
const gmpsOnSL0 = 64

// pathSLs has the SL from the local port to each base LID.
type pathSLs [mad.PermissiveLID + 1]uint8

// slTo returns the SL for a GMP. Under torus-2QoS, LASH or DFSSSP only the SA's own SLs keep traffic
// free of credit loops, so a sweep uses those, as ibqueryerrors does.
func (c *Client) slTo(ctx context.Context, from *umad.Port, lid uint32) uint8 {
	if from.OmniPath || c.gmps.Add(1) <= gmpsOnSL0 {
		return 0
	}
	sls, _ := c.pathSLs.get(ctx, from.SMLID, func() (*pathSLs, error) {
		if sls := c.readPathSLs(ctx, from); sls != nil {
			c.lastSLs.Store(sls)
		}
		return c.lastSLs.Load(), ctx.Err() // the routes outlast a silent SA
	})
	if sls == nil || int(lid) >= len(sls) {
		return 0
	}
	return sls[lid]
}

// readPathSLs returns nil if the SA does not answer. The whole sweep waits for it, so it tries once.
func (c *Client) readPathSLs(ctx context.Context, from *umad.Port) *pathSLs {
	if c.probeSA(ctx) != nil {
		return nil
	}
	layout := &mad.PathRecordLayout
	mask := layout.Field("sgid").Mask | layout.Field("reversible").Mask | layout.Field("numb_path").Mask
	query := Query{Record: layout.New(), Mask: mask, Tries: 1}
	wanted := mad.PathRecord(query.Record.Data)
	wanted.SetSGID(from.GID)
	wanted.SetReversible(true)
	wanted.SetNumbPath(1)
	table, err := c.Query(ctx, query)
	if err != nil {
		return nil
	}
	sls := new(pathSLs)
	for data := range table.All {
		sls[mad.PathRecord(data).DLID()] = mad.PathRecord(data).SL()
	}
	return sls
}
