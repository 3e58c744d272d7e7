package dumpfile

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLinesKeepBytesAndDropLineEnds(t *testing.T) {
	lines := NewLines(strings.NewReader("\ufeffone\r\n\n\xff\nlast"), "f")
	var got []string
	for lines.Next() {
		got = append(got, string(lines.Bytes()))
		assert.Equal(t, len(got) == 4, lines.Unended())
	}
	require.NoError(t, lines.Err())
	assert.Equal(t, []string{"one", "", "\xff", "last"}, got)
}

func TestLongLineIsRefused(t *testing.T) {
	lines := NewLines(strings.NewReader("short\n"+strings.Repeat("x", MaxLineLength+1)), "f")
	assert.True(t, lines.Next())
	assert.False(t, lines.Next())
	assert.ErrorContains(t, lines.Err(), "f:2: the line is longer")
}

func TestLinesDoNotAllocate(t *testing.T) {
	lines := NewLines(strings.NewReader(strings.Repeat("a line of text\n", 20000)), "f")
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		for range 1000 {
			lines.Next()
		}
	}))
}

func TestNodeNameMap(t *testing.T) {
	names, err := ReadNodeNameMap(strings.NewReader("# names\r\n\n0xA1 \"rack #2\" # top\n 0xa2\tplain name # c\n0xa1 \"again\"\n163\"x\""), "f")
	require.NoError(t, err)
	assert.Equal(t, map[uint64]string{0xa1: "rack #2", 0xa2: "plain name", 0xa3: "x"}, names)
	for _, bad := range []string{"leaf01 0xa1", "0xa1", `0xa1 "cut`} {
		_, err := ReadNodeNameMap(strings.NewReader("\n"+bad), "f")
		assert.ErrorContains(t, err, "f:2: want a GUID and a name")
	}
}

func FuzzNodeNameMap(f *testing.F) {
	f.Add("0xa1 \"leaf\" # top\n")
	f.Fuzz(func(t *testing.T, text string) {
		names, _ := ReadNodeNameMap(strings.NewReader(text), "f")
		for _, name := range names {
			assert.NotEmpty(t, name)
		}
	})
}
