package dumpfile

import (
	"strings"
)

// cursor takes a line apart from the left. Blanks between items are optional, because
// terminals drop tabs, and letter case is ignored. After a mismatch, failed stays set.
type cursor struct {
	rest   string
	failed bool
}

func (c *cursor) skipBlanks() {
	for c.rest != "" && (c.rest[0] == ' ' || c.rest[0] == '\t') {
		c.rest = c.rest[1:]
	}
}

// accept takes text if it comes next.
func (c *cursor) accept(text string) bool {
	c.skipBlanks()
	// The first test is only a short cut.
	if len(c.rest) < len(text) || c.rest[0]|0x20 != text[0]|0x20 || !strings.EqualFold(c.rest[:len(text)], text) {
		return false
	}
	c.rest = c.rest[len(text):]
	return true
}

// expect takes the texts in turn, or fails.
func (c *cursor) expect(texts ...string) {
	for _, text := range texts {
		c.failed = !c.accept(text) || c.failed
	}
}

func (c *cursor) decimal(bits int) uint64 { return c.number(10, bits) }

func (c *cursor) hex(bits int) uint64 {
	c.accept("0x")
	return c.number(16, bits)
}

func (c *cursor) number(base uint64, bits int) uint64 {
	c.skipBlanks()
	var n, overflow uint64
	end := 0
	for ; end < len(c.rest); end++ {
		digit := uint64(c.rest[end] - '0')
		if digit > 9 {
			digit = uint64((c.rest[end]|0x20)-'a') + 10
		}
		if digit >= base {
			break
		}
		overflow |= n >> 60
		n = n*base + digit
	}
	if end == 0 || overflow != 0 || n>>bits != 0 {
		c.failed = true
		return 0
	}
	c.rest = c.rest[end:]
	return n
}

// word takes everything up to the next blank.
func (c *cursor) word() string {
	c.skipBlanks()
	end := strings.IndexAny(c.rest, " \t")
	if end < 0 {
		end = len(c.rest)
	}
	word := c.rest[:end]
	c.rest = c.rest[end:]
	return word
}

// until takes everything up to the first mark, and the mark.
func (c *cursor) until(mark string) string { return c.cut(strings.Index(c.rest, mark), mark) }

// untilLast is for descriptions, in which no tool escapes the closing mark.
func (c *cursor) untilLast(mark string) string { return c.cut(strings.LastIndex(c.rest, mark), mark) }

func (c *cursor) cut(at int, mark string) string {
	if at < 0 {
		c.failed = true
		return ""
	}
	text := c.rest[:at]
	c.rest = c.rest[at+len(mark):]
	return text
}
