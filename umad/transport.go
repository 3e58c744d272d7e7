// Package umad carries MADs: the transports, and the one request engine above them.
package umad

import (
	"time"

	"github.com/ibsh/ibsh/mad"
)

// Address is where a MAD goes, or where it came from.
type Address struct {
	LID  uint32  // mad.PermissiveLID for a pure directed route
	GID  mad.GID // if set, the MAD travels with a GRH
	QP   uint32  // 0 for SMPs, otherwise 1 unless redirected
	SL   uint8
	PKey uint16 // the key, not its index; zero lets the transport choose the management key
}

// Packet is one whole message: a MAD, or all of an RMPP transfer.
type Packet struct {
	Address
	MAD     mad.MAD
	Timeout time.Duration // how long a request's reply is wanted; zero in a response
}

// Port describes the local port.
type Port struct {
	Device    string // such as "mlx5_0"
	Number    int
	GID       mad.GID
	LID       uint32
	LMC       uint8
	SMLID     uint32 // zero while there is no SM
	SMSL      uint8
	State     mad.PortState
	PKeys     []uint16 // by slot; on InfiniBand it may end soon after the management key
	OmniPath  bool
	Simulated bool // the far side is a simulator, ours or ibsim
}

// Transport moves packets between the engine and one local port.
//
// It neither retries nor reports timeouts: a lost request is simply never answered.
// It may change the upper 32 bits of a request's TID, and keeps the lower 32.
// Send and Receive run concurrently, but each on one goroutine at a time.
type Transport interface {
	// Port returns the local port's present state.
	Port() (Port, error)
	// Send does not wait for the far side and does not keep p.MAD.
	// An error concerns that packet alone.
	Send(p Packet) error
	// Receive waits for the next packet, which the caller then owns. It has at least
	// a whole common header. An error is final: the port is closed or gone.
	Receive() (Packet, error)
	// Listen has requests of this class and method, such as the SA's Reports,
	// delivered to Receive too. Asking twice is harmless.
	Listen(class mad.Class, method mad.Method) error
	// Close makes Receive return.
	Close() error
}
