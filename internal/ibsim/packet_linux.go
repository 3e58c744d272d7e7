package ibsim

import (
	"encoding/binary"
	"fmt"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/ibsh/ibsh/mad"
)

// Offsets in a frame, which is big-endian.
const (
	frameDLID   = 0
	frameSLID   = 4
	frameDQP    = 8
	frameSQP    = 12
	frameStatus = 16
	frameLength = 24
	frameMAD    = 32
	frameSize   = frameMAD + mad.Size
)

// Packet is a MAD and the far end's address. ibsim overwrites the top 16 bits of a request's TID.
type Packet struct {
	LID  uint16
	QP   uint32
	MAD  mad.MAD
	Lost bool // ibsim could not deliver this request, and has handed it back
}

// FD is the socket that packets arrive on, for polling.
func (c *Client) FD() int { return c.data }

// Send never blocks: what the socket has no room for goes with a later Send or Receive.
func (c *Client) Send(p Packet) error {
	if len(p.MAD) > mad.Size {
		return fmt.Errorf("ibsim carries at most %d bytes, not %d", mad.Size, len(p.MAD))
	}
	var frame [frameSize]byte
	binary.BigEndian.PutUint16(frame[frameDLID:], p.LID)
	if p.LID == mad.PermissiveLID {
		binary.BigEndian.PutUint16(frame[frameSLID:], p.LID) // otherwise ibsim fills it in
	}
	binary.BigEndian.PutUint32(frame[frameDQP:], p.QP)
	binary.BigEndian.PutUint32(frame[frameSQP:], min(p.QP, 1))
	binary.BigEndian.PutUint64(frame[frameLength:], mad.Size)
	copy(frame[frameMAD:], p.MAD)

	c.sendMu.Lock()
	defer c.sendMu.Unlock()
	c.backlog = append(c.backlog, frame)
	return c.flush()
}

func (c *Client) flush() error {
	for i := range c.backlog {
		// Raw, because it cannot block, and telling Go's scheduler costs as much as the write.
		_, _, err := unix.RawSyscall(unix.SYS_WRITE, uintptr(c.data), uintptr(unsafe.Pointer(&c.backlog[i])), frameSize)
		if err == unix.EAGAIN {
			c.backlog = c.backlog[i:]
			return nil
		} else if err != 0 {
			c.backlog = nil
			return fmt.Errorf("ibsim is gone: %w", err)
		}
	}
	c.backlog = c.backlog[:0]
	return nil
}

// batch is what one recvmmsg call fills.
type batch struct {
	frames   [batchSize][frameSize]byte
	vectors  [batchSize]unix.Iovec
	messages [batchSize]struct {
		header unix.Msghdr
		length uint32
	}
}

const batchSize = 32

// Receive appends every packet that has arrived, and never blocks.
func (c *Client) Receive(packets []Packet) ([]Packet, error) {
	b := &c.batch
	if b.vectors[0].Base == nil {
		for i := range batchSize {
			b.vectors[i] = unix.Iovec{Base: &b.frames[i][0], Len: frameSize}
			b.messages[i].header = unix.Msghdr{Iov: &b.vectors[i], Iovlen: 1}
		}
	}
	for {
		n, _, errno := unix.RawSyscall6(unix.SYS_RECVMMSG, uintptr(c.data), uintptr(unsafe.Pointer(&b.messages)), batchSize, 0, 0, 0)
		if errno == unix.EAGAIN {
			break
		} else if errno != 0 {
			return packets, fmt.Errorf("ibsim is gone: %w", errno)
		}
		for i := range n {
			if b.messages[i].length == frameSize {
				packets = append(packets, decode(b.frames[i][:]))
			}
		}
		if n < batchSize {
			break
		}
	}
	c.sendMu.Lock()
	defer c.sendMu.Unlock()
	return packets, c.flush()
}

func decode(frame []byte) Packet {
	data := frame[frameMAD:]
	// A short SA table has no other sign of where it ends.
	if length := binary.BigEndian.Uint64(frame[frameLength:]); length >= mad.HeaderSize && length < mad.Size {
		data = data[:length]
	}
	return Packet{
		LID:  binary.BigEndian.Uint16(frame[frameSLID:]),
		QP:   binary.BigEndian.Uint32(frame[frameSQP:]),
		MAD:  slices.Clone(data),
		Lost: binary.BigEndian.Uint32(frame[frameStatus:]) != 0,
	}
}
