package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func load(text string) (*spec, error) {
	s := newSpec()
	if err := s.parse("x.spec", text); err != nil {
		return nil, err
	}
	return s, s.resolve()
}

func TestBadSpecsAreRefused(t *testing.T) {
	for rows, want := range map[string]string{
		` a 0 8 uint "A"` + "\n" + ` b 9 7 uint "B"`: "x.spec:3: S.b: bits 8 to 8 are not covered",
		` a 0 9 uint "A"` + "\n" + ` b 8 8 uint "B"`: "x.spec:3: S.b: overlaps",
		` a 0 8 uint "A"` + "\n" + ` a 8 8 uint "B"`: "a second field is named a",
		` a 0 8 uint "A"`:        "cover 8 bits of 16",
		` a 0 16 nosuch "A"`:     "unknown kind nosuch",
		` a 0 16 uint`:           "needs a line of help",
		` a 0 16 uint nop=0 "A"`: "unknown option nop",
	} {
		_, err := load("struct S size=2 \"S\"\n" + rows)
		assert.ErrorContains(t, err, want)
	}
}

func TestComponentsCountReservedRowsAndEmbeds(t *testing.T) {
	s, err := load(`attr R class=sa id=1 size=5 "R"
  id 0 8 uint comp=0-1 "ID"
  - 8 8
  embed Inner 16
  last 32 8 uint "Last"
struct Inner size=2 "Inner"
  a 0 8 uint comp=none "A"
  b 8 8 uint "B"`)
	require.NoError(t, err)
	masks := map[string]uint64{}
	for _, f := range s.byName["R"].fields {
		masks[f.name] = f.mask
	}
	assert.Equal(t, map[string]uint64{"id": 0b11, "a": 0, "b": 1 << 3, "last": 1 << 4}, masks)
}
