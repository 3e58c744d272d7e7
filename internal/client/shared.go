package client

import (
	"context"
	"sync"
	"time"
)

// sharedReads lets many callers use one read. A success is kept for directoryLife; a failure goes only
// to those who were waiting for it, so that the ports of a dead node time out once, together.
type sharedReads[K comparable, V any] struct {
	mu    sync.Mutex
	reads map[K]*sharedRead[V]
}

type sharedRead[V any] struct {
	started time.Time
	done    chan struct{}
	value   V
	err     error
	dropped bool // its caller gave up, which says nothing about the node
}

func (s *sharedReads[K, V]) get(ctx context.Context, key K, read func() (V, error)) (V, error) {
	s.mu.Lock()
	if r := s.reads[key]; r != nil && time.Since(r.started) < directoryLife {
		s.mu.Unlock()
		select {
		case <-ctx.Done():
			return *new(V), ctx.Err()
		case <-r.done:
		}
		if r.dropped {
			return s.get(ctx, key, read)
		}
		return r.value, r.err
	}
	if s.reads == nil {
		s.reads = map[K]*sharedRead[V]{}
	}
	r := &sharedRead[V]{started: time.Now(), done: make(chan struct{})}
	s.reads[key] = r
	s.mu.Unlock()

	defer close(r.done)
	if r.value, r.err = read(); r.err != nil {
		r.dropped = ctx.Err() != nil
		s.mu.Lock()
		delete(s.reads, key)
		s.mu.Unlock()
	}
	return r.value, r.err
}
