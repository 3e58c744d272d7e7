package opa

import (
	"fmt"

	"github.com/ibsh/ibsh/mad"
)

// AttrAggregate carries several attributes in one SMP. Its modifier is their number.
const AttrAggregate = 0x80

const maxMemberSize = 127 * 8

// Question is one attribute that an Aggregate asks for.
type Question struct {
	Layout   *mad.Layout
	Modifier uint32
}

// PackAggregate returns the data of a Get of Aggregate.
func PackAggregate(questions []Question, room int) ([]byte, error) {
	var data []byte
	for _, q := range questions {
		size := padded(Size(q.Layout, q.Modifier))
		if size > maxMemberSize {
			return nil, fmt.Errorf("%s has %d bytes; a member of an Aggregate holds %d", q.Layout.Name, size, maxMemberSize)
		}
		member := make(Member, MemberLayout.Size+size)
		member.SetAttributeID(q.Layout.ID)
		member.SetWords(uint8(size / 8))
		member.SetModifier(q.Modifier)
		data = append(data, member...)
	}
	if len(data) > room {
		return nil, fmt.Errorf("the attributes take %d bytes; an Aggregate holds %d", len(data), room)
	}
	return data, nil
}

// CutMember splits the first member, with its data, from the rest of an Aggregate.
func CutMember(data []byte) (member Member, rest []byte, ok bool) {
	if len(data) < MemberLayout.Size {
		return nil, nil, false
	}
	size := MemberLayout.Size + int(Member(data).Words())*8
	if len(data) < size {
		return nil, nil, false
	}
	return data[:size], data[size:], true
}

// Data is the member's attribute.
func (m Member) Data() []byte { return m[MemberLayout.Size:] }

// UnpackAggregate returns the answer to each question.
func UnpackAggregate(questions []Question, data []byte) ([]Reply, error) {
	replies := make([]Reply, len(questions))
	for i, q := range questions {
		member, rest, ok := CutMember(data)
		switch {
		case !ok || member.AttributeID() != q.Layout.ID:
			return nil, fmt.Errorf("the Aggregate lacks its %s", q.Layout.Name)
		case member.Failed():
			return nil, fmt.Errorf("the node refused the Aggregate's %s", q.Layout.Name)
		}
		var err error
		if replies[i], err = Decode(q.Layout, q.Modifier, member.Data()); err != nil {
			return nil, err
		}
		data = rest
	}
	return replies, nil
}
