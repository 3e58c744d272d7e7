package change

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// maxSets bounds how often a step is sent while reading back shows that it did not arrive.
const maxSets = 3

// A node may answer a Set before its link has changed state. It is given this many looks, this far apart.
const (
	maxLooks     = 50
	lookInterval = 100 * time.Millisecond
)

// One change at a time: two that each pass the guard could cut a switch off together.
var applying sync.Mutex

// Stranded is the failure of a restore. The fabric is left changed.
type Stranded struct {
	Cause  error
	Repair []*Step // what is still to be undone, in order; each one's Old is what is there now, if known
}

func (e *Stranded) Error() string { return e.Cause.Error() }

func (e *Stranded) Unwrap() error { return e.Cause }

// Apply makes all the steps take effect, in order, or none of them. It reports false after a dry run.
func Apply(ctx context.Context, c *client.Client, steps []*Step, force bool) (applied bool, err error) {
	applying.Lock()
	defer applying.Unlock()
	// The guard and the user judge by what is there now, not by what was when the steps were planned.
	for _, s := range steps {
		if err := s.refresh(ctx, c); err != nil {
			return false, fmt.Errorf("%v: %w", s, err)
		}
	}
	if err := guard(ctx, c, steps, force); err != nil {
		return false, err
	}
	for _, s := range steps {
		if applied, err = c.Approve(client.Change{What: "Set " + s.String(), Old: s.Old, New: s.New}); err != nil {
			return false, err
		}
	}
	if !applied {
		return false, nil
	}
	// An interrupt is honoured between steps only, so that each is either done or not.
	steady := context.WithoutCancel(ctx)
	for i, s := range steps {
		touched := steps[:i]
		if err = s.refresh(steady, c); err == nil {
			touched, err = steps[:i+1], s.send(steady, c)
		}
		if err != nil {
			err = fmt.Errorf("%v: %w", s, err)
		} else if ctx.Err() != nil {
			err = umad.Errorf(umad.KindInterrupted, "interrupted")
		}
		if err == nil {
			continue
		}
		if stranded := Restore(steady, c, touched); stranded != nil {
			stranded.Cause = fmt.Errorf("%w; then %w", err, stranded.Cause)
			return false, stranded
		}
		if slices.ContainsFunc(touched, (*Step).isReset) {
			return false, err
		}
		return false, fmt.Errorf("%w; everything is as it was before", err)
	}
	return true, nil
}

// Undo returns the steps that undo the given ones, in the order in which to take them.
func Undo(steps []*Step) []*Step {
	var undo []*Step
	for _, s := range slices.Backward(steps) {
		if inverse := s.Inverse(); len(inverse.Fields) > 0 {
			undo = append(undo, inverse)
		}
	}
	return undo
}

// Restore undoes steps, last first. It stops at one that it cannot undo, because the order is what keeps a change safe.
func Restore(ctx context.Context, c *client.Client, steps []*Step) *Stranded {
	undo := Undo(steps)
	for i, s := range undo {
		var err error
		for range maxSets {
			if err = s.restore(ctx, c); err == nil || umad.KindOf(err) != umad.KindStatus {
				break
			}
		}
		if err != nil {
			for _, left := range undo[i:] {
				left.Old, _ = left.read(ctx, c)
			}
			return &Stranded{fmt.Errorf("restoring %v failed: %w", s, err), undo[i:]}
		}
	}
	return nil
}

// restore sends an inverse step unless it holds already.
func (s *Step) restore(ctx context.Context, c *client.Client) error {
	if err := s.refresh(ctx, c); err != nil || s.differs(s.Old) == nil {
		return err
	}
	return s.send(ctx, c)
}

// send sets the attribute and reads it back, which also settles a Set whose reply was lost.
func (s *Step) send(ctx context.Context, c *client.Client) error {
	for sets := 1; ; sets++ {
		_, setErr := c.Set(ctx, s.Target, s.New, s.Modifier)
		if s.disturbsRoutes() {
			c.Outdate()
		}
		lost := umad.KindOf(setErr) == umad.KindTimeout
		switch {
		case setErr != nil && !lost:
			return setErr
		case lost && s.isReset():
			return fmt.Errorf("%w; the link may or may not have been reset", setErr)
		}
		switch f, err := s.readBack(ctx, c, !lost); {
		case err != nil:
			return fmt.Errorf("reading it back: %w", err)
		case f == nil:
			return nil
		case !lost:
			return errors.New("the node accepted the Set, but " + f.Name + " did not change as asked")
		case sets == maxSets:
			return fmt.Errorf("%d Sets had no effect; the last: %w", sets, setErr)
		}
	}
}

// readBack returns a field that has not taken effect, if there is one.
func (s *Step) readBack(ctx context.Context, c *client.Client, accepted bool) (*mad.Field, error) {
	for looks := 1; ; looks++ {
		now, err := s.read(ctx, c)
		if err != nil {
			return nil, err
		}
		f := s.differs(now)
		if f == nil || !accepted || !isAction(now.Layout, f) || looks == maxLooks {
			return f, nil
		}
		time.Sleep(lookInterval)
	}
}
