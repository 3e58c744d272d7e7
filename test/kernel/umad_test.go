//go:build guest

package kernel

import (
	"bytes"
	"context"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// patience is for replies that will come: the emulated CPU is slow.
const patience = 35 * time.Second

func open(t *testing.T) umad.Transport {
	transport, err := umad.OpenKernel(adapter, 0)
	require.NoError(t, err)
	t.Cleanup(func() { transport.Close() })
	return transport
}

// client is an engine that asks its own port. RoCE has no LIDs, so it goes by GID.
type client struct {
	*umad.Engine
	self umad.Address
}

func newClient(t *testing.T, timeout time.Duration) client {
	engine := umad.NewEngine(open(t), umad.Options{Timeout: timeout})
	port, err := engine.Port()
	require.NoError(t, err)
	return client{engine, umad.Address{GID: port.GID, QP: 1}}
}

func (c client) do(m mad.MAD) (mad.MAD, error) {
	return c.Do(context.Background(), umad.Request{Address: c.self, MAD: m})
}

// serve answers requests through a second descriptor; a nil answer is silence.
func serve(t *testing.T, class mad.Class, method mad.Method, answer func(request mad.MAD) mad.MAD) {
	server := open(t)
	require.NoError(t, server.Listen(class, method))
	go func() {
		for p, err := server.Receive(); err == nil; p, err = server.Receive() {
			if p.MAD = answer(p.MAD); p.MAD != nil {
				p.MAD.SetMethod(method.Response())
				assert.NoError(t, server.Send(p))
			}
		}
	}()
}

func perfGet(modifier uint32) mad.MAD {
	return mad.New(mad.ClassPerf, mad.MethodGet, mad.AttrPortCounters, modifier)
}

func pattern(size int) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(i%251 + 1)
	}
	return data
}

func fill(request mad.MAD) mad.MAD {
	copy(request.Data(), pattern(mad.Size))
	return request
}

func requireKind(t *testing.T, kind umad.Kind, err error) {
	t.Helper()
	var failure *umad.Error
	require.ErrorAs(t, err, &failure)
	require.Equal(t, kind, failure.Kind, err)
}

func TestRoCEIsUsedOnlyByName(t *testing.T) {
	_, err := umad.OpenKernel("", 0)
	assert.ErrorContains(t, err, "rxe0/1: its link layer is Ethernet")
	port, err := open(t).Port()
	require.NoError(t, err)
	assert.Equal(t, umad.Port{Device: adapter, Number: 1, GID: port.GID, State: mad.PortStateActive, PKeys: []uint16{0xffff}}, port)
}

func TestRoundTrip(t *testing.T) {
	serve(t, mad.ClassPerf, mad.MethodGet, fill)
	reply, err := newClient(t, patience).do(perfGet(7))
	require.NoError(t, err)
	assert.Equal(t, uint32(7), reply.Modifier())
	assert.Equal(t, pattern(192), reply.Data())
}

func TestTimeout(t *testing.T) {
	tids := make(chan uint64, 10)
	serve(t, mad.ClassPerf, mad.MethodGet, func(request mad.MAD) mad.MAD {
		if request.Modifier() == 1 {
			close(tids)
			return request
		}
		tids <- request.TID()
		return nil
	})
	c := newClient(t, 100*time.Millisecond)
	_, err := c.do(perfGet(0))
	requireKind(t, umad.KindTimeout, err)

	_, err = c.Do(t.Context(), umad.Request{Address: c.self, MAD: perfGet(1), Timeout: patience})
	require.NoError(t, err, "the driver's timeout notices must not disturb the next request")
	var seen []uint64
	for tid := range tids {
		seen = append(seen, tid)
	}
	assert.Len(t, seen, umad.DefaultTries, "the driver must add no tries")
	assert.Len(t, slices.Compact(seen), umad.DefaultTries, "each try has its own TID")
}

func TestRMPP(t *testing.T) {
	const stride = 112
	serve(t, mad.ClassSA, mad.MethodGetTable, func(request mad.MAD) mad.MAD {
		mad.SAHeader(request).SetRMPPFlags(mad.RMPPActive)
		mad.SAHeader(request).SetAttributeOffset(stride / 8)
		return append(request[:mad.SADataOffset], pattern(int(request.Modifier())*stride)...)
	})
	c := newClient(t, patience)
	// 17 records still fit the first read; 25 fill their last segment; 10,000 are 1.1 MB.
	for _, records := range []int{0, 1, 2, 17, 18, 25, 120, 10_000, 1} {
		reply, err := c.do(mad.New(mad.ClassSA, mad.MethodGetTable, mad.AttrNodeRecord, uint32(records)))
		require.NoError(t, err, records)
		require.True(t, bytes.Equal(pattern(records*stride), reply.Data()), records)
		table, err := mad.DecodeTable(&mad.NodeRecordLayout, reply)
		require.NoError(t, err, records)
		assert.Equal(t, records, table.Len())
	}
}

