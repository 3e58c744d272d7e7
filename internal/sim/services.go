package sim

import (
	"math"
	"slices"
	"time"

	"github.com/ibsh/ibsh/mad"
)

const (
	foreverLease = math.MaxUint32
	maxServices  = 1 << 16
)

type service struct {
	record     mad.ServiceRecord
	registered time.Time
}

// liveServices drops the services whose lease has run out, and returns the others.
func (s *Sim) liveServices() []*service {
	now := s.now()
	s.sa.services = slices.DeleteFunc(s.sa.services, func(v *service) bool {
		lease := v.record.ServiceLease()
		return lease != foreverLease && now.Sub(v.registered) >= time.Duration(lease)*time.Second
	})
	return s.sa.services
}

func (s *Sim) listServices(q *saQuery) mad.Status {
	for _, v := range s.liveServices() {
		q.offer(v.record)
	}
	return 0
}

// findService returns the index of the service that a Set or Delete names by ID, GID and P_Key, or -1.
func (s *Sim) findService(q *saQuery) (int, mad.Status) {
	given := mad.ServiceRecord(q.given)
	gid := given.ServiceGID()
	// Like OpenSM, this goes by the GUID alone: osmtest sends the prefix with its bytes swapped.
	if q.has("service_p_key") && (!inPartition(given.ServicePKey()) || q.has("service_gid") && !isMulticast(gid) && s.sm.byGUID[gid.GUID()] == nil) {
		return -1, mad.StatusSAInvalid
	}
	return slices.IndexFunc(s.liveServices(), func(v *service) bool {
		return v.record.ServiceID() == given.ServiceID() && v.record.ServiceGID() == gid && v.record.ServicePKey() == given.ServicePKey()
	}), 0
}

func (s *Sim) register(q *saQuery) mad.Status {
	i, status := s.findService(q)
	if status != 0 || !q.has("service_id", "service_gid") {
		return mad.StatusSAInvalid
	}
	given := mad.ServiceRecord(q.given)
	if !q.has("service_lease") {
		given.SetServiceLease(foreverLease)
	}
	switch v := (&service{slices.Clone(given), s.now()}); {
	case i >= 0:
		s.sa.services[i] = v
	case len(s.sa.services) < maxServices:
		s.sa.services = append(s.sa.services, v)
	default:
		return mad.StatusSANoResources
	}
	if !q.has("service_p_key") {
		given.SetServicePKey(mad.FullPKey) // in the reply only, as OpenSM has it
	}
	q.add(given)
	return 0
}

func (s *Sim) unregister(q *saQuery) mad.Status {
	i, status := s.findService(q)
	if i >= 0 {
		q.add(s.sa.services[i].record)
		s.sa.services = slices.Delete(s.sa.services, i, i+1)
	}
	return status
}
