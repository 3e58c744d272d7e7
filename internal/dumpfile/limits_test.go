package dumpfile

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
)

func errorOf[T any](read func(io.Reader, string) (T, error)) func(io.Reader, string) error {
	return func(r io.Reader, name string) error {
		_, err := read(r, name)
		return err
	}
}

// endless gives line(1), line(2) and so on, and counts what was taken.
type endless struct {
	line         func(n int) string
	lines, bytes int
	unread       string
}

func (e *endless) Read(into []byte) (int, error) {
	if e.unread == "" {
		e.lines++
		e.unread = e.line(e.lines)
	}
	n := copy(into, e.unread)
	e.unread, e.bytes = e.unread[n:], e.bytes+n
	return n, nil
}

func TestEveryReaderRefusesWhatIsNoTextFile(t *testing.T) {
	for name, read := range map[string]func(io.Reader, string) error{
		"topology":  errorOf(ReadFabric),
		"plan":      errorOf(ReadPlan),
		"names":     errorOf(ReadNodeNameMap),
		"keys":      errorOf(ReadKeys),
		"neighbors": errorOf(ReadNeighbors),
		"inventory": errorOf(ReadInventory),
		"lfts":      errorOf(ReadLFTs),
		"mfts":      errorOf(ReadMFTs),
		"slvl":      errorOf(ReadVLMaps),
		"psl":       func(r io.Reader, name string) error { return NewPathSLReader(&fabric.Fabric{}).Read(r, name) },
		"paths":     func(r io.Reader, name string) error { return NewPSLConverter(io.Discard).Read(r, name) },
	} {
		if err := read(strings.NewReader(""), name); name == "mfts" || name == "neighbors" {
			assert.NoError(t, err, name)
		} else {
			assert.EqualError(t, err, name+": the file is empty")
		}
		for _, text := range []string{"# one\r# two", "# one\r# two\r\n", "# banner\n" + strings.Repeat("# line\r", 20000)} {
			assert.ErrorContains(t, read(strings.NewReader(text), name), name+": its lines end in CR alone")
		}
		unended := &endless{line: func(int) string { return strings.Repeat("x", 1000) }}
		assert.ErrorContains(t, read(unended, name), name+":1: the line is longer than the limit")
		assert.Less(t, unended.bytes, 2*MaxLineLength, name)
	}
}

func TestStrayCRsAreNoLineEnds(t *testing.T) {
	mustReadFabric(t, "\x1b[?2004l\r$ ibnetdiscover\r\r\n"+topologySample(t, "mixed.topo"))
}

func TestEndlessFilesAreRefused(t *testing.T) {
	comment := "#" + strings.Repeat(" ", 60000) + "\n"
	comments := &endless{line: func(int) string { return comment }}
	lines := NewLines(comments, "f")
	for lines.Next() {
		assert.False(t, lines.Unended())
	}
	assert.EqualError(t, lines.Err(), "f: the file is larger than the limit of 512 MiB")

	_, err := ReadFabric(&endless{line: func(n int) string { return fmt.Sprintf("Ca 1 \"H-%016x\"\n", n) }}, "f")
	assert.EqualError(t, err, "f:262145: more nodes than the limit of 262144")

	_, err = ReadMFTs(&endless{line: func(n int) string { return fmt.Sprintf("Switch 0x%016x\n0xC000 : 0x001\n", n) }}, "f")
	assert.ErrorContains(t, err, fmt.Sprint("more switches than the limit of ", routing.MaxUnicastLID))

	_, err = readInventory(&endless{line: func(n int) string { return fmt.Sprintf("DEFINE_NODE\nlid %d\nEND\n", n) }}, "f", 100)
	assert.EqualError(t, err, "f:303: more DEFINE_NODE blocks than the limit of 100")
}
