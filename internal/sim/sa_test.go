package sim

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// fields are the components of a request: numbers, or GIDs.
type fields map[string]any

func saRequest(method mad.Method, layout *mad.Layout, given fields) mad.MAD {
	m := mad.New(mad.ClassSA, method, layout.ID, 0)
	header := mad.SAHeader(m)
	header.SetSMKey(saKey)
	for name, value := range given {
		f := layout.Field(name)
		header.SetComponentMask(header.ComponentMask() | f.Mask)
		switch value := value.(type) {
		case mad.GID:
			copy(f.Bytes(m.Data()), value[:])
		case int:
			f.SetUint(m.Data(), uint64(value))
		}
	}
	return m
}

func (b *bench) askSA(method mad.Method, layout *mad.Layout, given fields) mad.MAD {
	return b.ask(b.local.SMLID, saRequest(method, layout, given))
}

func (b *bench) records(layout *mad.Layout, request mad.MAD) [][]byte {
	reply := b.ask(b.local.SMLID, request)
	if reply == nil {
		return nil
	}
	require.Zero(b.t, reply.Status(), layout.Name)
	table, err := mad.DecodeTable(layout, reply)
	require.NoError(b.t, err)
	return slices.Collect(table.All)
}

func (b *bench) table(layout *mad.Layout, given fields) [][]byte {
	return b.records(layout, saRequest(mad.MethodGetTable, layout, given))
}

// Asking by any one field of a record gives just the records of the whole table that share it.
func TestEachComponentFilters(t *testing.T) {
	b := newBench(t, "demo+width=leaf01/35:1x")
	for _, attribute := range saAttributes {
		layout := attribute.layout
		if attribute.list == nil || layout.Class != mad.ClassSA {
			continue
		}
		all := b.table(layout, nil)
		for i := range layout.Fields {
			f := &layout.Fields[i]
			if len(all) == 0 || f.Mask == 0 || f.Name == "numb_path" || slices.Contains([]string{"mtu", "rate", "packet_life"}, f.Name) {
				continue
			}
			sample := all[len(all)*2/3]
			request := saRequest(mad.MethodGetTable, layout, nil)
			mad.SAHeader(request).SetComponentMask(f.Mask)
			copy(request.Data(), sample)
			want := slices.DeleteFunc(slices.Clone(all), func(record []byte) bool { return !f.Equal(record, sample) })
			got := b.records(layout, request)
			slices.SortFunc(want, slices.Compare)
			slices.SortFunc(got, slices.Compare)
			require.True(t, slices.EqualFunc(want, got, slices.Equal), "%s by %s: want %d records, got %d", layout.Name, f.Name, len(want), len(got))
		}
	}
}

func TestStatuses(t *testing.T) {
	b := newBench(t, "demo+lmc=1")
	node := &mad.NodeRecordLayout
	assert.Equal(t, mad.StatusSATooManyRecords, b.askSA(mad.MethodGet, node, nil).Status())
	assert.Equal(t, mad.StatusSANoRecords, b.askSA(mad.MethodGet, node, fields{"lid": 999}).Status())
	assert.Equal(t, mad.StatusBadAttribute, b.askSA(mad.MethodSet, node, nil).Status())
	assert.EqualValues(t, 2, mad.NodeRecord(b.askSA(mad.MethodGet, node, fields{"lid": 3}).Data()).LID(), "any LID of a port finds it")
	assert.Len(t, b.askSA(mad.MethodGetTable, node, fields{"lid": 999}), mad.SADataOffset)

	request := saRequest(mad.MethodGetTable, &mad.PKeyTableRecordLayout, nil)
	mad.SAHeader(request).SetSMKey(0)
	assert.Equal(t, mad.StatusSAInvalid, b.ask(b.local.SMLID, request).Status())
	mad.SAHeader(request).SetSMKey(9999)
	assert.Nil(t, b.ask(b.local.SMLID, request))
}

func TestKeysAreForTrustedRequesters(t *testing.T) {
	b := newBench(t, "demo+mkey=7")
	for key, want := range map[uint64]uint64{0: 0, saKey: 7} {
		request := saRequest(mad.MethodGet, &mad.PortInfoRecordLayout, fields{"endport_lid": 1})
		mad.SAHeader(request).SetSMKey(key)
		reply := b.ask(b.local.SMLID, request)
		assert.Equal(t, want, mad.PortInfoRecord(reply.Data()).PortInfo().MKey())
		assert.Zero(t, mad.SAHeader(reply).SMKey())
	}
}

func TestAbsurdTablesAreRefused(t *testing.T) {
	b := newBench(t, "fattree3:56")
	for _, layout := range []*mad.Layout{&mad.PathRecordLayout, &mad.LFTRecordLayout, &mad.SLToVLTableRecordLayout} {
		assert.Equal(t, mad.StatusSANoResources, b.askSA(mad.MethodGetTable, layout, nil).Status(), layout.Name)
	}
	assert.Len(t, b.table(&mad.PathRecordLayout, fields{"dlid": 40000}), 47824)
}