func TestRMPPRequest(t *testing.T) {
	const size = 1000
	serve(t, mad.ClassSA, mad.MethodGetMulti, func(request mad.MAD) mad.MAD { return request })
	request := append(mad.New(mad.ClassSA, mad.MethodGetMulti, mad.AttrMultiPathRecord, 0)[:mad.SADataOffset], pattern(size)...)
	mad.SAHeader(request).SetRMPPFlags(mad.RMPPActive)
	reply, err := newClient(t, patience).do(request)
	require.NoError(t, err)
	assert.Equal(t, pattern(size), reply.Data())
}

func TestUnclaimedGetIsUnsupported(t *testing.T) {
	c := newClient(t, patience)
	vendor := mad.New(0x32, mad.MethodGet, 1, 0)
	copy(vendor[37:], []byte{0x00, 0x14, 0x05})
	for _, request := range []mad.MAD{perfGet(0), vendor, mad.New(mad.ClassCC, mad.MethodGet, 1, 0)} {
		_, err := c.do(request)
		requireKind(t, umad.KindUnsupported, err)
	}
}

func TestBusyIsAskedAgain(t *testing.T) {
	var asked atomic.Int32
	serve(t, mad.ClassPerf, mad.MethodGet, func(request mad.MAD) mad.MAD {
		if asked.Add(1) < 3 {
			request.SetStatusWord(uint16(mad.StatusBusy))
		}
		return request
	})
	_, err := newClient(t, patience).do(perfGet(0))
	require.NoError(t, err)
	assert.EqualValues(t, 3, asked.Load())
}

func TestBurst(t *testing.T) {
	serve(t, mad.ClassPerf, mad.MethodGet, fill)
	c := newClient(t, patience)
	var all sync.WaitGroup
	for i := range uint32(1000) {
		all.Go(func() {
			if reply, err := c.do(perfGet(i)); assert.NoError(t, err) {
				assert.Equal(t, i, reply.Modifier())
			}
		})
	}
	all.Wait()
}

func TestReportIsAnswered(t *testing.T) {
	c := newClient(t, patience)
	reports, err := c.Reports()
	require.NoError(t, err)
	sa := open(t)
	assert.ErrorContains(t, sa.Listen(mad.ClassSA, mad.MethodReport), "another program")

	report := fill(mad.New(mad.ClassSA, mad.MethodReport, mad.AttrNotice, 0))
	require.NoError(t, sa.Send(umad.Packet{Address: c.self, MAD: report, Timeout: patience}))
	assert.Equal(t, report.Data(), (<-reports).MAD.Data())
	answer, err := sa.Receive()
	require.NoError(t, err)
	assert.Equal(t, mad.MethodReportResp, answer.MAD.Method())
}

func TestRefusalsSayWhy(t *testing.T) {
	c := newClient(t, patience)
	_, err := c.Do(t.Context(), umad.Request{Address: umad.Address{LID: 1}, MAD: mad.New(mad.ClassSMP, mad.MethodGet, mad.AttrNodeInfo, 0)})
	assert.ErrorContains(t, err, "cannot send SMPs")
	_, err = c.Do(t.Context(), umad.Request{Address: umad.Address{LID: 1, QP: 1}, MAD: perfGet(0)})
	assert.ErrorContains(t, err, "only by GID")
}

// Like a virtual function, a RoCE port sends nothing without a GRH.
func TestSAIsReachedByItsWellKnownGID(t *testing.T) {
	wellKnown, _ := mad.ParseGID("fe80::200:0:0:2")
	require.NoError(t, addGID(wellKnown))
	sa, asker := open(t), open(t)
	require.NoError(t, sa.Listen(mad.ClassSA, mad.MethodGet))
	for modifier := range uint32(2) {
		request := mad.New(mad.ClassSA, mad.MethodGet, mad.AttrClassPortInfo, modifier)
		require.NoError(t, asker.Send(umad.Packet{Address: umad.Address{LID: 1, QP: 1}, MAD: request}))
		got, err := sa.Receive()
		require.NoError(t, err)
		assert.Equal(t, modifier, got.MAD.Modifier())
	}
}

func TestOnlyTheFileModeGuardsThePort(t *testing.T) {
	const nobody = 65534
	openAsNobody := func() error {
		require.NoError(t, syscall.Seteuid(nobody))
		defer func() { require.NoError(t, syscall.Seteuid(0)) }()
		transport, err := umad.OpenKernel(adapter, 0)
		if err != nil {
			return err
		}
		defer transport.Close()
		return transport.Listen(mad.ClassSA, mad.MethodReport)
	}
	assert.ErrorContains(t, openAsNobody(), "permission denied; run as root")
	require.NoError(t, os.Chmod("/dev/infiniband/umad0", 0o666))
	assert.NoError(t, openAsNobody())
}

// TestRemoval comes last, because it deletes the adapter.
func TestRemoval(t *testing.T) {
	serve(t, mad.ClassPerf, mad.MethodGet, func(mad.MAD) mad.MAD {
		assert.NoError(t, removeAdapter())
		return nil
	})
	c := newClient(t, patience)
	for range 2 {
		_, err := c.do(perfGet(0))
		requireKind(t, umad.KindDevice, err)
	}
}
