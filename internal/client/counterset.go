package client

import (
	"math"
	"slices"
	"strings"
)

// Counter describes one of a port's counters.
type Counter struct {
	Name    string
	Unit    uint64 // bytes a count, for a data counter; otherwise zero
	IsError bool
}

// wireName goes with a count that is not yet multiplied by its unit.
func (c Counter) wireName() string { return strings.Replace(c.Name, "_bytes", "_data", 1) }

// CounterSet picks counters from a list of them: bit i stands for counter i.
type CounterSet uint64

// AllCounters picks every counter.
const AllCounters CounterSet = math.MaxUint64

// Has reports whether the set holds counter i.
func (s CounterSet) Has(i int) bool { return s>>i&1 != 0 }

// ErrorCounters picks the error counters of a list.
func ErrorCounters(kinds []Counter) (set CounterSet) {
	for i, kind := range kinds {
		if kind.IsError {
			set |= 1 << i
		}
	}
	return set
}

// FindCounter returns the index of the named counter, or -1.
func FindCounter(kinds []Counter, name string) int {
	return slices.IndexFunc(kinds, func(kind Counter) bool { return kind.Name == name })
}

// Counters is one reading of a port's counters.
type Counters struct {
	Target    Target
	Kinds     []Counter
	Counts    []uint64   // as on the wire: multiply by the kind's Unit
	Known     CounterSet // the rest are unsupported, or were not asked for
	Raised    CounterSet // above zero
	Saturated CounterSet // stuck at their maximum, so the true count may be higher
}

// NewCounters returns a reading in which nothing is known yet.
func NewCounters(t Target, kinds []Counter) *Counters {
	return &Counters{Target: t, Kinds: kinds, Counts: make([]uint64, len(kinds))}
}

// Add adds to counter i a count that was read from a field whose maximum is limit.
func (c *Counters) Add(i int, count, limit uint64) {
	c.Counts[i] += min(count, math.MaxUint64-c.Counts[i])
	c.Known |= 1 << i
	if count > 0 {
		c.Raised |= 1 << i
	}
	if count == limit || c.Counts[i] == math.MaxUint64 {
		c.Saturated |= 1 << i
	}
}

// sumCounters adds up readings of one node's ports.
func sumCounters(t Target, ports []*Counters) *Counters {
	sum := NewCounters(t, ports[0].Kinds)
	for _, port := range ports {
		for i, count := range port.Counts {
			if port.Known.Has(i) {
				sum.Add(i, count, math.MaxUint64)
			}
		}
		sum.Saturated |= port.Saturated
	}
	return sum
}
