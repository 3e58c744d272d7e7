package client

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// Raw is a MAD of any class and attribute.
type Raw struct {
	Class     mad.Class
	Method    mad.Method
	Attribute uint16
	Modifier  uint32
	Data      []byte
	OUI       uint32 // for the vendor classes that carry one
	Mask      uint64 // for the SA
	ShowKeys  bool   // leave keys in the reply
}

// ouiOffset is in bits.
const ouiOffset = 37 * 8

// SendRaw sends a MAD and returns the data of its reply, which is nil in a dry run.
// The SA is asked without the SA key.
func (c *Client) SendRaw(ctx context.Context, t Target, raw Raw) ([]byte, error) {
	request, err := c.Request(ctx, t, raw.Class, raw.Method, raw.Attribute, raw.Modifier)
	if err != nil {
		return nil, err
	}
	m, key := request.MAD, mad.SMP(request.MAD).MKey()
	if len(raw.Data) > len(m.Data()) {
		return nil, fmt.Errorf("%d bytes of data do not fit in this class's %d", len(raw.Data), len(m.Data()))
	}
	copy(m.Data(), raw.Data)
	if raw.Class.HasOUI() {
		mad.SetBits(m, ouiOffset, 24, uint64(raw.OUI))
	}
	if raw.Class == mad.ClassSA {
		mad.SAHeader(m).SetComponentMask(raw.Mask)
	}
	layout := mad.FindID(mad.Layouts, raw.Class, raw.Attribute)
	if c.OmniPath() {
		layout = mad.FindID(opa.Layouts, raw.Class, raw.Attribute)
		// These hold any number of keys, at places that depend on the request.
		if !raw.ShowKeys && raw.Class.IsSMP() && (layout == &opa.PortInfoLayout || raw.Attribute == opa.AttrAggregate) {
			return nil, umad.Errorf(umad.KindDenied, "this attribute can hold keys; pass --show-keys, or use get_opa or get_aggregate")
		}
	}
	if !m.IsRead() {
		// These start with the key itself, which a masked reply that is sent back would erase.
		setsKey := layout == &mad.PortInfoLayout || layout == &mad.CongestionKeyInfoLayout
		if setsKey && key != 0 && !raw.ShowKeys && mad.Bits(m.Data(), 0, 64) == 0 {
			return nil, umad.Errorf(umad.KindDenied, "this %s would erase the node's key; pass --show-keys to read and write keys", layout.Name)
		}
		if send, err := c.Approve(rawChange(t, raw, layout, m.Data())); !send {
			return nil, err
		}
	}
	reply, err := c.Do(ctx, request)
	if err != nil {
		return nil, err
	}
	if raw.ShowKeys {
		return reply.Data(), nil
	}
	return withoutKeys(reply, layout, key)
}

func rawChange(t Target, raw Raw, layout *mad.Layout, data []byte) Change {
	if layout == nil {
		layout = &mad.Layout{Size: len(raw.Data), Fields: []mad.Field{{Name: "data", Kind: mad.KindBytes, Width: 8 * len(raw.Data)}}}
	}
	what := fmt.Sprintf("%v attribute 0x%04x, modifier %#x, of class 0x%02x at %v", raw.Method, raw.Attribute, raw.Modifier, uint8(raw.Class), t)
	record, _ := layout.Decode(data) // every attribute fits in a MAD of its class
	return Change{What: what, New: record}
}

// withoutKeys zeroes the keys of a known attribute. Where an unknown one keeps keys cannot be told,
// so it is refused if it holds the key that was sent.
func withoutKeys(reply mad.MAD, layout *mad.Layout, sent uint64) ([]byte, error) {
	data := reply.Data()
	if layout == nil {
		if sent != 0 && bytes.Contains(data, binary.BigEndian.AppendUint64(nil, sent)) {
			return nil, umad.Errorf(umad.KindDenied, "the reply holds the node's key; pass --show-keys to see it")
		}
		return data, nil
	}
	if reply.Class() != mad.ClassSA || len(data) == 0 {
		maskRecord(layout, data)
		return data, nil
	}
	stride := len(data)
	if reply.Method() == mad.MethodGetTableResp {
		if _, err := mad.DecodeTable(layout, reply); err != nil {
			return nil, &umad.Error{Kind: umad.KindMalformed, Err: err}
		}
		stride = int(mad.SAHeader(reply).AttributeOffset()) * 8
	}
	for record := range slices.Chunk(data, stride) {
		maskRecord(layout, record)
	}
	return data, nil
}

// maskRecord zeroes the keys in data, which may be shorter or longer than the layout.
func maskRecord(layout *mad.Layout, data []byte) {
	record := layout.New()
	copy(record.Data, data)
	copy(data, record.Masked())
}
