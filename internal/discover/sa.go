package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/fault"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// SA builds the fabric from four of the SA's tables, fetched at once. It sends no SMP,
// and sees the fabric as of the SM's last sweep, within the local port's partitions.
func SA(ctx context.Context, c *client.Client) (*fabric.Fabric, error) {
	port, err := c.Port()
	if err != nil {
		return nil, err
	}
	queries := [...]client.Query{
		{Record: mad.Record{Layout: c.Native(&mad.NodeRecordLayout)}},
		portInfoQuery(port.OmniPath),
		{Record: mad.Record{Layout: c.Native(&mad.SwitchInfoRecordLayout)}},
		{Record: mad.Record{Layout: c.Native(&mad.LinkRecordLayout)}},
	}
	var tables [len(queries)]mad.Table
	group, ctx := errgroup.WithContext(ctx)
	for i, query := range queries {
		group.Go(fault.Guard(func() (err error) {
			if tables[i], err = c.Query(ctx, query); err != nil {
				return fmt.Errorf("the %s table: %w", query.Record.Layout.Name, err)
			}
			return nil
		}))
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	v := view{
		fabric: &fabric.Fabric{Source: "sa", Taken: time.Now(), Simulated: port.Simulated, OmniPath: port.OmniPath},
		byLID:  map[uint32]*fabric.Port{},
	}
	v.fabric.Notes = []string{"this is the SM's view: as of its last sweep, and within the local port's partitions"}
	v.addNodes(tables[0], port.GID.GUID())
	v.addPorts(tables[1])
	v.addSwitchInfos(tables[2])
	v.addLinks(tables[3])
	v.finish()
	return v.fabric, nil
}

// portInfoQuery says that extended speeds are understood, or OpenSM would pass them off as QDR too.
func portInfoQuery(omniPath bool) client.Query {
	if omniPath {
		return client.Query{Record: mad.Record{Layout: &opa.PortInfoRecordLayout}}
	}
	const optionsComponent, extendedSpeeds = 1 << 2, 0x80
	record := make(mad.PortInfoRecord, mad.PortInfoRecordLayout.Size)
	record.SetOptions(extendedSpeeds)
	return client.Query{Record: mad.Record{Layout: &mad.PortInfoRecordLayout, Data: record}, Mask: optionsComponent, Whole: true}
}

// A view joins the SA's tables, which refer to ports by LID.
type view struct {
	fabric *fabric.Fabric
	byLID  map[uint32]*fabric.Port // nil for a LID that several ports have
	strays int                     // records that fit no node
}

// field reads a field by name, since the two kinds of fabric keep it in different places.
func field(records mad.Table, name string) func(data []byte) uint32 {
	f := records.Layout.Field(name)
	return func(data []byte) uint32 { return uint32(f.Uint(data)) }
}

// attribute finds the attribute that the records embed, which starts with its first field.
func (v *view) attribute(records mad.Table, layout *mad.Layout) func(data []byte) []byte {
	if v.fabric.OmniPath {
		layout = opa.Counterpart(layout)
	}
	start := records.Layout.Field(layout.Fields[0].Name).Offset / 8
	return func(data []byte) []byte { return data[start:] }
}

func (v *view) addNodes(records mad.Table, localGUID uint64) {
	for data := range records.All {
		p := v.fabric.AddNodeRecord(data)
		if p.GUID == localGUID {
			v.fabric.Local = p
		}
		lid := p.LID
		if _, taken := v.byLID[lid]; taken || !p.HasLID() {
			p = nil
		}
		v.byLID[lid] = p
	}
}

func (v *view) port(lid, number uint32) *fabric.Port {
	end := v.byLID[lid]
	switch {
	case end == nil || end.Node.IsSwitch() && int(number) > end.Node.NumPorts:
		v.strays++
		return nil
	case end.Node.IsSwitch():
		return end.Node.AddPort(int(number))
	}
	return end
}

// addPorts takes the end ports first, since a switch's speeds depend on its port 0.
func (v *view) addPorts(records mad.Table) {
	var external []*fabric.Port
	var infos [][]byte
	lid, number, info := field(records, "endport_lid"), field(records, "port_num"), v.attribute(records, &mad.PortInfoLayout)
	for data := range records.All {
		switch p := v.port(lid(data), number(data)); {
		case p == nil:
		case p.IsEndPort():
			p.SetInfo(info(data))
		default:
			external, infos = append(external, p), append(infos, info(data))
		}
	}
	for i, p := range external {
		p.SetInfo(infos[i])
	}
}

func (v *view) addSwitchInfos(records mad.Table) {
	lid, info := field(records, "lid"), v.attribute(records, &mad.SwitchInfoLayout)
	for data := range records.All {
		if p := v.port(lid(data), 0); p != nil {
			p.Node.SetSwitchInfo(info(data))
		}
	}
}

func (v *view) addLinks(records mad.Table) {
	fromLID, fromPort, toLID, toPort := field(records, "from_lid"), field(records, "from_port"), field(records, "to_lid"), field(records, "to_port")
	for data := range records.All {
		a, b := v.port(fromLID(data), fromPort(data)), v.port(toLID(data), toPort(data))
		switch {
		case a == nil || b == nil || a.Peer == b:
		case a == b || a.Peer != nil || b.Peer != nil || a.Number == 0 || b.Number == 0:
			v.strays++
		default:
			fabric.Connect(a, b)
		}
	}
}

// finish records where the tables are silent or disagree, as when the SM sweeps between two of them.
func (v *view) finish() {
	f := v.fabric
	slices.SortFunc(f.Nodes, func(a, b *fabric.Node) int { return cmp.Compare(a.GUID, b.GUID) })
	maybeFDR10 := false
	for p := range f.Ports {
		maybeFDR10 = maybeFDR10 || p.Speed == fabric.QDR && p.Peer != nil && knowsFDR10(p.Node) && knowsFDR10(p.Peer.Node)
		switch {
		case p.Info.Layout == nil:
			f.Unreachable = append(f.Unreachable, fabric.Gap{Node: p.Node, Port: p, What: mad.PortInfoLayout.Name,
				Cause: fmt.Sprintf("the SA has no record that is this port's alone (LID %d)", p.EndPort().LID)})
		case p.Number != 0 && p.Peer == nil && p.State > mad.PortStateDown:
			f.Unreachable = append(f.Unreachable, fabric.Gap{Node: p.Node, Port: p, What: fabric.GapPeer,
				Cause: "the SA does not list it; it is silent, has no LID of its own, or is in another partition"})
		}
	}
	if v.strays > 0 {
		f.Unreachable = append(f.Unreachable, fabric.Gap{What: "tables", Cause: fmt.Sprintf("%d of the SA's records fit no node; the fabric may be changing", v.strays)})
	}
	if maybeFDR10 {
		f.Notes = append(f.Notes, "the SA shows FDR10 links as QDR")
	}
}
