package umad

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"github.com/ibsh/ibsh/mad"
)

// wire is a transport whose far side is the test.
type wire struct {
	sent    chan Packet
	replies chan Packet
	closing sync.Once
	closed  chan struct{}
}

func (w *wire) Port() (Port, error)                { return Port{LID: 1}, nil }
func (w *wire) Listen(mad.Class, mad.Method) error { return nil }
func (w *wire) Close() error                       { w.closing.Do(func() { close(w.closed) }); return nil }

func (w *wire) Send(p Packet) error {
	p.MAD = append(mad.MAD(nil), p.MAD...)
	w.sent <- p
	return nil
}

func (w *wire) Receive() (Packet, error) {
	select {
	case p := <-w.replies:
		return p, nil
	case <-w.closed:
		return Packet{}, errors.New("unplugged")
	}
}

func (w *wire) answer(p Packet, status mad.Status) {
	p.MAD.SetMethod(p.MAD.Method().Response())
	p.MAD.SetStatusWord(uint16(status))
	w.replies <- p
}

// inBubble runs a test on a fake clock, where time passes only once all else waits.
func inBubble(t *testing.T, options Options, test func(*testing.T, *Engine, *wire)) {
	synctest.Test(t, func(t *testing.T) {
		w := &wire{sent: make(chan Packet, 10000), replies: make(chan Packet, 10000), closed: make(chan struct{})}
		e := NewEngine(w, options)
		defer e.Close()
		test(t, e, w)
	})
}

// serve answers each request a millisecond later, as decide says.
func (w *wire) serve(decide func(Packet) (status mad.Status, reply bool)) {
	go func() {
		for {
			select {
			case p := <-w.sent:
				if status, reply := decide(p); reply {
					time.AfterFunc(time.Millisecond, func() { w.answer(p, status) })
				}
			case <-w.closed:
				return
			}
		}
	}()
}

func smp(method mad.Method, lid uint32) Request {
	return Request{Address: Address{LID: lid}, MAD: mad.New(mad.ClassSMP, method, mad.AttrPortInfo, 0)}
}

func doAll(e *Engine, n int, request func(i int) Request) (failed int) {
	var failures atomic.Int64
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() {
			if _, err := e.Do(context.Background(), request(i)); err != nil {
				failures.Add(1)
			}
		})
	}
	all.Wait()
	return int(failures.Load())
}

func TestWindowsAreFilledAndKept(t *testing.T) {
	for name, c := range map[string]struct{ nodes, want int }{"many nodes": {50, DefaultSMPWindow}, "one node": {1, smpsPerNode}} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
				go doAll(e, 48, func(i int) Request { return smp(mad.MethodGet, uint32(1+i%c.nodes)) })
				tids := map[uint64]bool{}
				for len(tids) < 48 {
					synctest.Wait()
					require.Len(t, w.sent, c.want)
					for range c.want {
						p := <-w.sent
						require.False(t, tids[p.MAD.TID()], "a TID was used twice")
						tids[p.MAD.TID()] = true
						w.answer(p, 0)
					}
				}
				synctest.Wait()
			})
		})
	}
}

func TestGateLetsOnlyReadsThrough(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(Packet) (mad.Status, bool) { return 0, true })
		passed := map[mad.Class][]mad.Method{}
		for _, class := range []mad.Class{mad.ClassSMP, mad.ClassMellanox, mad.ClassSA} {
			for method := range 256 {
				if _, err := e.Do(t.Context(), Request{MAD: mad.New(class, mad.Method(method), 1, 0)}); KindOf(err) != KindDenied {
					passed[class] = append(passed[class], mad.Method(method))
				}
			}
		}
		assert.Equal(t, map[mad.Class][]mad.Method{
			mad.ClassSMP: {mad.MethodGet}, mad.ClassMellanox: {mad.MethodGet},
			mad.ClassSA: {mad.MethodGet, mad.MethodGetTable, mad.MethodGetTraceTable, mad.MethodGetMulti},
		}, passed)
		assert.EqualValues(t, 6, e.Sent())
	})
}

func TestOnePortsSilenceIsNotTheOthers(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(p Packet) (mad.Status, bool) { return 0, p.LID == 2 })
		toPort := func(lid uint32) func(int) Request {
			return func(int) Request {
				r := smp(mad.MethodGet, lid)
				r.Node = 7
				return r
			}
		}
		go doAll(e, smpsPerNode, toPort(1))
		synctest.Wait()
		assert.Zero(t, doAll(e, 1, toPort(2)))
	})
}

