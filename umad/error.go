package umad

import (
	"context"
	"errors"
	"fmt"

	"github.com/ibsh/ibsh/mad"
)

// Kind classifies a failure; scripts see it as an error's .kind.
type Kind string

// The kinds of failure.
const (
	KindTimeout     Kind = "timeout"     // no reply
	KindStatus      Kind = "status"      // the reply carried an error status
	KindUnsupported Kind = "unsupported" // the node or the fabric lacks the attribute
	KindDenied      Kind = "denied"      // a change that was not allowed
	KindMalformed   Kind = "malformed"   // a reply that cannot be right
	KindDevice      Kind = "device"      // the local port failed
	KindTarget      Kind = "target"      // no such node or port, or no way to address it
	KindInterrupted Kind = "interrupted"
	KindOther       Kind = "error"
)

// Error is a failed request.
type Error struct {
	Kind   Kind
	Status mad.Status // for KindStatus and KindUnsupported
	Err    error
}

func (e *Error) Error() string { return e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// Errorf returns an Error of that kind.
func Errorf(kind Kind, format string, args ...any) error {
	return &Error{Kind: kind, Err: fmt.Errorf(format, args...)}
}

// KindOf classifies any error; it is empty for nil.
func KindOf(err error) Kind {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Kind
	}
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.Canceled):
		return KindInterrupted
	}
	return KindOther
}

// StatusOf returns the MAD status behind err, or zero.
func StatusOf(err error) mad.Status {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Status
	}
	return 0
}

// ErrReadOnly is the write gate's refusal.
var ErrReadOnly = &Error{Kind: KindDenied, Err: errors.New("this would change the fabric; pass --write to allow it, or --dry-run to see the change")}

var errInterrupted = &Error{Kind: KindInterrupted, Err: errors.New("interrupted")}

func statusError(reply mad.MAD) error {
	status, kind := reply.Status(), KindStatus
	if status.Unsupported() {
		kind = KindUnsupported
	}
	return &Error{kind, status, errors.New(status.Text(reply.Class()))}
}
