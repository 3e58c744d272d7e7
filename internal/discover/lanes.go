package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/fault"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/mad"
)

// pathQueries is how many tables of paths the SA is asked for at once. It works out each path afresh, under a lock that
// its sweeps need, so this is well below the engine's window.
const pathQueries = 2

// Lanes returns the tables with the SLs of the paths and groups, and the switches' SL-to-VL tables.
// It fails if the fabric was rerouted since the tables were read, as one routing's SLs say nothing about another's loops.
func Lanes(ctx context.Context, c *client.Client, routes *routing.Tables) (*routing.Tables, error) {
	t := *routes
	t.PathSLs = new(routing.PathSLs)
	var unseen []string
	lids := 0
	for _, lft := range t.LFTs {
		lids = max(lids, len(lft))
	}
	err := Paths(ctx, c, t.Fabric, func(source *fabric.Port, paths []PathSL) error {
		if len(paths) == 0 {
			unseen = append(unseen, Unseen(source))
		}
		for lid := range uint16(lids) {
			t.PathSLs.Add(source.GUID, lid, routing.NoPath)
		}
		for _, path := range paths {
			t.PathSLs.Add(source.GUID, path.DLID, path.SL)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if t.MFTs != nil {
		if t.GroupSLs, err = groupSLs(ctx, c); err != nil {
			return nil, err
		}
	}
	var unread []string
	if t.VLMaps, unread, err = VLMaps(ctx, c, t.Fabric, false); err != nil {
		return nil, err
	}
	t.Unread = slices.Concat(t.Unread, unseen, unread)
	return &t, confirmLFTs(ctx, c, routes)
}

func confirmLFTs(ctx context.Context, c *client.Client, before *routing.Tables) error {
	now, err := Routes(ctx, c, before.Fabric, false)
	if err != nil {
		return err
	}
	for _, sw := range routing.Switches(before.Fabric) {
		if lft, read := before.LFTs[sw.GUID]; read && !slices.Equal(lft, now.LFTs[sw.GUID]) {
			return fmt.Errorf("the forwarding table of %s changed or went silent meanwhile; try again when the SM has finished its sweep", sw.Name())
		}
	}
	return nil
}

// Unseen describes what is unread when a port has no path at all, not even to itself.
func Unseen(source *fabric.Port) string {
	return fmt.Sprintf("the paths from %s (the SA shows none; does it share a partition with the local port?)", source.Name())
}

// PathSL is the SL of a path to one LID.
type PathSL struct {
	DLID uint16
	SL   uint8
}

// Paths asks the SA for the paths from each end port that has a LID, and passes them on in the order of port GUID and LID.
// One query for each source keeps every reply, and the SA's memory, small.
func Paths(ctx context.Context, c *client.Client, f *fabric.Fabric, each func(source *fabric.Port, paths []PathSL) error) error {
	sources := slices.DeleteFunc(slices.Collect(f.Ports), func(p *fabric.Port) bool { return !p.HasLID() })
	slices.SortFunc(sources, func(a, b *fabric.Port) int { return cmp.Compare(a.GUID, b.GUID) })
	for batch := range slices.Chunk(sources, 16*pathQueries) {
		paths := make([][]PathSL, len(batch))
		queries, ctx := errgroup.WithContext(ctx)
		queries.SetLimit(pathQueries)
		for i, source := range batch {
			queries.Go(fault.Guard(func() (err error) {
				paths[i], err = pathsFrom(ctx, c, source)
				return err
			}))
		}
		if err := queries.Wait(); err != nil {
			return err
		}
		for i, source := range batch {
			if err := each(source, paths[i]); err != nil {
				return err
			}
		}
	}
	return nil
}

// pathsFrom asks for each of the source's LIDs, since a routing engine may give them different SLs.
func pathsFrom(ctx context.Context, c *client.Client, source *fabric.Port) (paths []PathSL, err error) {
	layout := &mad.PathRecordLayout
	for lid := source.LID; source.Answers(lid); lid++ {
		query := client.Query{Record: layout.New(), Mask: layout.Field("slid").Mask}
		mad.PathRecord(query.Record.Data).SetSLID(uint16(lid))
		table, err := c.Query(ctx, query)
		if err != nil {
			return nil, fmt.Errorf("the paths from %s: %w", source.Name(), err)
		}
		for data := range table.All {
			paths = append(paths, PathSL{mad.PathRecord(data).DLID(), mad.PathRecord(data).SL()})
		}
	}
	slices.SortFunc(paths, func(a, b PathSL) int { return cmp.Or(cmp.Compare(a.DLID, b.DLID), cmp.Compare(a.SL, b.SL)) })
	return slices.Compact(paths), nil
}

func groupSLs(ctx context.Context, c *client.Client) (map[uint16]uint8, error) {
	table, err := c.Table(ctx, &mad.MCMemberRecordLayout)
	if err != nil {
		return nil, fmt.Errorf("the multicast groups: %w", err)
	}
	sls := map[uint16]uint8{}
	for data := range table.All {
		sls[mad.MCMemberRecord(data).MLID()] = mad.MCMemberRecord(data).SL()
	}
	return sls, nil
}

// VLMaps reads the switches' SL-to-VL tables for the ways that packets can take.
// With everyInput it also reads those from ports without a cable, as OpenSM's dump has them.
func VLMaps(ctx context.Context, c *client.Client, f *fabric.Fabric, everyInput bool) (map[uint64]*routing.VLMaps, []string, error) {
	return eachSwitch(ctx, c, f, "SL-to-VL tables", func(t client.Target, sw *fabric.Node) (*routing.VLMaps, error) {
		tables := new(routing.VLMaps)
		for out := range sw.Cabled {
			for in := range sw.NumPorts + 1 {
				if p := sw.Port(in); !everyInput && in != 0 && (p == nil || p.Peer == nil) {
					continue
				}
				table, err := c.SLToVL(ctx, t, uint8(in), uint8(out.Number))
				if err != nil {
					return nil, err
				}
				tables.Set(in, out.Number, routing.VLMap(table))
			}
		}
		return tables, nil
	})
}
