package dumpfile

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/ibsh/ibsh/mad"
)

const inventoryValueColumn = 24

// WriteInventory writes what "osmtest -f c" would for the same records. M_Keys are written as zero.
func WriteInventory(w io.Writer, inv *Inventory) error {
	var text []byte
	for kind, block := range inventoryBlocks() {
		if _, err := fmt.Fprintf(w, "#\n# %s\n#\n", block.heading); err != nil {
			return err
		}
		for _, record := range *inv.tables()[kind] {
			if record.Layout.Name != block.layout.Name {
				return fmt.Errorf("got a %s where a %s belongs", record.Layout.Name, block.layout.Name)
			}
			text = block.append(text[:0], record.Masked())
			if _, err := w.Write(text); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b *inventoryBlock) append(text, data []byte) []byte {
	text = append(append(text, b.keyword...), '\n')
	for i, line := range b.lines {
		f := &b.fields[i]
		// The format has no escapes, and a line end in a description would forge lines.
		if f.Kind == mad.KindText && !isPlainText(mad.Text(f.Bytes(data))) {
			continue
		}
		start := len(text)
		if line.role == commentLine {
			text = append(text, "# "...)
		}
		text = append(text, line.name...)
		for len(text) < start+inventoryValueColumn {
			text = append(text, ' ')
		}
		text = append(appendInventoryValue(text, f, data), '\n')
	}
	return append(text, "END\n\n"...)
}

func appendInventoryValue(text []byte, f *mad.Field, data []byte) []byte {
	switch {
	case f.Kind == mad.KindText:
		return append(text, mad.Text(f.Bytes(data))...)
	case f.Kind == mad.KindGID:
		gid := mad.GID(f.Bytes(data))
		return fmt.Appendf(text, "0x%016x 0x%016x", gid.Prefix(), gid.GUID())
	case f.Kind == mad.KindEnum:
		return append(text, inventoryPortStates[min(int(f.Uint(data)), len(inventoryPortStates)-1)]...)
	case f.Width == 64:
		return fmt.Appendf(text, "0x%016x", f.Uint(data))
	case f.Name == "node_type":
		return fmt.Appendf(text, "0x%X # (%s)", f.Uint(data), inventoryNodeType(mad.NodeType(f.Uint(data))))
	}
	return fmt.Appendf(text, "0x%X", f.Uint(data))
}

func inventoryNodeType(t mad.NodeType) string {
	if t == mad.NodeTypeCA {
		return "Channel Adapter"
	}
	return t.String()
}

func isPlainText(s string) bool {
	return utf8.ValidString(s) && !strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsPrint(r) })
}
