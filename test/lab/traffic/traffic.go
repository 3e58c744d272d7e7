// Package traffic is the format of the lab's log: one JSON line for each request.
package traffic

import (
	"encoding/json"
	"errors"
	"io"

	"github.com/ibsh/ibsh/mad"
)

// Request is one request that a command put on the wire. OpenSM's are not logged.
type Request struct {
	Seconds   float64 // since the lab started
	Class     mad.Class
	Method    mad.Method
	Attribute uint16
	Modifier  uint32
	To        string // a LID, as in "12", or a directed route, as in "0,1,7"
	SL        uint8  `json:",omitempty"`
	Mask      uint64 `json:",omitempty"` // the SA's component mask
	Data      []byte `json:",omitempty"` // the attribute, in a request that changes something
	Retry     bool   `json:",omitempty"` // sent again by the driver

	// The requests that await a reply, this one included, among those of its kind:
	// SMPs, SA queries, or other GMPs.
	InFlight int
	ToSame   int // those of them with the same To
}

// Read returns the requests in a log.
func Read(log io.Reader) ([]Request, error) {
	var requests []Request
	for lines := json.NewDecoder(log); ; {
		var r Request
		if err := lines.Decode(&r); errors.Is(err, io.EOF) {
			return requests, nil
		} else if err != nil {
			return nil, err
		}
		requests = append(requests, r)
	}
}
