package client

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

func TestEachClassGetsOnlyItsOwnKey(t *testing.T) {
	node := &fabric.Node{GUID: 7, Type: mad.NodeTypeSwitch}
	node.AddPort(0).GUID = 7
	c := New(Config{Keys: Keys{
		M:  fabric.Keys{Default: 1},
		VS: fabric.Keys{Default: 9, ByGUID: map[uint64]uint64{7: 2}},
		CC: fabric.Keys{Default: 3, ByGUID: map[uint64]uint64{8: 9}},
		SA: 9,
	}})
	for class, want := range map[mad.Class]uint64{
		mad.ClassSMP: 1, mad.ClassDirectedSMP: 1, mad.ClassMellanox: 2, mad.ClassMellanoxIS3: 2, mad.ClassCC: 3,
		mad.ClassPerf: 0, mad.ClassSA: 0, 0x30: 0,
	} {
		m := mad.New(class, mad.MethodGet, 0x11, 0)
		require.NoError(t, c.addKey(t.Context(), NodeTarget(node), m))
		require.Equal(t, want, mad.Bits(m, 24*8, 64), "%v", class)
	}
}

func TestRawRepliesHoldNoKey(t *testing.T) {
	const key = 0x5ec2e7
	table := mad.New(mad.ClassSA, mad.MethodGetTableResp, mad.AttrSMInfoRecord, 0)[:mad.SADataOffset+3*32]
	mad.SAHeader(table).SetAttributeOffset(4)
	for i := range 3 {
		mad.SMInfoRecord(table.Data()[32*i:]).SMInfo().SetSMKey(key)
	}
	data, err := withoutKeys(table, &mad.SMInfoRecordLayout, 0)
	require.NoError(t, err)
	require.Equal(t, make([]byte, 3*32), data)

	unknown := mad.New(mad.ClassMellanox, mad.MethodGetResp, 0x7777, 0)
	mad.SetBits(unknown.Data(), 96, 64, key)
	_, err = withoutKeys(unknown, nil, key)
	require.Equal(t, umad.KindDenied, umad.KindOf(err))
}

func FuzzWithoutKeys(f *testing.F) {
	f.Add([]byte(mad.New(mad.ClassSA, mad.MethodGetTableResp, mad.AttrPortInfoRecord, 0)[:200]))
	f.Add([]byte(mad.New(mad.ClassSMP, mad.MethodGetResp, mad.AttrPortInfo, 0)[:70]))
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) < mad.HeaderSize {
			return
		}
		reply := mad.MAD(data)
		if masked, err := withoutKeys(reply, mad.FindID(mad.Layouts, reply.Class(), reply.AttributeID()), 0); err == nil {
			require.Len(t, masked, len(reply.Data()))
		}
	})
}
