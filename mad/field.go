package mad

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"net/netip"
)

// Kind says how a field's bits are to be understood and shown.
type Kind uint8

// The kinds of field. Those before KindGID are numbers, unless wider than 64 bits.
const (
	KindUint Kind = iota
	KindHex
	KindBool
	KindLID
	KindGUID
	KindSecret // a key: masked in all output
	KindEnum
	KindFlags
	KindGID
	KindText // padded with NULs; may fill the field without one
	KindBytes
	KindStruct
)

// Field is one named range of bits.
type Field struct {
	Name    string
	Label   string // what the dotted style calls it, if not derived from Name
	Help    string
	Offset  int  // bits from the most significant bit of the first byte
	Width   int  // bits; of one element, in an array
	Count   int  // elements in an array; zero otherwise
	Pad     int  // reserved bits at the start of each element
	Swapped bool // a little-endian number
	Kind    Kind
	Enum    *Enum   // for KindEnum and KindFlags
	Layout  *Layout // for KindStruct
	Mask    uint64  // SA component-mask bits; zero if the SA cannot select on it
	HasNoOp bool    // a Set leaves the field alone when it holds NoOp
	NoOp    uint64
}

// IsNumber reports whether Uint and SetUint apply to the field, or to its elements.
func (f *Field) IsNumber() bool { return f.Kind < KindGID && f.Width <= 64 }

// Max is the largest number that the field holds.
func (f *Field) Max() uint64 { return math.MaxUint64 >> (64 - f.Width) }

// Element returns element i of an array as a field of its own.
func (f *Field) Element(i int) Field {
	element := *f
	element.Offset += i*f.Width + f.Pad
	element.Width -= f.Pad
	element.Count, element.Pad = 0, 0
	return element
}

// Uint reads a number.
func (f *Field) Uint(data []byte) uint64 { return f.ordered(Bits(data, f.Offset, f.Width)) }

// SetUint writes a number.
func (f *Field) SetUint(data []byte, v uint64) { SetBits(data, f.Offset, f.Width, f.ordered(v)) }

func (f *Field) ordered(v uint64) uint64 {
	if f.Swapped {
		return Swap(v, f.Width)
	}
	return v
}

// Swap reverses the bytes of a number of width bits.
func Swap(v uint64, width int) uint64 { return bits.ReverseBytes64(v) >> (64 - width) }

// Bytes returns the part of data that a byte-aligned field covers.
func (f *Field) Bytes(data []byte) []byte {
	return data[f.Offset/8:][:f.Width*max(f.Count, 1)/8]
}

// Equal reports whether the field holds the same value in a and b.
func (f *Field) Equal(a, b []byte) bool {
	if f.IsNumber() && f.Count == 0 {
		return f.Uint(a) == f.Uint(b)
	}
	return bytes.Equal(f.Bytes(a), f.Bytes(b))
}

// Copy copies the field from one record's bytes to another's.
func (f *Field) Copy(to, from []byte) {
	if f.IsNumber() && f.Count == 0 {
		f.SetUint(to, f.Uint(from))
	} else {
		copy(f.Bytes(to), f.Bytes(from))
	}
}

// Bits reads width bits at a big-endian bit offset. They span at most eight bytes.
func Bits(data []byte, offset, width int) uint64 {
	first, end := offset/8, offset+width
	if first+8 <= len(data) {
		return binary.BigEndian.Uint64(data[first:]) << (offset % 8) >> (64 - width)
	}
	var v uint64
	for _, b := range data[first : (end+7)/8] {
		v = v<<8 | uint64(b)
	}
	return v >> (-end & 7) & (math.MaxUint64 >> (64 - width))
}

// SetBits writes the low width bits of v at a big-endian bit offset.
func SetBits(data []byte, offset, width int, v uint64) {
	end := offset + width
	mask := uint64(math.MaxUint64) >> (64 - width) << (-end & 7)
	v <<= -end & 7
	for i := (end - 1) / 8; i >= offset/8; i-- {
		data[i] = data[i]&^byte(mask) | byte(v&mask)
		v, mask = v>>8, mask>>8
	}
}

// Text returns a text field up to its first NUL, or whole if it has none.
func Text(field []byte) string {
	text, _, _ := bytes.Cut(field, []byte{0})
	return string(text)
}

// SetText fills a text field, padding it with NULs.
func SetText(field []byte, text string) { clear(field[copy(field, text):]) }

// GID is a port's or a multicast group's global identifier.
type GID [16]byte

// DefaultPrefix is the link-local subnet prefix.
const DefaultPrefix = 0xfe80 << 48

// NewGID joins a subnet prefix and a port GUID.
func NewGID(prefix, guid uint64) (g GID) {
	binary.BigEndian.PutUint64(g[:], prefix)
	binary.BigEndian.PutUint64(g[8:], guid)
	return g
}

// ParseGID reads a GID in IPv6 notation.
func ParseGID(s string) (GID, bool) {
	addr, err := netip.ParseAddr(s)
	return addr.As16(), err == nil && addr.Is6() && addr.Zone() == ""
}

// Prefix is the upper half.
func (g GID) Prefix() uint64 { return binary.BigEndian.Uint64(g[:]) }

// GUID is the lower half.
func (g GID) GUID() uint64 { return binary.BigEndian.Uint64(g[8:]) }

// IsZero reports whether no GID is set.
func (g GID) IsZero() bool { return g == GID{} }

func (g GID) String() string { return netip.AddrFrom16(g).String() }