func TestOnlyReadsAreResent(t *testing.T) {
	inBubble(t, Options{Write: true}, func(t *testing.T, e *Engine, w *wire) {
		_, err := e.Do(t.Context(), smp(mad.MethodGet, 1))
		assert.EqualError(t, err, "no reply after 3 tries of 500ms")
		assert.Len(t, w.sent, 3)
		_, err = e.Do(t.Context(), smp(mad.MethodSet, 1))
		assert.Equal(t, KindTimeout, KindOf(err))
		assert.Len(t, w.sent, 4)
	})
}

func TestALateReplyAnswersNoOtherRequest(t *testing.T) {
	inBubble(t, Options{Tries: 1}, func(t *testing.T, e *Engine, w *wire) {
		_, err := e.Do(t.Context(), smp(mad.MethodGet, 1))
		require.Equal(t, KindTimeout, KindOf(err))
		late := <-w.sent
		go func() { <-w.sent; w.answer(late, 0) }()
		_, err = e.Do(t.Context(), smp(mad.MethodGet, 1))
		assert.Equal(t, KindTimeout, KindOf(err))
	})
}

func TestBusyIsWaitedOutButNotForEver(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(p Packet) (mad.Status, bool) {
			if p.LID == 2 || e.Sent() < 4 {
				return mad.StatusBusy, true
			}
			return 0, true
		})
		_, err := e.Do(t.Context(), smp(mad.MethodGet, 1))
		require.NoError(t, err)
		_, err = e.Do(t.Context(), smp(mad.MethodGet, 2))
		assert.Equal(t, mad.StatusBusy, StatusOf(err))
	})
}

func TestRedirectIsFollowedAFewTimes(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(p Packet) (mad.Status, bool) {
			mad.ClassPortInfo(p.MAD.Data()).SetRedirectLID(uint16(p.LID + 1))
			if p.LID == 3 {
				return 0, true
			}
			return mad.StatusRedirect, true
		})
		perf := func(lid uint32) Request {
			return Request{Address: Address{LID: lid, QP: 1}, MAD: mad.New(mad.ClassPerf, mad.MethodGet, 0x12, 0)}
		}
		_, err := e.Do(t.Context(), perf(1))
		require.NoError(t, err)
		_, err = e.Do(t.Context(), perf(10))
		assert.Equal(t, mad.StatusRedirect, StatusOf(err))
	})
}

// The clock here is the fake one, so this counts timeout cycles rather than measuring speed.
func TestDeadNodesCostFewTimeoutCycles(t *testing.T) {
	const cycle = DefaultTries * DefaultTimeout
	for name, lid := range map[string]func(int) uint32{
		"fifty hosts": func(i int) uint32 { return uint32(100 + i) },
		"one switch":  func(int) uint32 { return 100 },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
				w.serve(func(p Packet) (mad.Status, bool) { return 0, p.LID < 100 })
				require.Zero(t, doAll(e, 1, func(int) Request { return smp(mad.MethodGet, 1) }))
				start := time.Now()
				assert.Equal(t, 50, doAll(e, 50, func(i int) Request { return smp(mad.MethodGet, lid(i)) }))
				assert.LessOrEqual(t, time.Since(start)/cycle, time.Duration(2))
			})
		})
	}
}

func TestADeadSACostsOneTimeoutCycle(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		query := func(int) Request {
			return Request{Address: Address{LID: 1, QP: 1}, MAD: mad.New(mad.ClassSA, mad.MethodGet, mad.AttrPathRecord, 0)}
		}
		assert.Equal(t, 500, doAll(e, 500, query))
		assert.Len(t, w.sent, DefaultTries*DefaultSAWindow)
	})
}

func TestAQueryThatTheSAIgnoresFailsNoOther(t *testing.T) {
	query := func(int) Request {
		return Request{Address: Address{LID: 1, QP: 1}, MAD: mad.New(mad.ClassSA, mad.MethodGetTable, mad.AttrPathRecord, 0)}
	}
	for name, vary := range map[string]func(*Request){
		"another key":  func(r *Request) { mad.SAHeader(r.MAD).SetSMKey(1) },
		"another mask": func(r *Request) { mad.SAHeader(r.MAD).SetComponentMask(1) },
		"more time":    func(r *Request) { r.Timeout = time.Minute },
		"more tries":   func(r *Request) { r.Tries = 10 },
		"a Set":        func(r *Request) { r.MAD.SetMethod(mad.MethodSet) },
		"a Delete":     func(r *Request) { r.MAD.SetMethod(mad.MethodDelete) },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, Options{Write: true}, func(t *testing.T, e *Engine, w *wire) {
				ignored := 0
				w.serve(func(Packet) (mad.Status, bool) { ignored++; return 0, ignored > DefaultTries*DefaultSAWindow })
				go doAll(e, DefaultSAWindow, query)
				time.Sleep(time.Millisecond)
				other := query(0)
				vary(&other)
				_, err := e.Do(t.Context(), other)
				assert.NoError(t, err)
			})
		})
	}
}

