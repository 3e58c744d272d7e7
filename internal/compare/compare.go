// Package compare finds the differences between the records that were expected
// and those that an SA gave.
//
// An expected record may be partial: its layout covers the same bytes as the real
// one but lists only the fields that are known, and only those are compared.
package compare

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/ibsh/ibsh/mad"
)

// Problem is the way in which a record departs from what was expected.
type Problem string

// The problems.
const (
	Missing    Problem = "missing"
	Unexpected Problem = "unexpected"
	Repeated   Problem = "repeated"
	Differs    Problem = "differs"
)

// Difference is one problem with one record.
type Difference struct {
	Problem   Problem
	Want, Got mad.Record // Want is zero for Unexpected and Repeated, Got for Missing
	Field     *mad.Field // for Differs: a field of Want's layout
}

// Rules says how records are paired and compared.
type Rules struct {
	Key    []*mad.Field // the fields that identify a record
	Ignore []*mad.Field
}

// NewRules looks up the key and the fields to ignore in a layout.
func NewRules(layout *mad.Layout, key, ignore []string) (rules Rules, err error) {
	if rules.Key, err = fieldsNamed(layout, key, false); err == nil {
		rules.Ignore, err = fieldsNamed(layout, ignore, true)
	}
	return rules, err
}

func fieldsNamed(layout *mad.Layout, names []string, secretsToo bool) ([]*mad.Field, error) {
	fields := make([]*mad.Field, len(names))
	for i, name := range names {
		if fields[i] = layout.Field(name); fields[i] == nil {
			return nil, fmt.Errorf("%s has no field %q; it has %s", layout.Name, name, strings.Join(layout.FieldNames(), ", "))
		}
		if fields[i].Kind == mad.KindSecret && !secretsToo {
			return nil, fmt.Errorf("%s is secret, and cannot identify a record", name)
		}
	}
	return fields, nil
}

// Records pairs the records by key and returns every difference, those of got first.
// Several records may share a key; equal ones are then paired before unequal ones.
func (r Rules) Records(want, got []mad.Record) []Difference {
	first, next := r.index(want)
	paired := make([]bool, len(want))
	// find returns the first expected record that has the record's key and that accept takes.
	var key []byte
	find := func(record mad.Record, accept func(i int) bool) int {
		key = r.appendKey(key[:0], record)
		for i, ok := first[string(key)]; ok; i, ok = next[i], next[i] != 0 {
			if accept(i) {
				return i
			}
		}
		return -1
	}

	var unequal []mad.Record
	for _, record := range got {
		if i := find(record, func(i int) bool { return !paired[i] && r.differing(want[i], record) == nil }); i >= 0 {
			paired[i] = true
		} else {
			unequal = append(unequal, record)
		}
	}
	var differences []Difference
	for _, record := range unequal {
		if i := find(record, func(i int) bool { return !paired[i] }); i >= 0 {
			paired[i] = true
			for _, field := range r.differing(want[i], record) {
				differences = append(differences, Difference{Differs, want[i], record, field})
			}
		} else if find(record, func(i int) bool { return r.differing(want[i], record) == nil }) >= 0 {
			differences = append(differences, Difference{Problem: Repeated, Got: record})
		} else {
			differences = append(differences, Difference{Problem: Unexpected, Got: record})
		}
	}
	for i, record := range want {
		if !paired[i] {
			differences = append(differences, Difference{Problem: Missing, Want: record})
		}
	}
	return differences
}

// index chains the records that share a key: first has the earliest, and next[i] the one after i, or 0.
func (r Rules) index(records []mad.Record) (first map[string]int, next []int) {
	first, next = make(map[string]int, len(records)), make([]int, len(records))
	var key []byte
	for i, record := range slices.Backward(records) {
		key = r.appendKey(key[:0], record)
		next[i] = first[string(key)]
		first[string(key)] = i
	}
	return first, next
}

func (r Rules) appendKey(key []byte, record mad.Record) []byte {
	for _, f := range r.Key {
		if f.IsNumber() && f.Count == 0 {
			key = binary.AppendUvarint(key, f.Uint(record.Data))
		} else {
			key = append(key, f.Bytes(record.Data)...)
		}
	}
	return key
}

func (r Rules) differing(want, got mad.Record) []*mad.Field {
	if string(want.Data) == string(got.Data) {
		return nil
	}
	var fields []*mad.Field
	for i := range want.Layout.Fields {
		f := &want.Layout.Fields[i]
		if !equal(f, want.Data, got.Data) && !slices.ContainsFunc(r.Ignore, func(ignored *mad.Field) bool { return SameBits(ignored, f) }) {
			fields = append(fields, f)
		}
	}
	return fields
}

func equal(f *mad.Field, a, b []byte) bool {
	switch f.Kind {
	case mad.KindText: // a file keeps neither the spaces around a text nor the bytes after its end
		return strings.TrimSpace(mad.Text(f.Bytes(a))) == strings.TrimSpace(mad.Text(f.Bytes(b)))
	case mad.KindSecret: // only whether there is a key, or a script could guess it
		return isZero(f.Bytes(a)) == isZero(f.Bytes(b))
	default:
		return f.Equal(a, b)
	}
}

func isZero(data []byte) bool { return slices.Max(data) == 0 }

// SameBits reports whether two fields cover the same bits, whatever their names.
func SameBits(a, b *mad.Field) bool { return a.Offset == b.Offset && a.Width == b.Width }
