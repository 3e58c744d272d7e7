package mad

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxHops is the longest directed route.
const MaxHops = 63

// Route is a directed route as it goes on the wire: a zero, then the port to
// leave by at each hop. The empty Route is no route at all.
type Route string

// LocalRoute leads to the local node.
const LocalRoute Route = "\x00"

// ParseRoute reads the form "0,1,7".
func ParseRoute(s string) (Route, error) {
	var route []byte
	for hop := range strings.SplitSeq(s, ",") {
		port, err := strconv.ParseUint(strings.TrimSpace(hop), 10, 8)
		if err != nil || (port == 0) != (len(route) == 0) || port == 255 {
			return "", fmt.Errorf("directed route %q: want 0, then ports from 1 to 254, as in \"0,1,7\"", s)
		}
		route = append(route, byte(port))
	}
	if len(route)-1 > MaxHops {
		return "", fmt.Errorf("directed route of %d hops: the limit is %d", len(route)-1, MaxHops)
	}
	return Route(route), nil
}

// Hops is the number of cables that the route crosses.
func (r Route) Hops() int { return len(r) - 1 }

// Via extends the route through a port of the node that it leads to.
func (r Route) Via(port int) Route { return r + Route([]byte{byte(port)}) }

func (r Route) String() string {
	hops := make([]string, len(r))
	for i := range len(r) {
		hops[i] = strconv.Itoa(int(r[i]))
	}
	return strings.Join(hops, ",")
}

// SetRoute makes the SMP follow a pure directed route, out and back.
func (m DirectedSMP) SetRoute(route Route) {
	m.SetHopCount(uint8(route.Hops()))
	m.SetDrSLID(PermissiveLID)
	m.SetDrDLID(PermissiveLID)
	copy(m.InitialPath(), route)
}

// Route returns the SMP's outbound path.
func (m DirectedSMP) Route() Route {
	return LocalRoute + Route(m.InitialPath()[1:][:min(m.HopCount(), MaxHops)])
}
