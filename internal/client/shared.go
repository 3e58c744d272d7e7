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
	ended   time.Time // guarded by mu; zero while the read runs, however long it takes
	done    chan struct{}
	value   V
	err     error
	dropped bool // its caller gave up, which says nothing about the node
}

func (s *sharedReads[K, V]) get(ctx context.Context, key K, read func() (V, error)) (V, error) {
	s.mu.Lock()
	if r := s.reads[key]; r != nil && (r.ended.IsZero() || time.Since(r.ended) < directoryLife) {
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
	r := &sharedRead[V]{done: make(chan struct{})}
	s.reads[key] = r
	s.mu.Unlock()

	defer close(r.done)
	r.value, r.err = read()
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.ended = time.Now(); r.err != nil {
		r.dropped = ctx.Err() != nil
		delete(s.reads, key)
	}
	return r.value, r.err
}
