package dumpfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/ibsh/ibsh/mad"
)

// Inventory is osmtest's picture of a subnet: the records that its SA gave.
//
// A record that was read from a file has the SA record's bytes, but a layout that
// lists only the fields that its block held, under the file's names for them.
type Inventory struct {
	Nodes, Ports, Paths, Links []mad.Record
}

func (inv *Inventory) tables() []*[]mad.Record {
	return []*[]mad.Record{&inv.Nodes, &inv.Ports, &inv.Paths, &inv.Links}
}

// maxInventoryRecords bounds each kind of record: it is the paths among 4,096 LIDs.
const maxInventoryRecords = 1 << 24

// ReadInventory reads a file as "osmtest -f c" writes it. The values that osmtest
// writes as comments are read too.
func ReadInventory(r io.Reader, name string) (*Inventory, error) {
	return readInventory(r, name, maxInventoryRecords)
}

func readInventory(r io.Reader, name string, maxRecords int) (*Inventory, error) {
	reader := inventoryReader{lines: newDumpLines(r, name), layouts: map[heldLines]*mad.Layout{}}
	var inv Inventory
	for reader.lines.Next() {
		word, _ := cutWord(reader.lines.Bytes())
		kind := slices.IndexFunc(inventoryBlocks(), func(b *inventoryBlock) bool { return isWord(word, b.keyword) })
		switch {
		case kind >= 0:
			record, err := reader.readBlock(inventoryBlocks()[kind])
			if err != nil {
				return nil, err
			}
			table := inv.tables()[kind]
			if len(*table) == maxRecords {
				return nil, reader.lines.Errorf("more %s blocks than the limit of %d", inventoryBlocks()[kind].keyword, maxRecords)
			}
			*table = append(*table, record)
		case isWord(word, "END"):
			return nil, reader.lines.Errorf("END without DEFINE_NODE, DEFINE_PORT, DEFINE_PATH or DEFINE_LINK before it")
		case bytes.HasPrefix(word, []byte("DEFINE")):
			return nil, reader.lines.Errorf("%q is not DEFINE_NODE, DEFINE_PORT, DEFINE_PATH or DEFINE_LINK", word)
		}
	}
	if err := reader.lines.Err(); err != nil {
		return nil, err
	}
	if len(inv.Nodes) == 0 {
		return nil, fmt.Errorf("%s: not an osmtest inventory: it has no DEFINE_NODE block", name)
	}
	return &inv, nil
}

// heldLines tells which of a block's lines were present.
type heldLines struct {
	block *inventoryBlock
	bits  uint64
}

type inventoryReader struct {
	lines   *Lines
	layouts map[heldLines]*mad.Layout
}

func (r *inventoryReader) readBlock(block *inventoryBlock) (mad.Record, error) {
	start, data, held := r.lines.Number(), make([]byte, block.layout.Size), heldLines{block: block}
	next := 0
	for r.lines.Next() {
		line, commented := bytes.CutPrefix(bytes.TrimSpace(r.lines.Bytes()), []byte("#"))
		word, value := cutWord(line)
		i := block.find(word, next)
		switch {
		case len(word) == 0, commented && !block.isCommentedValue(i, value):
			continue
		case isWord(word, "END"):
			layout, err := r.layout(held)
			return mad.Record{Layout: layout, Data: data}, err
		case i < 0:
			return mad.Record{}, r.lines.Errorf("%q is not END or a field of the %s block at line %d", word, block.keyword, start)
		case held.bits&(1<<i) != 0:
			return mad.Record{}, r.lines.Errorf("%s appears twice in the %s block at line %d", word, block.keyword, start)
		}
		if err := parseInventoryValue(&block.fields[i], value, data); err != nil {
			return mad.Record{}, r.lines.Errorf("%s: %w", word, err)
		}
		held.bits |= 1 << i
		next = i + 1
	}
	if err := r.lines.Err(); err != nil {
		return mad.Record{}, err
	}
	return mad.Record{}, r.lines.Errorf("the file is cut: the %s block at line %d has no END", block.keyword, start)
}

// find returns the index of the named line, or -1. The search starts at guess.
func (b *inventoryBlock) find(name []byte, guess int) int {
	for n := range b.lines {
		if i := (guess + n) % len(b.lines); isWord(name, b.lines[i].name) {
			return i
		}
	}
	return -1
}

// isCommentedValue tells the values that osmtest writes as comments from a person's
// remarks, and from lines that were commented out so as not to be compared.
func (b *inventoryBlock) isCommentedValue(i int, value []byte) bool {
	return i >= 0 && b.lines[i].role == commentLine &&
		(b.fields[i].Kind == mad.KindText || len(value) > 0 && '0' <= value[0] && value[0] <= '9')
}

func (r *inventoryReader) layout(held heldLines) (*mad.Layout, error) {
	if layout := r.layouts[held]; layout != nil {
		return layout, nil
	}
	layout := *held.block.layout
	layout.Fields = nil
	for i, line := range held.block.lines {
		if held.bits&(1<<i) != 0 {
			layout.Fields = append(layout.Fields, held.block.fields[i])
		} else if line.role == keyLine {
			return nil, r.lines.Errorf("the %s block that ends here has no %s", held.block.keyword, line.name)
		}
	}
	r.layouts[held] = &layout
	return &layout, nil
}

func parseInventoryValue(f *mad.Field, value, data []byte) error {
	if f.Kind == mad.KindText {
		if len(value) > f.Width/8 {
			return fmt.Errorf("longer than %d bytes", f.Width/8)
		}
		copy(f.Bytes(data), value)
		return nil
	}
	value, _, _ = bytes.Cut(value, []byte("#"))
	value = bytes.TrimSpace(value)
	switch f.Kind {
	case mad.KindEnum:
		state := slices.IndexFunc(inventoryPortStates[:], func(name string) bool { return isWord(value, name) })
		if state < 0 {
			return fmt.Errorf("%q is not DOWN, INIT, ARMED or ACTIVE", value)
		}
		f.SetUint(data, uint64(state))
	case mad.KindGID:
		first, second := cutWord(value)
		prefix, prefixErr := strconv.ParseUint(string(first), 0, 64)
		guid, guidErr := strconv.ParseUint(string(second), 0, 64)
		if errors.Join(prefixErr, guidErr) != nil {
			return fmt.Errorf("%q is not a subnet prefix and a GUID", value)
		}
		gid := mad.NewGID(prefix, guid)
		copy(f.Bytes(data), gid[:])
	default:
		n, err := strconv.ParseUint(string(value), 0, f.Width)
		if err != nil {
			return fmt.Errorf("%q is not a number from 0 to %#x", value, f.Max())
		}
		f.SetUint(data, n)
	}
	return nil
}

// cutWord splits a line into its first word and the rest, without the space around them.
func cutWord(line []byte) (word, rest []byte) {
	line = bytes.TrimSpace(line)
	if i := bytes.IndexFunc(line, unicode.IsSpace); i >= 0 {
		return line[:i], bytes.TrimSpace(line[i:])
	}
	return line, nil
}

func isWord(word []byte, name string) bool {
	return len(word) == len(name) && strings.EqualFold(string(word), name)
}
