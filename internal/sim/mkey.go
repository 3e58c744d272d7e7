package sim

import (
	"math"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// mKey is the protection that the SM gave every port.
type mKey struct {
	key   uint64
	level uint8
}

func (s *Sim) setMKey(k mKey) {
	s.mKey = k
	for p, settings := range s.portInfos {
		if p.IsEndPort() {
			settings.SetMKey(k.key)
			settings.SetMKeyProtectBits(k.level)
		}
	}
}

// checkMKey decides an SMP's fate at an end port. With a wrong key a Set is always dropped;
// a Get is answered at level 0, answered without the key at level 1, and dropped above.
// A drop starts the lease, if there is one: unless the right key comes in time, the level falls to 0.
func (s *Sim) checkMKey(p *fabric.Port, m mad.MAD) (allowed, hideKey bool) {
	k := s.mKey
	if settings := s.portInfos[p]; settings != nil {
		if end, running := s.leaseEnds[p]; running && !s.now().Before(end) {
			settings.SetMKeyProtectBits(0)
			delete(s.leaseEnds, p)
		}
		k = mKey{settings.MKey(), settings.MKeyProtectBits()}
	}
	if k.key == 0 || k.key == mad.SMP(m).MKey() {
		delete(s.leaseEnds, p)
		return true, false
	}
	if m.Method() == mad.MethodGet && k.level < 2 {
		return true, k.level == 1
	}
	settings := s.ownSettings(p)
	if count := settings.MKeyViolations(); count < math.MaxUint16 {
		settings.SetMKeyViolations(count + 1)
	}
	if _, running := s.leaseEnds[p]; !running && settings.MKeyLeasePeriod() != 0 {
		s.leaseEnds[p] = s.now().Add(time.Duration(settings.MKeyLeasePeriod()) * time.Second)
	}
	return false, false
}
