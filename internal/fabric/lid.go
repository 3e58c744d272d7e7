package fabric

// Answers reports whether lid is one of the port's own.
func (p *Port) Answers(lid uint32) bool { return p.HasLID() && lid >= p.LID && lid < p.LID+1<<p.LMC }

// PortWithLID returns the end port that has a LID, or nil.
func (f *Fabric) PortWithLID(lid uint32) *Port {
	for p := range f.Ports {
		if p.Answers(lid) {
			return p
		}
	}
	return nil
}

// SharedLIDs returns the LIDs that several ports have.
func (f *Fabric) SharedLIDs() map[uint32]bool {
	taken, shared := make(map[uint32]bool, len(f.Nodes)), map[uint32]bool{}
	for p := range f.Ports {
		for lid := p.LID; p.IsEndPort() && p.Answers(lid); lid++ {
			if taken[lid] {
				shared[lid] = true
			}
			taken[lid] = true
		}
	}
	return shared
}
