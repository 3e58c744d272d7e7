// Package format prints records and tables: readable, dotted and JSON. It does no I/O on the fabric.
package format

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Escape makes one line of untrusted text safe for a terminal: control and invisible
// characters, and bytes that are not UTF-8, are spelled out.
func Escape(s string) string { return escape(s, "") }

// EscapeLines is Escape for text whose newlines and tabs are meant.
func EscapeLines(s string) string { return escape(s, "\n\t") }

func escape(s, keep string) string {
	var out strings.Builder
	copied := 0
	for i := 0; i < len(s); {
		if c := s[i]; c >= ' ' && c < 0x7f || strings.IndexByte(keep, c) >= 0 {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if size == 1 || !unicode.IsGraphic(r) {
			out.WriteString(s[copied:i])
			for _, c := range []byte(s[i : i+size]) {
				fmt.Fprintf(&out, `\x%02x`, c)
			}
			copied = i + size
		}
		i += size
	}
	if copied == 0 {
		return s
	}
	return out.String() + s[copied:]
}
