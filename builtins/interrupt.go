package builtins

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/ibsh/ibsh/umad"
)

// interrupted returns an error once the user has pressed Ctrl-C.
func interrupted(ctx context.Context) error {
	if ctx.Err() != nil {
		return umad.Errorf(umad.KindInterrupted, "interrupted")
	}
	return nil
}

func (c *Call) interrupted() error { return interrupted(c.Ctx) }

// interruptibleReader lets Ctrl-C end a long input.
type interruptibleReader struct {
	ctx  context.Context
	from io.Reader
}

func (r interruptibleReader) Read(p []byte) (int, error) {
	if err := interrupted(r.ctx); err != nil {
		return 0, err
	}
	return r.from.Read(p)
}

// Stat lets a parser refuse a file by its size, without reading it.
func (r interruptibleReader) Stat() (fs.FileInfo, error) {
	if file, ok := r.from.(fs.File); ok {
		return file.Stat()
	}
	return nil, errors.ErrUnsupported
}

// interruptibleWriter lets Ctrl-C end a long output, even one that comes in a single write.
type interruptibleWriter struct {
	ctx context.Context
	to  io.Writer
}

func (w interruptibleWriter) Write(p []byte) (written int, err error) {
	for chunk := range slices.Chunk(p, bufferSize) {
		if err := interrupted(w.ctx); err != nil {
			return written, err
		}
		n, err := w.to.Write(chunk)
		if written += n; err != nil {
			return written, err
		}
	}
	return written, nil
}
