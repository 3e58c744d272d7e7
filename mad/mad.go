package mad

import "fmt"

// Sizes in bytes.
const (
	Size         = 256  // an InfiniBand MAD
	MaxSize      = 2048 // an Omni-Path MAD
	HeaderSize   = 24
	SMPDataSize  = 64
	SADataOffset = 56
)

// Base versions. Omni-Path uses its base version as its class versions too.
const (
	VersionIB  = 0x01
	VersionOPA = 0x80
)

// ClassAnyGMP marks the layout of an attribute that every general service has.
// It never appears on the wire.
const ClassAnyGMP Class = 0xff

// Well-known addresses.
const (
	PermissiveLID     = 0xffff
	FirstMulticastLID = 0xc000
	GMPQKey           = 0x80010000
	FullPKey          = 0xffff
	LimitedPKey       = 0x7fff
)

// New returns an InfiniBand request with no data.
func New(class Class, method Method, attribute uint16, modifier uint32) MAD {
	m := make(MAD, Size)
	m.SetBaseVersion(VersionIB)
	m.SetClass(class)
	m.SetClassVersion(class.Version())
	m.SetMethod(method)
	m.SetAttributeID(attribute)
	m.SetModifier(modifier)
	return m
}

// IsSMP reports whether the class travels on QP 0 and VL15.
func (c Class) IsSMP() bool { return c == ClassSMP || c == ClassDirectedSMP }

// Version is the class version on InfiniBand.
func (c Class) Version() uint8 {
	if c == ClassSA || c == ClassCC {
		return 2
	}
	return 1
}

// WantedClassVersion is the class version that goes with the MAD's class and base version.
func (m MAD) WantedClassVersion() uint8 {
	if m.BaseVersion() == VersionOPA {
		return VersionOPA
	}
	return m.Class().Version()
}

// HasOUI reports whether the class is in the vendor range whose MADs carry an OUI.
func (c Class) HasOUI() bool { return c >= 0x30 && c <= 0x4f }

const responseBit = 0x80

// IsResponse reports whether the method answers a request.
func (m Method) IsResponse() bool { return m&responseBit != 0 || m == MethodTrapRepress }

// Response is the method that answers m.
func (m Method) Response() Method {
	if m == MethodSet {
		return MethodGetResp
	}
	return m | responseBit
}

// IsRead reports whether the method only asks.
func (m Method) IsRead() bool {
	return m == MethodGet || m == MethodGetTable || m == MethodGetTraceTable || m == MethodGetMulti
}

// IsRead reports whether the MAD only asks. Beside Get, a method means what its class says,
// so the SA's ways of asking could be writes in another.
func (m MAD) IsRead() bool {
	return m.Method() == MethodGet || m.Class() == ClassSA && m.Method().IsRead()
}

// DataOffset is where the attribute starts in a MAD of this class and base version.
func (m MAD) DataOffset() int {
	class, opa := m.Class(), m.BaseVersion() == VersionOPA
	switch {
	case class == ClassSA:
		return SADataOffset
	case opa && class == ClassDirectedSMP:
		return 176
	case opa && class == ClassSMP, class == ClassMellanox, class == ClassMellanoxIS3:
		return 32
	case !opa && class == ClassCC && m.AttributeID() == AttrSwitchCongestionLog:
		return 32 // the log starts right after the key
	case class.HasOUI():
		return 40
	case !opa && (class.IsSMP() || class == ClassPerf || class == ClassCC):
		return 64
	}
	return HeaderSize
}

// Data is the attribute area; it is empty in a MAD too short to have one.
func (m MAD) Data() []byte {
	data := m[min(m.DataOffset(), len(m)):]
	if m.Class().IsSMP() && m.BaseVersion() != VersionOPA {
		return data[:min(SMPDataSize, len(data))]
	}
	return data
}

// Status is a MAD's status word.
type Status uint16

// Statuses common to all classes, then those of the SA.
const (
	StatusBusy         Status = 0x0001
	StatusRedirect     Status = 0x0002
	StatusBadVersion   Status = 0x0004
	StatusBadMethod    Status = 0x0008
	StatusBadAttribute Status = 0x000c
	StatusBadField     Status = 0x001c

	StatusSANoResources    Status = 0x0100
	StatusSAInvalid        Status = 0x0200
	StatusSANoRecords      Status = 0x0300
	StatusSATooManyRecords Status = 0x0400
	StatusSABadGID         Status = 0x0500
	StatusSAInsufficient   Status = 0x0600
	StatusSADenied         Status = 0x0700
)

// DirectionBit is set in the status word of a directed-route SMP on its way back.
const DirectionBit = 0x8000

// Status returns the status, without a directed route's direction bit.
func (m MAD) Status() Status {
	if m.Class() == ClassDirectedSMP {
		return Status(m.StatusWord() &^ DirectionBit)
	}
	return Status(m.StatusWord())
}

// Unsupported reports whether the agent lacks the version, method or attribute.
func (s Status) Unsupported() bool {
	code := s & StatusBadField
	return code == StatusBadVersion || code == StatusBadMethod || code == StatusBadAttribute
}

var statusTexts = [...]struct {
	status Status
	text   string
}{
	{StatusBusy, "busy"},
	{StatusRedirect, "redirected"},
	{StatusBadVersion, "class version not supported"},
	{StatusBadMethod, "method not supported"},
	{StatusBadAttribute, "attribute not supported"},
	{StatusBadField, "invalid field or modifier"},
	{StatusSANoResources, "no resources"},
	{StatusSAInvalid, "request invalid"},
	{StatusSANoRecords, "no records"},
	{StatusSATooManyRecords, "too many records"},
	{StatusSABadGID, "invalid GID"},
	{StatusSAInsufficient, "insufficient components"},
	{StatusSADenied, "request denied"},
}

// Text describes the status of a reply in that class; the top byte means
// something different in each.
func (s Status) Text(class Class) string {
	for _, known := range statusTexts {
		if known.status == s && (s <= 0xff || class == ClassSA) {
			return fmt.Sprintf("%s (status 0x%04x)", known.text, uint16(s))
		}
	}
	return fmt.Sprintf("status 0x%04x", uint16(s))
}
