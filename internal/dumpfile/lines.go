// Package dumpfile reads and writes other tools' files, and ibsh's own snapshot.
//
// Readers take files as people save them: with a byte order mark, CRLF, lost
// tabs, or a terminal's banner and prompt around them.
package dumpfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxLineLength is the longest line that a text file may have, in bytes.
	MaxLineLength = 64 << 10
	// maxFileSize is several times a full subnet's snapshot, the largest of the files that grow in step with a fabric.
	maxFileSize = 512 << 20
)

var errEmpty = errors.New("the file is empty")

// Lines reads a text file a line at a time, without allocating.
type Lines struct {
	scanner *bufio.Scanner
	name    string
	number  int
	unended bool

	// The scanner hands over all the whole lines that it has, since its cost for each would match that of parsing one.
	line, rest []byte
}

// NewLines reads from r; errors call it name.
func NewLines(r io.Reader, name string) *Lines {
	return scanLines(decodeText(Limit(r, maxFileSize)), name)
}

// newDumpLines sets no limit on the size, for the dumps that grow as the square of a fabric.
func newDumpLines(r io.Reader, name string) *Lines { return scanLines(decodeText(r), name) }

// Limit returns a reader that fails once r has given more than limit bytes, a whole number of MiB.
// If r is a file that is known to be larger, the first read fails.
func Limit(r io.Reader, limit int) io.Reader {
	l := &limitedReader{r: r, limit: limit}
	if file, ok := r.(interface{ Stat() (fs.FileInfo, error) }); ok {
		if info, err := file.Stat(); err == nil && info.Size() > int64(limit) {
			l.read = limit + 1
		}
	}
	return l
}

type limitedReader struct {
	r           io.Reader
	read, limit int
}

func (l *limitedReader) Read(into []byte) (int, error) {
	n, err := l.r.Read(into)
	if l.read += n; l.read > l.limit {
		return 0, fmt.Errorf("the file is larger than the limit of %d MiB", l.limit>>20)
	}
	return n, err
}

// decodeText drops a byte order mark and turns UTF-16 into UTF-8. Other bytes pass unchanged.
func decodeText(r io.Reader) io.Reader {
	// The transformer asks for 4 KiB at a time, which is too little for a system call.
	return transform.NewReader(bufio.NewReaderSize(r, 128<<10), unicode.BOMOverride(transform.Nop))
}

func scanLines(text io.Reader, name string) *Lines {
	l := &Lines{scanner: bufio.NewScanner(text), name: name}
	l.scanner.Buffer(make([]byte, MaxLineLength), MaxLineLength)
	l.scanner.Split(l.scanWholeLines)
	return l
}

func (l *Lines) scanWholeLines(data []byte, atEOF bool) (advance int, lines []byte, err error) {
	advance = bytes.LastIndexByte(data, '\n') + 1
	if l.number == 0 && endsLinesInCR(data) {
		return 0, nil, errors.New("its lines end in CR alone; save it with LF or CRLF")
	}
	if atEOF {
		if l.scanner.Err() != nil {
			return 0, nil, nil //nolint:nilerr // a failed read cut the last line, and that is the error to report
		}
		advance = len(data)
	}
	if advance == 0 {
		return 0, nil, nil
	}
	return advance, data[:advance], nil
}

// endsLinesInCR goes by the majority, since an editor may add a last LF and a terminal's prompt has a stray CR.
func endsLinesInCR(start []byte) bool {
	alone := 0
	for i := 1; i < len(start); i++ {
		if start[i-1] == '\r' && start[i] != '\n' && start[i] != '\r' {
			alone++
		}
	}
	return alone > 0 && alone >= bytes.Count(start, []byte("\n"))
}

// Next moves to the next line. When it returns false, see Err.
func (l *Lines) Next() bool {
	if len(l.rest) == 0 {
		if !l.scanner.Scan() {
			return false
		}
		l.rest = l.scanner.Bytes()
	}
	end := bytes.IndexByte(l.rest, '\n')
	if l.unended = end < 0; l.unended {
		l.line, l.rest = l.rest, nil
	} else {
		l.line, l.rest = l.rest[:end], l.rest[end+1:]
	}
	if last := len(l.line) - 1; last >= 0 && l.line[last] == '\r' {
		l.line = l.line[:last]
	}
	l.number++
	return true
}

// Bytes returns the line without its line end. It is valid until the next call of Next.
func (l *Lines) Bytes() []byte { return l.line }

// Name is the file's name.
func (l *Lines) Name() string { return l.name }

// Number is the line's number, from 1.
func (l *Lines) Number() int { return l.number }

// Unended reports whether the line lacks a line end, as the last line of a cut file does.
func (l *Lines) Unended() bool { return l.unended }

// Errorf returns an error that names the file and the line.
func (l *Lines) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", l.name, l.number, fmt.Errorf(format, args...))
}

// Err tells why Next returned false; it is nil at the end of a file that is not empty.
func (l *Lines) Err() error {
	switch err := l.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("%s:%d: the line is longer than the limit of %d bytes", l.name, l.number+1, MaxLineLength)
	case err != nil:
		return fmt.Errorf("%s: %w", l.name, err)
	case l.number == 0:
		return fmt.Errorf("%s: %w", l.name, errEmpty)
	}
	return nil
}

// errUnlessEmpty is Err for the files that OpenSM leaves empty when it has nothing to say.
func (l *Lines) errUnlessEmpty() error {
	if err := l.Err(); !errors.Is(err, errEmpty) {
		return err
	}
	return nil
}
