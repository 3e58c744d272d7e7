package shape

import "math/bits"

// shuffle gives the order of Python's random.Random(seed).shuffle, so that a
// script that writes topologies for other simulators can make the same graph.
func shuffle[T any](items []T, seed uint32) {
	random := newTwister(seed)
	for i := len(items) - 1; i > 0; i-- {
		j := i + 1
		for j > i {
			j = int(random.next() >> bits.LeadingZeros32(uint32(i+1)))
		}
		items[i], items[j] = items[j], items[i]
	}
}

const twisterSize = 624

// twister is the MT19937 generator.
type twister struct {
	state [twisterSize]uint32
	at    int
}

// newTwister seeds the generator with a key of one word.
func newTwister(key uint32) *twister {
	t := &twister{}
	s := &t.state
	spread := func(i int, factor uint32) uint32 { return (s[i-1] ^ s[i-1]>>30) * factor }
	s[0] = 19650218
	for i := 1; i < twisterSize; i++ {
		s[i] = spread(i, 1812433253) + uint32(i)
	}
	for step := range 2*twisterSize - 1 {
		i := 1 + step%(twisterSize-1)
		if step < twisterSize {
			s[i] = (s[i] ^ spread(i, 1664525)) + key
		} else {
			s[i] = (s[i] ^ spread(i, 1566083941)) - uint32(i)
		}
		if i == twisterSize-1 {
			s[0] = s[i]
		}
	}
	s[0] = 1 << 31
	return t
}

func (t *twister) next() uint32 {
	s, i := &t.state, t.at
	t.at = (i + 1) % twisterSize
	y := s[i]&(1<<31) | s[t.at]&^(1<<31)
	s[i] = s[(i+397)%twisterSize] ^ y>>1 ^ y&1*0x9908b0df
	y = s[i]
	y ^= y >> 11
	y ^= y << 7 & 0x9d2c5680
	y ^= y << 15 & 0xefc60000
	return y ^ y>>18
}
