package client

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

func TestResetClearsOneCounterAtATime(t *testing.T) {
	// The built-in fabric's switches have three generations of performance agent.
	for lid, supported := range map[uint32]int{24: 21, 26: 16, 27: 22} {
		spec := "demo"
		for i, kind := range ibCounters {
			spec += fmt.Sprintf("+counter=leaf0%d/9:%s:%d", lid-23, strings.Replace(kind.Name, "_bytes", "_data", 1), 1+i%14)
		}
		fabric, err := sim.Open(spec)
		require.NoError(t, err)
		c := New(Config{Open: func() (umad.Transport, error) { return fabric.Transport(), nil }, Engine: umad.Options{Write: true}})
		t.Cleanup(func() { c.Close() })

		port := Target{LID: lid, Port: 9}
		want, err := c.Counters(t.Context(), port, AllCounters)
		require.NoError(t, err)
		for i, kind := range ibCounters {
			cleared, err := c.ResetCounters(t.Context(), port, 1<<i)
			if !want.Known.Has(i) {
				require.Equal(t, umad.KindUnsupported, umad.KindOf(err), kind.Name)
				continue
			}
			require.NoError(t, err)
			require.EqualValues(t, 1+i%14, cleared.Counts[i], kind.Name)
			want.Counts[i] = 0
			now, err := c.Counters(t.Context(), port, AllCounters)
			require.NoError(t, err)
			require.Equal(t, want, now, kind.Name)
			supported--
		}
		require.Zero(t, supported, "LID %d", lid)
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
