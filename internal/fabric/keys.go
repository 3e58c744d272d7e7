package fabric

// Keys is the management keys of one kind.
type Keys struct {
	Default uint64            // for a port that has none in ByGUID
	ByGUID  map[uint64]uint64 // by port GUID
}

// CableEnd is one end of a cable, as a subnet manager remembers it.
type CableEnd struct {
	GUID uint64 // of the port, or of its switch's port 0
	Port uint8
}

// Neighbors gives the far end of each cable.
type Neighbors map[CableEnd]CableEnd