func TestPaths(t *testing.T) {
	b := newBench(t, "demo+lmc=1+width=leaf01/2:1x+mtu=leaf01/2:1024")
	path := &mad.PathRecordLayout
	pair := fields{"sgid": gidOf(b.local), "dgid": gidOf(b.find("node00002"))}
	with := func(more fields) [][]byte {
		maps.Copy(more, pair)
		return b.table(path, more)
	}
	paths := with(fields{})
	require.Len(t, paths, 4)
	assert.Equal(t, mad.Rate50, mad.PathRecord(paths[0]).Rate())
	assert.Equal(t, mad.MTU1024, mad.PathRecord(paths[0]).MTU())
	assert.Len(t, with(fields{"numb_path": 3}), 3)
	assert.Empty(t, with(fields{"p_key": 0x8001}))
	assert.Empty(t, with(fields{"rate_selector": int(mad.SelectorGreater), "rate": int(mad.Rate50)}))
	assert.Empty(t, with(fields{"packet_life_selector": int(mad.SelectorLess), "packet_life": 0}))
	assert.Equal(t, mad.Rate40, mad.PathRecord(with(fields{"rate_selector": int(mad.SelectorLess), "rate": int(mad.Rate50)})[0]).Rate())
}

func TestServiceLeases(t *testing.T) {
	b := newBench(t, "demo")
	layout := &mad.ServiceRecordLayout
	b.askSA(mad.MethodSet, layout, fields{"service_id": 1, "service_gid": gidOf(b.local)})
	b.askSA(mad.MethodSet, layout, fields{"service_id": 2, "service_gid": gidOf(b.local), "service_lease": 4})
	b.wait(3 * time.Second)
	assert.Len(t, b.table(layout, nil), 2)
	b.wait(time.Second)
	assert.Len(t, b.table(layout, nil), 1)
	assert.Equal(t, mad.StatusSANoRecords, b.askSA(mad.MethodDelete, layout, fields{"service_id": 2, "service_gid": gidOf(b.local)}).Status())
	assert.Zero(t, b.askSA(mad.MethodDelete, layout, fields{"service_id": 1, "service_gid": gidOf(b.local)}).Status())
	assert.Empty(t, b.table(layout, nil))
}

func (b *bench) newGroup(mgid mad.GID) fields {
	return fields{"mgid": mgid, "port_gid": gidOf(b.local), "join_state": 1,
		"q_key": 1, "p_key": mad.FullPKey, "sl": 0, "flow_label": 0, "tclass": 0}
}

func TestReports(t *testing.T) {
	b := newBench(t, "demo+vanish=node00002@3")
	require.NoError(t, b.wire.Listen(mad.ClassSA, mad.MethodReport))
	all := fields{"lid_range_begin": 0xffff, "is_generic": 1, "subscribe": 1, "type": 0xffff, "trap_number": 0xffff, "producer_type": anyProducer}
	require.Zero(t, b.askSA(mad.MethodSet, &mad.InformInfoLayout, all).Status())

	mgid := mad.NewGID(0xff12_a01c_0000_0000, 1)
	for _, method := range []mad.Method{mad.MethodSet, mad.MethodDelete, mad.MethodGet} {
		request := saRequest(method, &mad.MCMemberRecordLayout, b.newGroup(mgid))
		require.NoError(t, b.wire.Send(umad.Packet{Address: umad.Address{LID: b.local.SMLID}, MAD: request}))
	}
	traps := map[uint16]mad.GID{}
	for _, m := range b.arrived() {
		if notice := mad.Notice(m.Data()); m.Method() == mad.MethodReport {
			traps[notice.TrapNumber()] = mad.GID(notice.DataDetails()[noticeGIDOffset:])
		}
	}
	assert.Equal(t, map[uint16]mad.GID{66: mgid, 67: mgid, 65: gidOf(b.find("node00002"))}, traps)
}

func TestMLIDsRunOutAndAreReused(t *testing.T) {
	b := newBench(t, "demo")
	layout := &mad.MCMemberRecordLayout
	var last mad.MCMemberRecord
	for i := 1; i < multicastCap; i++ {
		reply := b.askSA(mad.MethodSet, layout, b.newGroup(mad.GID{}))
		require.Zero(t, reply.Status())
		if i == 5 {
			last = reply.Data()
		}
	}
	assert.Equal(t, mad.StatusSANoResources, b.askSA(mad.MethodSet, layout, b.newGroup(mad.GID{})).Status())
	require.Zero(t, b.askSA(mad.MethodDelete, layout, b.newGroup(last.MGID())).Status())
	assert.Equal(t, last.MLID(), mad.MCMemberRecord(b.askSA(mad.MethodSet, layout, b.newGroup(mad.GID{})).Data()).MLID())
}
