package dumpfile

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/routing"
)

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

func (r *row) colon() { r.failed = !r.accept(':') || r.failed }

func (r *row) expectEnd() { r.failed = r.failed || r.peek() != 0 }

// hex takes a number that begins with 0x.
func (r *row) hex(limit uint64) (n uint64) {
	if !r.atHex() {
		r.failed = true
		return 0
	}
	start := r.at + 2
	end := start
	for ; end < len(r.line) && hexDigits[r.line[end]] <= 15; end++ {
		n = n<<4 | uint64(hexDigits[r.line[end]])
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

// plainRow is a short cut for the rows that fill OpenSM's largest dumps, exactly as it spaces them:
// "0xLLLL : N  :", "0xLLLL : NN :" or "0xLLLL : NNN  :".
func plainRow(line []byte) (lid, n int, ok bool) {
	if len(line) < 15 || string(line[:2]) != "0x" || string(line[6:9]) != " : " {
		return 0, 0, false
	}
	a, b, c, d := hexDigits[line[2]], hexDigits[line[3]], hexDigits[line[4]], hexDigits[line[5]]
	lid = int(a)<<12 | int(b)<<8 | int(c)<<4 | int(d)
	switch x, y, z := line[9]-'0', line[10]-'0', line[11]-'0'; {
	case a|b|c|d > 15, lid > routing.MaxUnicastLID, x > 9:
		return 0, 0, false
	case y > 9:
		return lid, int(x), string(line[10:13]) == "  :"
	case z > 9:
		return lid, int(x)*10 + int(y), string(line[11:13]) == " :"
	default:
		return lid, int(x)*100 + int(y)*10 + int(z), string(line[12:15]) == "  :"
	}
}

// hexDigits holds the value of each hex digit, and 0xff for other bytes.
var hexDigits = func() (values [256]byte) {
	for c := range values {
		values[c] = 0xff
	}
	for value := range byte(16) {
		values["0123456789abcdef"[value]], values["0123456789ABCDEF"[value]] = value, value
	}
	return values
}()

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
	return fmt.Errorf("%s: no %s in the file; want %s", l.Name(), what, want)
}
