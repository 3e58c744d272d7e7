package client_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// sweepSL addresses enough GMPs to count as a sweep, and returns the SL of the last.
func (b *bench) sweepSL(t client.Target) (sl uint8) {
	for range 70 {
		request, err := b.Request(b.Context(), t, mad.ClassPerf, mad.MethodGet, mad.AttrPortCounters, 0)
		require.NoError(b, err)
		sl = request.SL
	}
	return sl
}

func isPathQuery(p umad.Packet) bool {
	return p.MAD.Class() == mad.ClassSA && p.MAD.AttributeID() == mad.AttrPathRecord
}

func TestASweepKeepsItsSLsWhileTheSAIsSilent(t *testing.T) {
	onBench(t, "demo", func(b *bench) {
		b.edit = func(m mad.MAD) mad.MAD {
			if table, err := mad.DecodeTable(&mad.PathRecordLayout, m); err == nil && m.AttributeID() == mad.AttrPathRecord {
				for data := range table.All {
					mad.PathRecord(data).SetSL(3)
				}
			}
			return m
		}
		leaf := b.resolve("leaf03")
		assert.EqualValues(b, 3, b.sweepSL(leaf))
		b.lose = func(p umad.Packet) bool { return p.MAD.Class() == mad.ClassSA }
		time.Sleep(time.Hour)
		assert.EqualValues(b, 3, b.sweepSL(leaf))
	})
}

func TestAnSAThatGivesNoPathsCostsASweepOneTry(t *testing.T) {
	for _, timeout := range []time.Duration{umad.DefaultTimeout, 4 * time.Second, time.Minute} {
		onBenchWith(t, "demo", umad.Options{Timeout: timeout}, func(b *bench) {
			tries := 0
			b.lose = func(p umad.Packet) bool {
				if isPathQuery(p) {
					tries++
				}
				return isPathQuery(p)
			}
			assert.Zero(b, b.sweepSL(b.resolve("leaf03")))
			assert.Equal(b, 1, tries, timeout)
		})
	}
}
