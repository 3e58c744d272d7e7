package compare

import (
	"sync"

	"github.com/ibsh/ibsh/mad"
)

// Partial is a record under construction, of which only some fields will be known.
type Partial struct {
	mad.Record
	known fieldSet
}

// fieldSet has a bit for each of a layout's fields.
type fieldSet [4]uint64

type partialKey struct {
	layout *mad.Layout
	known  fieldSet
}

// partialLayouts lets the many records that know the same fields share a layout.
var partialLayouts sync.Map

// Copy takes the fields that the other record has under the same name and in the same shape.
func (p *Partial) Copy(other mad.Record) {
	for i := range other.Layout.Fields {
		from := &other.Layout.Fields[i]
		to := p.Layout.Field(from.Name)
		if to == nil || to.Width != from.Width || to.Count != from.Count || to.Kind != from.Kind {
			continue
		}
		if to.IsNumber() && to.Count == 0 {
			to.SetUint(p.Data, from.Uint(other.Data))
		} else {
			copy(to.Bytes(p.Data), from.Bytes(other.Data))
		}
		p.SetKnown(to, true)
	}
}

// SetKnown marks a field of the record's layout as known or not.
func (p *Partial) SetKnown(f *mad.Field, known bool) {
	for i := range p.Layout.Fields {
		if f == &p.Layout.Fields[i] {
			if p.known[i/64] &^= 1 << (i % 64); known {
				p.known[i/64] |= 1 << (i % 64)
			} else {
				f.Copy(p.Data, make([]byte, len(p.Data))) // the layout will no longer say if it is a key
			}
			return
		}
	}
}

// Finish returns the record with a layout that lists only the known fields.
func (p *Partial) Finish() mad.Record {
	key := partialKey{p.Layout, p.known}
	layout, ok := partialLayouts.Load(key)
	if !ok {
		narrowed := *p.Layout
		narrowed.Fields = nil
		for i, f := range p.Layout.Fields {
			if p.known[i/64]&(1<<(i%64)) != 0 {
				narrowed.Fields = append(narrowed.Fields, f)
			}
		}
		layout, _ = partialLayouts.LoadOrStore(key, &narrowed)
	}
	return mad.Record{Layout: layout.(*mad.Layout), Data: p.Data}
}
