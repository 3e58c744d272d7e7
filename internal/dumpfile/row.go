package dumpfile

import "fmt"

// row takes the numbers of a table's row from the left. It does for bytes, in place, what cursor does for
// headings: a route dump has tens of millions of rows. After a mismatch, failed stays set.
type row struct {
	line   []byte
	at     int
	failed bool
}

// peek skips blanks and returns the next byte, or 0 at the end.
func (r *row) peek() byte {
	for ; r.at < len(r.line); r.at++ {
		if c := r.line[r.at]; c != ' ' && c != '\t' {
			return c
		}
	}
	return 0
}

func (r *row) atDigit() bool { return r.peek()-'0' <= 9 }

func (r *row) atHex() bool {
	return r.peek() == '0' && r.at+1 < len(r.line) && r.line[r.at+1]|0x20 == 'x'
}

func (r *row) accept(c byte) bool {
	if r.peek() != c {
		return false
	}
	r.at++
	return true
}

func (r *row) expect(c byte) { r.failed = !r.accept(c) || r.failed }

func (r *row) expectEnd() { r.failed = r.failed || r.peek() != 0 }

// hex takes a number that begins with 0x.
func (r *row) hex(limit uint64) (n uint64) {
	if !r.atHex() {
		r.failed = true
		return 0
	}
	start := r.at + 2
	end := start
	for ; end < len(r.line); end++ {
		if c := r.line[end]; c-'0' <= 9 {
			n = n<<4 | uint64(c-'0')
		} else if letter := c | 0x20 - 'a'; letter <= 5 {
			n = n<<4 | uint64(letter+10)
		} else {
			break
		}
	}
	r.at, r.failed = end, r.failed || end == start || end-start > 16 || n > limit
	return n
}

func (r *row) decimal(limit uint64) (n uint64) {
	r.peek()
	end := r.at
	for ; end < len(r.line) && r.line[end]-'0' <= 9; end++ {
		n = n*10 + uint64(r.line[end]-'0')
	}
	r.at, r.failed = end, r.failed || end == r.at || end-r.at > 10 || n > limit
	return n
}

// text returns what is left, for a cursor to take apart.
func (r *row) text() *cursor { return &cursor{rest: string(r.line[r.at:])} }

func (l *Lines) badRow(want string) error {
	if l.Unended() {
		return l.Errorf("the file is cut short within a row")
	}
	return l.Errorf("bad row: want `%s`, each within its range", want)
}

// nothingFound is the error for a file that has none of what it was read for.
func (l *Lines) nothingFound(what, want string) error {
	if l.Number() == 0 {
		return fmt.Errorf("%s: the file is empty", l.Name())
	}
	return fmt.Errorf("%s: no %s in the file; want %s", l.Name(), what, want)
}