func TestATryLastsItsTimeoutHoweverShort(t *testing.T) {
	for _, timeout := range []time.Duration{promptReply / 2, promptReply, 2 * promptReply, DefaultTimeout} {
		inBubble(t, Options{Timeout: timeout, Tries: 1}, func(t *testing.T, e *Engine, w *wire) {
			w.serve(func(p Packet) (mad.Status, bool) { return 0, p.LID == 1 })
			require.Zero(t, doAll(e, 1, func(int) Request { return smp(mad.MethodGet, 1) }))
			start := time.Now()
			require.Equal(t, 1, doAll(e, 1, func(int) Request { return smp(mad.MethodGet, 2) }))
			assert.Equal(t, timeout, time.Since(start))
			assert.Empty(t, e.smp.slots)
		})
	}
}

func TestLossShrinksTheWindowAndRepliesRestoreIt(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(Packet) (mad.Status, bool) { return 0, e.Sent() > 1 })
		require.Zero(t, doAll(e, 1, func(int) Request { return smp(mad.MethodGet, 1) }))
		assert.Equal(t, DefaultSMPWindow/2, e.smp.shrinkBy)
		require.Zero(t, doAll(e, 100, func(i int) Request { return smp(mad.MethodGet, uint32(1+i)) }))
		assert.Zero(t, e.smp.shrinkBy)
		assert.Empty(t, e.smp.slots)
		assert.Empty(t, e.smp.nodeQueue)
	})
}

func TestCancellationAbandonsReadsButAwaitsChanges(t *testing.T) {
	inBubble(t, Options{Write: true}, func(t *testing.T, e *Engine, w *wire) {
		for method, want := range map[mad.Method]Kind{mad.MethodGet: KindInterrupted, mad.MethodSet: ""} {
			ctx, cancel := context.WithCancel(t.Context())
			go func() {
				p := <-w.sent
				cancel()
				time.Sleep(2 * promptReply)
				w.answer(p, 0)
			}()
			_, err := e.Do(ctx, smp(method, 1))
			assert.Equal(t, want, KindOf(err), method)
			time.Sleep(time.Second)
		}
	})
}

func TestCancellationEmptiesTheQueuesAtOnce(t *testing.T) {
	inBubble(t, Options{Timeout: time.Minute}, func(t *testing.T, e *Engine, w *wire) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		var all sync.WaitGroup
		start := time.Now()
		for i := range 200 {
			all.Go(func() {
				_, err := e.Do(ctx, smp(mad.MethodGet, uint32(1+i%20)))
				assert.Equal(t, KindInterrupted, KindOf(err))
			})
		}
		all.Wait()
		assert.Equal(t, time.Second, time.Since(start))
		assert.Len(t, w.sent, DefaultSMPWindow)
	})
}

func TestReplyForAnotherAttributeIsRefused(t *testing.T) {
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		w.serve(func(p Packet) (mad.Status, bool) { p.MAD.SetAttributeID(mad.AttrNodeInfo); return 0, true })
		_, err := e.Do(t.Context(), smp(mad.MethodGet, 1))
		assert.Equal(t, KindMalformed, KindOf(err))
	})
}

func TestLostDeviceFailsRequestsInFlight(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	inBubble(t, Options{}, func(t *testing.T, e *Engine, w *wire) {
		go func() { <-w.sent; w.Close() }()
		_, err := e.Do(t.Context(), smp(mad.MethodGet, 1))
		assert.EqualError(t, err, "the local port is gone: unplugged")
	})
}

func TestNothingIsSentOnceRepliesCannotBeHeard(t *testing.T) {
	inBubble(t, Options{Write: true}, func(t *testing.T, e *Engine, w *wire) {
		w.Close()
		synctest.Wait()
		start := time.Now()
		assert.Equal(t, 100, doAll(e, 100, func(int) Request { return smp(mad.MethodSet, 1) }))
		assert.Zero(t, e.Sent())
		assert.Zero(t, time.Since(start))
	})
}
