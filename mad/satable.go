package mad

import (
	"errors"
	"fmt"
)

// RMPPActive is the flag that marks a MAD as part of an RMPP transfer.
const RMPPActive = 1

// MarkOnlySegment makes a whole MAD an RMPP transfer of one segment.
func (r SAHeader) MarkOnlySegment() {
	const data, first, last, rmppHeaderEnd = 1, 2, 4, 36
	r.SetRMPPVersion(1)
	r.SetRMPPType(data)
	r.SetRMPPFlags(RMPPActive | first | last)
	r.SetSegmentNumber(1)
	r.SetPayloadLength(uint32(len(r) - rmppHeaderEnd))
}

// ErrCutTable reports an SA table that did not arrive whole.
var ErrCutTable = errors.New("the SA's table was cut to one MAD, because this transport has no RMPP")

// Table is the records of one SA reply, still in the reply's buffer.
type Table struct {
	Layout *Layout
	data   []byte
	stride int
}

// Len is the number of records.
func (t Table) Len() int {
	if t.stride == 0 {
		return 0
	}
	return len(t.data) / t.stride
}

// At returns record i.
func (t Table) At(i int) Record {
	return Record{t.Layout, t.data[i*t.stride:][:t.Layout.Size:t.Layout.Size]}
}

// All yields each record's bytes, for use with range.
func (t Table) All(yield func(data []byte) bool) {
	for i := range t.Len() {
		if !yield(t.At(i).Data) {
			return
		}
	}
}

// DecodeTable checks a successful SA reply and returns its records.
func DecodeTable(layout *Layout, reply MAD) (Table, error) {
	if len(reply) < SADataOffset {
		return Table{}, fmt.Errorf("a reply of %d bytes is shorter than the SA header", len(reply))
	}
	header, data := SAHeader(reply), reply[SADataOffset:]
	if method := reply.Method(); method == MethodGetResp || method == MethodDeleteResp {
		record, err := layout.Decode(data)
		return Table{layout, record.Data, layout.Size}, err
	}
	// Without RMPP nothing gives the true size, so a full MAD must count as cut.
	usedRMPP := header.RMPPFlags()&RMPPActive != 0 && header.RMPPVersion() != 0
	if !usedRMPP && len(reply) >= Size {
		return Table{}, ErrCutTable
	}
	stride := int(header.AttributeOffset()) * 8
	switch {
	case len(data) == 0:
		return Table{Layout: layout}, nil
	case stride < layout.Size:
		return Table{}, fmt.Errorf("the SA's records are %d bytes apart, but a %s has %d", stride, layout.Name, layout.Size)
	case len(data)%stride != 0:
		return Table{}, fmt.Errorf("the SA's table ends within a record: %d bytes, %d a record", len(data), stride)
	}
	return Table{layout, data, stride}, nil
}
