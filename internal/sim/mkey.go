package sim

import (
	"math"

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
func (s *Sim) checkMKey(p *fabric.Port, m mad.MAD) (allowed, hideKey bool) {
	k := s.mKey
	if settings := s.portInfos[p]; settings != nil {
		k = mKey{settings.MKey(), settings.MKeyProtectBits()}
	}
	if k.key == 0 || k.key == mad.SMP(m).MKey() {
		return true, false
	}
	if m.Method() == mad.MethodGet && k.level < 2 {
		return true, k.level == 1
	}
	if settings := s.ownSettings(p); settings.MKeyViolations() < math.MaxUint16 {
		settings.SetMKeyViolations(settings.MKeyViolations() + 1)
	}
	return false, false
}
