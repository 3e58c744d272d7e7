package umad

import (
	"context"
	"sync"
	"time"

	"github.com/ibsh/ibsh/mad"
)

// A window bounds the requests in flight in one class of traffic, in all and to each node.
// It halves when packets are lost and grows back as replies arrive.
type window struct {
	slots   chan struct{}
	perNode int

	mu        sync.Mutex
	withheld  int // slots kept out of use
	shrinkBy  int // how many should be
	replies   int // since the window last changed size
	slowest   time.Duration
	lastLoss  time.Time
	nodeQueue map[nodeKey]*nodeQueue
	idle      []*nodeQueue // for reuse, since most serve a single request
}

// nodeKey identifies a node as well as the requester knows it.
type nodeKey struct {
	guid  uint64
	lid   uint32
	route mad.Route
}

// A nodeQueue lives while requests to its node are in flight or waiting.
type nodeQueue struct {
	key       nodeKey
	slots     chan struct{}
	users     int
	lastReply time.Time
	ignored   map[question]silence
}

// A question is what requests must have in common to share a silence:
// a node may answer by another way, through another agent, or given more time,
// and an SA may ignore a query for its key or its breadth.
type question struct {
	lid       uint32
	route     mad.Route
	class     mad.Class
	attribute uint16
	timeout   time.Duration
	tries     int
	key, mask uint64
}

func (r *Request) question() question {
	q := question{lid: r.LID, route: r.Route, class: r.MAD.Class(), attribute: r.MAD.AttributeID(), timeout: r.Timeout, tries: r.Tries}
	if q.class == mad.ClassSA && len(r.MAD) >= mad.SADataOffset {
		q.key, q.mask = mad.SAHeader(r.MAD).SMKey(), mad.SAHeader(r.MAD).ComponentMask()
	}
	return q
}

// A silence is a request that used up its tries while its node answered nothing else either.
type silence struct {
	err error
	at  time.Time
}

func newWindow(size, perNode int) *window {
	return &window{slots: make(chan struct{}, size), perNode: perNode, nodeQueue: map[nodeKey]*nodeQueue{}}
}

// acquire need not watch ctx while it waits: cancelling also frees the slots of the reads ahead,
// and whatever else is ahead is awaited by the same script anyway.
func acquire(ctx context.Context, slots chan struct{}) error {
	if slots <- struct{}{}; ctx.Err() != nil {
		<-slots
		return errInterrupted
	}
	return nil
}

func (w *window) release() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.withheld < w.shrinkBy {
		w.withheld++
		return
	}
	for <-w.slots; w.withheld > w.shrinkBy; w.withheld-- {
		<-w.slots
	}
}

// answered notes a reply. One that needed a retry shows that a packet was lost on the
// way to a live node; silence alone does not, so dead nodes leave the window as it is.
func (w *window) answered(node *nodeQueue, took time.Duration, retried bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	now, size := time.Now(), cap(w.slots)-w.shrinkBy
	node.lastReply = now
	w.slowest = max(took, w.slowest-w.slowest/64)
	w.replies++
	switch {
	case retried:
		w.shrinkBy += size / 2
		w.replies, w.lastLoss = 0, now
	case w.shrinkBy > 0 && w.replies >= size:
		w.shrinkBy--
		w.replies = 0
	}
}

// lossy reports whether packets have been lost lately.
func (w *window) lossy() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return !w.lastLoss.IsZero() && time.Since(w.lastLoss) < 30*time.Second
}

// patience is how long a request keeps its slot. One far slower than any recent reply is no
// longer in the fabric's buffers, and giving up its slot lets the timeouts of many dead nodes
// overlap. It still counts against its node.
func (w *window) patience(timeout time.Duration) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.slowest == 0 {
		return timeout
	}
	return min(timeout, max(timeout/5, 8*w.slowest, promptReply))
}

// enter waits for a turn at the request's node.
func (w *window) enter(ctx context.Context, r *Request) (*nodeQueue, error) {
	key, arrived := r.nodeKey(), time.Now()
	w.mu.Lock()
	node := w.nodeQueue[key]
	if node == nil {
		if last := len(w.idle) - 1; last >= 0 {
			node, w.idle = w.idle[last], w.idle[:last]
			*node = nodeQueue{key: key, slots: node.slots}
		} else {
			node = &nodeQueue{key: key, slots: make(chan struct{}, w.perNode)}
		}
		w.nodeQueue[key] = node
	}
	node.users++
	w.mu.Unlock()

	err := acquire(ctx, node.slots)
	w.mu.Lock()
	defer w.mu.Unlock()
	if s := node.ignored[r.question()]; err == nil && s.at.After(arrived) && s.at.After(node.lastReply) && r.MAD.IsRead() {
		// Whatever queued behind a silence shares it, so a dead switch or SA costs one timeout, not one a query.
		<-node.slots
		err = s.err
	}
	if err != nil {
		w.forget(node)
		return nil, err
	}
	return node, nil
}

// leave ends a turn that began at start.
func (w *window) leave(node *nodeQueue, r *Request, start time.Time, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if KindOf(err) == KindTimeout && r.Tries == 0 && r.MAD.IsRead() && node.lastReply.Before(start) {
		if node.ignored == nil {
			node.ignored = map[question]silence{}
		}
		node.ignored[r.question()] = silence{err, time.Now()}
	}
	<-node.slots
	w.forget(node)
}

func (w *window) forget(node *nodeQueue) {
	if node.users--; node.users == 0 {
		delete(w.nodeQueue, node.key)
		w.idle = append(w.idle, node)
	}
}
