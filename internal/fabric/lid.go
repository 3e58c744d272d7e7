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
