package umad

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/ibsh/ibsh/mad"
)

const (
	maxRedirects = 3
	maxBusy      = 10
	firstBackOff = 2 * time.Millisecond
	promptReply  = 20 * time.Millisecond
	// While packets are being lost, a read gets this many times its tries: three tries
	// at 5% loss would leave a hole in most sweeps of a thousand nodes.
	lossyTriesFactor = 4
)

// Request is a MAD that wants a reply.
type Request struct {
	Address
	MAD     mad.MAD       // the engine writes the TID into it
	Node    uint64        // the destination's node GUID, if known, so that all ways to it share one limit
	Route   mad.Route     // the directed route in MAD, if any
	Timeout time.Duration // for each try; zero for the engine's
	Tries   int           // zero for the engine's
}

func (r *Request) nodeKey() nodeKey {
	if r.Node != 0 {
		return nodeKey{guid: r.Node}
	}
	return nodeKey{lid: r.LID, route: r.Route}
}

// Do sends a request and waits for its reply. With an error status it returns both.
//
// Only reads are resent after a silence. A change is sent once, and once sent it is awaited even
// if ctx is cancelled, so that whoever undoes it does so afterwards.
func (e *Engine) Do(ctx context.Context, r Request) (reply mad.MAD, err error) {
	if !r.MAD.IsRead() && !e.options.Write {
		return nil, ErrReadOnly
	}
	r.Timeout = cmp.Or(r.Timeout, e.options.Timeout)
	w := e.window(r.MAD.Class())
	node, err := w.enter(ctx, &r)
	if err != nil {
		return nil, err
	}
	defer func(start time.Time) { w.leave(node, &r, start, err) }(time.Now())

	silences, busy, redirects := 0, 0, 0
	for {
		reply, took, err := e.exchange(ctx, w, &r)
		if err != nil {
			return nil, err
		}
		if reply == nil {
			if silences++; silences >= e.tries(w, &r) {
				return nil, Errorf(KindTimeout, "no reply after %s of %v", countTries(silences), r.Timeout)
			}
			continue
		}
		w.answered(node, took, silences > 0)
		switch status := reply.Status(); {
		case reply.Class() != r.MAD.Class() || reply.AttributeID() != r.MAD.AttributeID() && status == 0 && r.MAD.Class() != mad.ClassSA:
			return nil, Errorf(KindMalformed, "the reply is for class 0x%02x, attribute 0x%04x", uint8(reply.Class()), reply.AttributeID())
		case status == 0:
			return reply, nil
		case status&mad.StatusBusy != 0 && busy < maxBusy:
			if err := pause(ctx, min(firstBackOff<<busy, r.Timeout)); err != nil {
				return nil, err
			}
			busy++
		case status == mad.StatusRedirect && redirects < maxRedirects && r.redirect(reply):
			redirects++
		default:
			return reply, statusError(reply)
		}
	}
}

func (e *Engine) tries(w *window, r *Request) int {
	switch {
	case !r.MAD.IsRead():
		return 1
	case r.Tries > 0:
		return r.Tries
	case e.smp.lossy() || w.lossy():
		return e.options.Tries * lossyTriesFactor
	}
	return e.options.Tries
}

// exchange is one try. The reply is nil if none came in time.
func (e *Engine) exchange(ctx context.Context, w *window, r *Request) (mad.MAD, time.Duration, error) {
	if err := acquire(ctx, w.slots); err != nil {
		return nil, 0, err
	}
	holding := true
	waiter := e.expect()
	defer func() {
		e.retire(waiter)
		if holding {
			w.release()
		}
	}()
	select {
	case <-e.stopped: // sending may still work, as when one of a pair of devices is gone
		return nil, 0, e.failure
	default:
	}
	r.MAD.SetTID(uint64(waiter.tid))
	if err := e.send(Packet{r.Address, r.MAD, r.Timeout}); err != nil {
		return nil, 0, Errorf(KindDevice, "cannot send: %w", err)
	}
	start := time.Now()
	// Most replies are prompt, and are spared the locks of the channels that all requests share.
	waiter.timer.Reset(min(promptReply, r.Timeout))
	select {
	case reply := <-waiter.reply:
		return reply, time.Since(start), nil
	case <-waiter.timer.C:
	}
	interrupted := ctx.Done()
	if !r.MAD.IsRead() {
		interrupted = nil
	}
	patience := w.patience(r.Timeout)
	waiter.timer.Reset(patience - time.Since(start))
	for {
		select {
		case reply := <-waiter.reply:
			return reply, time.Since(start), nil
		case <-interrupted:
			return nil, 0, errInterrupted
		case <-e.stopped:
			return nil, 0, e.failure
		case <-waiter.timer.C:
			switch {
			case len(waiter.reply) > 0: // both at once, on a busy host
			case holding && patience < r.Timeout:
				holding = false
				w.release()
				waiter.timer.Reset(r.Timeout - patience)
			default:
				return nil, 0, nil
			}
		}
	}
}

// redirect points the request where the reply's ClassPortInfo says.
func (r *Request) redirect(reply mad.MAD) bool {
	record, err := mad.ClassPortInfoLayout.Decode(reply.Data())
	if err != nil || reply.Class().IsSMP() {
		return false
	}
	to := mad.ClassPortInfo(record.Data)
	r.LID, r.QP = cmp.Or(uint32(to.RedirectLID()), r.LID), cmp.Or(to.RedirectQP(), r.QP)
	r.SL, r.PKey = to.RedirectSL(), to.RedirectPKey()
	return true
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return errInterrupted
	}
}

func countTries(n int) string {
	if n == 1 {
		return "1 try"
	}
	return fmt.Sprintf("%d tries", n)
}
