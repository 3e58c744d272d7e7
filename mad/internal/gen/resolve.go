package main

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

var classes = map[string]string{
	"smp": "ClassSMP", "sa": "ClassSA", "perf": "ClassPerf", "cc": "ClassCC",
	"mellanox": "ClassMellanox", "gmp": "ClassAnyGMP",
}

var kinds = map[string]string{
	"uint": "KindUint", "hex": "KindHex", "bool": "KindBool", "lid": "KindLID", "guid": "KindGUID",
	"secret": "KindSecret", "gid": "KindGID", "text": "KindText", "bytes": "KindBytes",
}

// resolve checks every layout and works out its fields and component masks.
func (s *spec) resolve() error {
	for _, d := range s.declarations {
		if err := s.resolveLayout(d); err != nil {
			return err
		}
	}
	return nil
}

func (s *spec) resolveLayout(d *declaration) error {
	if d.isEnum() || d.fields != nil {
		return nil
	}
	d.fields = []row{}
	at, component := 0, 0
	for _, r := range d.rows {
		fields, err := s.expand(&r, &component)
		switch {
		case err != nil:
		case r.offset > at:
			err = fmt.Errorf("bits %d to %d are not covered", at, r.offset-1)
		case r.offset < at:
			err = fmt.Errorf("overlaps the row above, which ends at bit %d", at)
		}
		for _, f := range fields {
			if slices.ContainsFunc(d.fields, func(other row) bool { return other.name == f.name }) {
				err = fmt.Errorf("a second field is named %s", f.name)
			}
			d.fields = append(d.fields, f)
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %s.%s: %w", d.path, r.line, d.name, r.name, err)
		}
		at += r.width * max(r.count, 1)
	}
	if at != d.size*8 {
		return fmt.Errorf("%s:%d: the rows of %s cover %d bits of %d", d.path, d.line, d.name, at, d.size*8)
	}
	return nil
}

// expand returns the fields that a row stands for and advances the component number.
func (s *spec) expand(r *row, component *int) ([]row, error) {
	if r.name != embed {
		err := r.number(component)
		if err != nil || r.name == reserved {
			return nil, err
		}
		return []row{*r}, s.checkField(r)
	}
	inner := s.byName[r.kind]
	if inner == nil || inner.isEnum() || r.offset%8 != 0 {
		return nil, fmt.Errorf("%s must be a layout and start on a byte", r.kind)
	}
	if err := s.resolveLayout(inner); err != nil {
		return nil, err
	}
	r.width = inner.size * 8
	fields, base := slices.Clone(inner.fields), *component
	for i := range fields {
		f := &fields[i]
		f.offset, f.mask, f.embedded = f.offset+r.offset, f.mask<<base, true
		if r.options["comp"] == "none" {
			f.mask = 0
		}
		if r.options["comp"] == "none" {
			f.mask = 0
		}
		*component = max(*component, bits.Len64(f.mask))
	}
	return fields, nil
}

func (r *row) number(component *int) error {
	first, last := *component, *component
	switch option := r.options["comp"]; option {
	case "none":
		return nil
	case "":
	default:
		from, to, isRange := strings.Cut(option, "-")
		if !isRange {
			to = from
		}
		var errFrom, errTo error
		first, errFrom = strconv.Atoi(from)
		last, errTo = strconv.Atoi(to)
		if err := errors.Join(errFrom, errTo); err != nil {
			return err
		}
	}
	for n := first; n <= last; n++ {
		r.mask |= 1 << n
	}
	*component = last + 1
	return nil
}

func (s *spec) checkField(r *row) error {
	named := s.byName[r.kind]
	switch {
	case r.help == "":
		return errors.New("needs a line of help")
	case named == nil && kinds[r.kind] == "":
		return fmt.Errorf("unknown kind %s", r.kind)
	case named != nil && !named.isEnum() && named.size*8 != r.width:
		return fmt.Errorf("a %s has %d bits", r.kind, named.size*8)
	case r.kind == "gid" && r.width != 128, r.kind == "bool" && r.width != 1:
		return fmt.Errorf("wrong width for a %s", r.kind)
	case s.isNumber(r) && r.offset%8+r.width > 64:
		return errors.New("a number may span at most eight bytes")
	case (!s.isNumber(r) || r.count > 0) && (r.offset%8 != 0 || r.width*max(r.count, 1)%8 != 0):
		return errors.New("must start and end on a byte")
	}
	return nil
}

func (s *spec) isNumber(r *row) bool {
	if named := s.byName[r.kind]; named != nil {
		return named.isEnum()
	}
	return r.width <= 64 && r.kind != "text" && r.kind != "bytes"
}
