package sim

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
)

// arguments reads an option's arguments in turn. It keeps the first error, and
// after one returns harmless values, so that a parser needs no checks of its own.
type arguments struct {
	fabric  *fabric.Fabric
	words   []string
	later   bool // the option has an @N
	missing bool
	err     error
}

func (a *arguments) next() string {
	if len(a.words) == 0 {
		a.missing = a.missing || a.err == nil
		return ""
	}
	word := a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *arguments) check(ok bool, message string) {
	if !ok && a.err == nil {
		a.err = errors.New(message)
	}
}

func (a *arguments) number(most uint64) uint64 {
	n, err := strconv.ParseUint(a.next(), 0, 64)
	a.check(err == nil && n <= most, fmt.Sprintf("want a number from 0 to %d", most))
	return n
}

func (a *arguments) oneOf(allowed ...int) int {
	n, _ := strconv.Atoi(a.next())
	a.check(slices.Contains(allowed, n), fmt.Sprint("want one of ", allowed))
	return n
}

// span reads "3", "3-5", or "3-" for all from 3 on.
func (a *arguments) span() spans {
	from, to, isRange := strings.Cut(a.next(), "-")
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(to)
	if !isRange {
		last = first
	} else if to == "" {
		last = math.MaxInt
	}
	a.check(0 < first && first <= last, "want a number from 1 up, or a range such as 3-5 or 3-")
	return spans{{first, last}}
}

// port reads NODE or NODE/NUMBER. A node is given by its description, the first word of that, or its GUID.
func (a *arguments) port() *fabric.Port {
	word := a.next()
	name, number := word, -1
	if i := strings.LastIndexByte(word, '/'); i >= 0 {
		if n, err := strconv.ParseUint(word[i+1:], 10, 8); err == nil {
			name, number = word[:i], int(n)
		}
	}
	guid, _ := strconv.ParseUint(name, 0, 64)
	var found []*fabric.Node
	for _, n := range a.fabric.Nodes {
		if host, _, _ := strings.Cut(n.Description, " "); n.Description == name || host == name || n.GUID == guid {
			found = append(found, n)
		}
	}
	a.check(len(found) > 0, fmt.Sprintf("no node is called %q", name))
	a.check(len(found) < 2, fmt.Sprintf("%d nodes are called %q; give a whole description or a GUID", len(found), name))
	if len(found) == 1 {
		if number < 0 {
			return found[0].FirstEndPort()
		}
		if p := found[0].Port(number); p != nil {
			return p
		}
		a.check(false, fmt.Sprintf("%q has no port %d", name, number))
	}
	return a.fabric.Local
}

func (a *arguments) cabledPort() *fabric.Port {
	p := a.port()
	a.check(p.Peer != nil, fmt.Sprintf("%q has no cable", p.Name()))
	return p
}

func (a *arguments) saFault() *saFault {
	name := a.next()
	var names []string
	for i := range saFaults {
		if saFaults[i].name == name {
			return &saFaults[i]
		}
		names = append(names, fmt.Sprintf("\n  %s: %s", saFaults[i].name, saFaults[i].help))
	}
	a.check(false, "want one of"+strings.Join(names, ""))
	return nil
}

func (a *arguments) counterName() string {
	name, names := a.next(), counterNames()
	a.check(slices.Contains(names, name), "want one of the counters "+strings.Join(names, ", "))
	return name
}

// counterValue reads a number, a rate such as "10/s", or "max".
func (a *arguments) counterValue() counter {
	word := a.next()
	if word == "max" {
		return counter{base: math.MaxUint64}
	}
	word, isRate := strings.CutSuffix(word, "/s")
	n, err := strconv.ParseUint(word, 0, 64)
	a.check(err == nil, "want a number, a rate such as 10/s, or max")
	if isRate {
		return counter{rate: float64(n)}
	}
	return counter{base: n}
}
