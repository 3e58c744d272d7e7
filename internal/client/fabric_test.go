package client_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/discover"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// bench is a simulated fabric on a fake clock, which can lose chosen requests and edit replies.
type bench struct {
	*testing.T
	*client.Client
	lose    func(umad.Packet) bool
	edit    func(reply mad.MAD) mad.MAD
	walks   int
	walkErr error
}

type lossy struct {
	umad.Transport
	bench *bench
}

func (l lossy) Send(p umad.Packet) error {
	if l.bench.lose != nil && l.bench.lose(p) {
		return nil
	}
	return l.Transport.Send(p)
}

func (l lossy) Receive() (umad.Packet, error) {
	p, err := l.Transport.Receive()
	if err == nil && l.bench.edit != nil {
		p.MAD = l.bench.edit(p.MAD)
	}
	return p, err
}

func onBench(t *testing.T, spec string, test func(*bench)) {
	onBenchWith(t, spec, umad.Options{}, test)
}

func onBenchWith(t *testing.T, spec string, options umad.Options, test func(*bench)) {
	synctest.Test(t, func(t *testing.T) {
		s, err := sim.Open(spec)
		require.NoError(t, err)
		b := &bench{T: t}
		b.Client = client.New(client.Config{
			Engine: options,
			Open:   func() (umad.Transport, error) { return lossy{s.Transport(), b}, nil },
			Discover: func(ctx context.Context, c *client.Client) (*fabric.Fabric, error) {
				if b.walks++; b.walkErr != nil {
					return nil, b.walkErr
				}
				return discover.SMP(ctx, c)
			},
		})
		defer b.Close()
		test(b)
	})
}

func (b *bench) resolve(text string) client.Target {
	t, err := b.Resolve(b.Context(), text)
	require.NoError(b, err)
	return t
}

func (b *bench) description(t client.Target) string {
	record, err := b.Get(b.Context(), t, &mad.NodeDescriptionLayout, 0)
	require.NoError(b, err)
	return mad.Text(record.Data)
}

func TestANameCostsNoDiscoveryWhileTheSAAnswers(t *testing.T) {
	for spec, walks := range map[string]int{"demo": 0, "demo+lmc=2": 0, "demo+nosm": 1} {
		onBench(t, spec, func(b *bench) {
			assert.Equal(b, "leaf03", b.description(b.resolve("leaf03")))
			assert.Equal(b, "storage01 mlx5_0", b.description(b.resolve("storage01/2")))
			assert.Equal(b, walks, b.walks, spec)
		})
	}
}

func TestANodeThatNoLIDReachesIsAskedByRoute(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.lose = func(p umad.Packet) bool { return p.MAD.Class() == mad.ClassSMP }
		leaf, second := b.resolve("leaf03"), b.resolve("storage01/2")
		assert.Equal(b, "leaf03", b.description(leaf))

		sent := b.Sent()
		record, err := b.Get(b.Context(), second, &mad.NodeInfoLayout, 0)
		require.NoError(b, err)
		assert.EqualValues(b, 2, mad.NodeInfo(record.Data).LocalPortNum())
		assert.Equal(b, sent+1, b.Sent())

		// Whoever gives a LID wants to know whether it works.
		_, err = b.Get(b.Context(), client.LIDTarget(leaf.LID), &mad.NodeInfoLayout, 0)
		assert.Equal(b, umad.KindTimeout, umad.KindOf(err))
	})
}

func TestAPortIsNotAskedByALIDThatItShares(t *testing.T) {
	onBench(t, "demo+lmc=1+duplid=node00012:node00011", func(b *bench) {
		for _, name := range []string{"node00011", "node00012"} {
			_, err := b.Counters(b.Context(), b.resolve(name), client.AllCounters)
			assert.ErrorContains(b, err, "another port has its LID too")
			assert.Equal(b, name+" mlx5_0", b.description(b.resolve(name)))
		}
	})
}

func TestAFailedDiscoveryIsNotRepeatedForEachName(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.walkErr = &umad.Error{Kind: umad.KindDevice, Err: errors.New("no SMPs")}
		for _, name := range []string{"typo1", "typo2"} {
			_, err := b.Resolve(b.Context(), name)
			assert.EqualError(b, err, "no node has that name among those known, and discovery failed: no SMPs")
			assert.Equal(b, umad.KindTarget, umad.KindOf(err))
		}
		assert.Equal(b, 1, b.walks)
	})
}

func TestANodeOfAnOldDiscoveryIsLookedUpAgain(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		_, err := b.Rediscover(b.Context())
		require.NoError(b, err)
		leaf03, leaf04 := b.resolve("leaf03").Node, b.resolve("leaf04").Node
		leaf03.Route, leaf03.Port(0).LID = leaf04.Route, leaf04.Port(0).LID // as if the two had since been swapped
		time.Sleep(time.Hour)
		target, err := b.Locate(b.Context(), leaf03, 2)
		require.NoError(b, err)
		assert.Equal(b, "leaf03", b.description(target))
	})
}

func TestTheSAIsFollowedWhenItMoves(t *testing.T) {
	onBench(t, "demo+failover@1", func(b *bench) {
		first, err := b.Port()
		require.NoError(b, err)
		for range 2 {
			b.description(client.RouteTarget(mad.LocalRoute))
		}
		time.Sleep(time.Minute)
		b.lose = func(p umad.Packet) bool {
			assert.NotEqual(b, first.SMLID, p.LID)
			return false
		}
		_, err = b.Table(b.Context(), &mad.NodeRecordLayout)
		assert.NoError(b, err)
	})
}

func TestASilentPortLeavesTheOtherItsCounters(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		silent, sound := b.resolve("storage01/1"), b.resolve("storage01/2")
		b.lose = func(p umad.Packet) bool { return p.LID == silent.LID }
		failed := make(chan error)
		go func() {
			_, err := b.Counters(b.Context(), silent, client.AllCounters)
			failed <- err
		}()
		synctest.Wait()
		_, err := b.Counters(b.Context(), sound, client.AllCounters)
		assert.NoError(b, err)
		assert.Equal(b, umad.KindTimeout, umad.KindOf(<-failed))
	})
}

func TestAnHFIAnswersWithJustTheCableBytesAskedFor(t *testing.T) {
	onBench(t, "opa", func(b *bench) {
		local := client.RouteTarget(mad.LocalRoute)
		page, err := b.CableMemory(b.Context(), local, opa.PageSize, opa.PageSize)
		require.NoError(b, err)
		b.edit = func(m mad.MAD) mad.MAD {
			if m.AttributeID() == opa.AttrCableInfo {
				return m[:m.DataOffset()+16]
			}
			return m
		}
		vendor, err := b.CableMemory(b.Context(), local, opa.PageSize+20, 16)
		require.NoError(b, err)
		assert.Equal(b, page.Data[20:36], vendor.Data)
		_, err = b.CableMemory(b.Context(), local, opa.PageSize, 17)
		assert.Equal(b, umad.KindMalformed, umad.KindOf(err))
	})
}

func TestAnOmniPathTableFitsTheRouteThatItFallsBackTo(t *testing.T) {
	onBench(t, "opa", func(b *bench) {
		b.lose = func(p umad.Packet) bool { return p.MAD.Class() == mad.ClassSMP }
		_, err := b.Read(b.Context(), b.resolve("leaf03"), &opa.LinearForwardingTableLayout, client.Pick{Table: client.Any, First: 0, Count: 31})
		assert.NoError(b, err)
	})
}
