package opa

import (
	"iter"
	"maps"
	"slices"

	"github.com/ibsh/ibsh/mad"
)

// Reading is the replies of one node about one attribute.
type Reading struct {
	Layout  *mad.Layout
	Replies []Reply
	Switch  bool
	Top     uint32   // of a table: the highest entry that counts; the last block may go beyond it
	Port    PortInfo // of the one port whose arbitration tables these are
	HFIPort int      // the port of an HFI that answered; its agent ignores the one in a modifier
}

// Records yields each port or block of every reply with its number.
func (r *Reading) Records() iter.Seq2[int, mad.Record] {
	return func(yield func(int, mad.Record) bool) {
		for _, reply := range r.Replies {
			for number, record := range reply.All {
				if !yield(number, record) {
					return
				}
			}
		}
	}
}

// ByLID returns a whole table of one byte a LID, from 0 to its top.
func (r *Reading) ByLID() (table []byte) {
	for _, reply := range r.Replies {
		table = append(table, reply.Data...)
	}
	return table[:min(len(table), int(r.Top)+1)]
}

// PKeys returns the keys of a partition table.
func (r *Reading) PKeys() (keys []uint16) {
	for _, block := range r.Records() {
		for i := range block.Layout.Fields[0].Count {
			keys = append(keys, PartitionTable(block.Data).PKeys(i))
		}
	}
	return keys[:min(len(keys), int(r.Top)+1)]
}

// PortSet is the ports of a multicast LID or of a port group.
type PortSet struct {
	Number uint32
	Ports  []uint8
}

// PortSets returns the entries of a multicast or port group table that have any ports.
func (r *Reading) PortSets() (sets []PortSet) {
	firstNumber, firstPort := uint32(0), 1
	if r.Layout == &MulticastForwardingTableLayout {
		firstNumber, firstPort = FirstMulticastLID, 0
	}
	ports := map[uint32][]uint8{}
	for _, reply := range r.Replies {
		for block, record := range reply.All {
			masks := slices.Collect(slices.Chunk(record.Data, MaskPorts/8))
			for i, mask := range masks {
				for _, port := range Ports(mask) {
					number := firstNumber + uint32(block*len(masks)+i)
					ports[number] = append(ports[number], uint8(firstPort+reply.Selector*MaskPorts+port))
				}
			}
		}
	}
	for _, number := range slices.Sorted(maps.Keys(ports)) {
		if number <= r.Top {
			sets = append(sets, PortSet{number, ports[number]})
		}
	}
	return sets
}
