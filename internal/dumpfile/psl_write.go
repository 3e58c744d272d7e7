package dumpfile

import (
	"fmt"
	"io"
	"strconv"
)

// PSLWriter writes ibdmchk's file of path SLs, whose lines are `0xSOURCE_NODE_GUID DLID SL`.
type PSLWriter struct {
	out    io.Writer
	err    error
	buffer []byte
	source [sourceLength]byte
	lids   []lidText // by LID: formatting a number costs more than all else on a line
}

const sourceLength = len("0x0002c90300a00000 ")

type lidText struct {
	text   [7]byte
	length uint8
}

// NewPSLWriter returns a writer that must be flushed.
func NewPSLWriter(w io.Writer) *PSLWriter {
	return &PSLWriter{out: w, buffer: make([]byte, 0, 256<<10)}
}

// Source sets the node that the following paths begin at. It returns any error of an earlier write.
func (w *PSLWriter) Source(nodeGUID uint64) error {
	copy(w.source[:], fmt.Sprintf("0x%016x ", nodeGUID))
	return w.err
}

// Path writes one line.
func (w *PSLWriter) Path(dlid uint16, sl uint8) {
	const longest = sourceLength + len("65535 15\n")
	for lid := len(w.lids); lid <= int(dlid); lid++ {
		var t lidText
		t.length = uint8(copy(t.text[:], strconv.Itoa(lid)+" "))
		w.lids = append(w.lids, t)
	}
	if cap(w.buffer)-len(w.buffer) < longest {
		w.err = w.Flush()
	}
	// Copies of a fixed size need no call.
	line, lid := w.buffer[len(w.buffer):][:longest], &w.lids[dlid]
	*(*[sourceLength]byte)(line), *(*[len(lid.text)]byte)(line[sourceLength:]) = w.source, lid.text
	end := sourceLength + int(lid.length)
	if sl >= 10 {
		line[end] = '1'
		end++
	}
	line[end], line[end+1] = '0'+sl%10, '\n'
	w.buffer = w.buffer[:len(w.buffer)+end+2]
}

// Flush writes what is buffered.
func (w *PSLWriter) Flush() error {
	if w.err == nil {
		_, w.err = w.out.Write(w.buffer)
	}
	w.buffer = w.buffer[:0]
	return w.err
}
