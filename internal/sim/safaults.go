package sim

import (
	"slices"

	"github.com/ibsh/ibsh/mad"
)

// saFaults are the ways in which the SA can be made wrong. For each, a check of osmtest fails.
var saFaults = []saFault{
	{"node-missing", "the NodeRecord table lacks its last record", editTable(&mad.NodeRecordLayout, dropLast)},
	{"node-repeated", "the NodeRecord table has its last record twice", editTable(&mad.NodeRecordLayout, repeatLast)},
	{"node-ports", "a NodeRecord has the wrong number of ports", flipField(mad.MethodGetTable, &mad.NodeRecordLayout, "num_ports")},
	{"node-vendor", "a NodeRecord has the wrong vendor", flipField(mad.MethodGetTable, &mad.NodeRecordLayout, "vendor_id")},
	{"node-description", "a NodeRecord has the wrong description", flipField(mad.MethodGetTable, &mad.NodeRecordLayout, "description")},
	{"node-any-lid", "NodeRecord queries ignore the LID", ignoreFields(&mad.NodeRecordLayout, "lid")},
	{"node-any-type", "NodeRecord queries ignore the node type", ignoreFields(&mad.NodeRecordLayout, "node_type")},
	{"port-missing", "the PortInfoRecord table lacks its last record", editTable(&mad.PortInfoRecordLayout, dropLast)},
	{"port-stall", "a PortInfoRecord has the wrong VL stall count", flipField(mad.MethodGetTable, &mad.PortInfoRecordLayout, "vl_stall_count")},
	{"port-get", "a Get of a PortInfoRecord differs from the table", flipField(mad.MethodGet, &mad.PortInfoRecordLayout, "vl_high_limit")},
	{"port-any-state", "PortInfoRecord queries ignore the state", ignoreFields(&mad.PortInfoRecordLayout, "port_state")},
	{"link-missing", "the LinkRecord table lacks its last record", editTable(&mad.LinkRecordLayout, dropLast)},
	{"link-port", "a LinkRecord leads to the wrong port", flipField(mad.MethodGetTable, &mad.LinkRecordLayout, "to_port")},
	{"link-any-end", "LinkRecord queries ignore the far LID", ignoreFields(&mad.LinkRecordLayout, "to_lid")},

	{"path-missing", "PathRecord tables lack their first record", editTable(&mad.PathRecordLayout, dropFirst)},
	{"path-last-missing", "PathRecord tables lack their last record, which leads to a switch", editTable(&mad.PathRecordLayout, dropLast)},
	{"path-repeated", "PathRecord tables have their last record twice", editTable(&mad.PathRecordLayout, repeatLast)},
	{"path-prefix", "a PathRecord has the wrong subnet prefix", flipField(mad.MethodGetTable, &mad.PathRecordLayout, "dgid")},
	{"path-sl", "a Get of a PathRecord has another SL than the table", flipField(mad.MethodGet, &mad.PathRecordLayout, "sl")},
	{"path-rate", "PathRecords promise 1200 Gb/s", setInReplies(&mad.PathRecordLayout, "rate", uint64(mad.Rate1200))},
	{"path-any-dgid", "PathRecord queries ignore the destination GID", ignoreFields(&mad.PathRecordLayout, "dgid")},
	{"path-any-mtu", "PathRecord queries ignore the MTU", ignoreFields(&mad.PathRecordLayout, "mtu", "mtu_selector")},
	{"path-any-number", "PathRecord queries ignore numb_path, which shows with an LMC above 0", ignoreFields(&mad.PathRecordLayout, "numb_path")},
	{"multipath-status", "a multicast GID in a MultiPathRecord gets the wrong status", swapStatus(mad.StatusSABadGID, mad.StatusSAInvalid)},

	{"switch-top", "a SwitchInfoRecord has the wrong top LID", flipField(mad.MethodGetTable, &mad.SwitchInfoRecordLayout, "linear_fdb_top")},
	{"lft-port", "LFTRecords have a wrong port", flipField(mad.MethodGetTable, &mad.LFTRecordLayout, "ports")},
	{"mft-missing", "there are no MFTRecords", editTable(&mad.MFTRecordLayout, dropAll)},
	{"guid-wrong", "GUIDInfoRecords have a wrong GUID", flipField(mad.MethodGetTable, &mad.GUIDInfoRecordLayout, "guids")},
	{"pkey-missing", "there are no PKeyTableRecords", editTable(&mad.PKeyTableRecordLayout, dropAll)},
	{"sm-standby", "no SMInfoRecord is a master's", setInReplies(&mad.SMInfoRecordLayout, "sm_state", uint64(mad.SMStateStandby))},
	{"sm-any-priority", "SMInfoRecord queries ignore the priority", ignoreFields(&mad.SMInfoRecordLayout, "priority")},
	{"vlarb-missing", "there are no VLArbitrationTableRecords", editTable(&mad.VLArbitrationTableRecordLayout, dropAll)},
	{"sl2vl-wrong", "every SL maps to VL 14", setInReplies(&mad.SLToVLTableRecordLayout, "vls", 14)},

	{"no-records-status", "a Get of nothing is called invalid", swapStatus(mad.StatusSANoRecords, mad.StatusSAInvalid)},
	{"too-many-accepted", "a Get of several records succeeds", swapStatus(mad.StatusSATooManyRecords, 0)},
	{"trust-everyone", "every requester is trusted, whatever its key", editRequests(func(m mad.MAD) { mad.SAHeader(m).SetSMKey(saKey) })},

	{"service-endless", "a service's lease never ends", endlessLeases},
	{"service-stays", "a deleted service stays", pretend(mad.MethodDelete, &mad.ServiceRecordLayout, func([]byte) bool { return true })},
	{"service-any-name", "ServiceRecord queries ignore the name", ignoreFields(&mad.ServiceRecordLayout, "service_name")},
	{"service-any-key", "ServiceRecord queries ignore the key", ignoreFields(&mad.ServiceRecordLayout, "service_key")},
	{"service-data", "a service is listed with other data than it was given", flipField(mad.MethodGetTable, &mad.ServiceRecordLayout, "service_data32")},

	{"group-repeated", "the list of groups has its last one twice", editTable(&mad.MCMemberRecordLayout, repeatLast)},
	{"group-by-anyone", "a non-member can create a group", editJoins(func(_ mad.SAHeader, r mad.MCMemberRecord) {
		r.SetJoinState(r.JoinState() | mad.JoinStateFullMember)
	})},
	{"group-without-sl", "a group can be created without an SL", editJoins(func(h mad.SAHeader, _ mad.MCMemberRecord) {
		h.SetComponentMask(h.ComponentMask() | maskOf(&mad.MCMemberRecordLayout, "sl"))
	})},
	{"group-any-mgid", "an invalid MGID is replaced instead of refused", editJoins(func(_ mad.SAHeader, r mad.MCMemberRecord) {
		if !isMulticast(r.MGID()) {
			r.SetMGID(mad.GID{})
		}
	})},
	{"group-any-mtu", "joins ignore the MTU", ignoreFields(&mad.MCMemberRecordLayout, "mtu", "mtu_selector")},
	{"group-stays", "a group outlives its last member", pretend(mad.MethodDelete, &mad.MCMemberRecordLayout, func([]byte) bool { return true })},
	{"group-state", "a join is answered with the wrong join state", flipField(mad.MethodSet, &mad.MCMemberRecordLayout, "join_state")},

	{"subscription-stays", "a subscription that was ended stays", pretend(mad.MethodSet, &mad.InformInfoLayout, func(r []byte) bool {
		return mad.InformInfo(r).Subscribe() == 0
	})},
	{"no-reports", "no event is reported", func(s *Sim, request mad.MAD, sound soundSA) mad.MAD {
		s.sa.muted = true
		return sound(request)
	}},
}

type (
	soundSA  = func(mad.MAD) mad.MAD
	faultySA = func(s *Sim, request mad.MAD, sound soundSA) mad.MAD
)

// editRecords changes the records of the successful replies about one kind.
func editRecords(layout *mad.Layout, edit func(method mad.Method, records [][]byte) [][]byte) faultySA {
	return func(_ *Sim, request mad.MAD, sound soundSA) mad.MAD {
		reply := sound(request)
		if reply == nil || reply.Status() != 0 || reply.AttributeID() != layout.ID {
			return reply
		}
		table, err := mad.DecodeTable(layout, reply)
		if err != nil || table.Len() == 0 {
			return reply
		}
		q := newSAQuery(layout, request)
		q.trusted = true // keys that must be hidden are gone already
		for _, record := range edit(request.Method(), slices.Collect(table.All)) {
			q.add(record)
		}
		return q.finish(0)
	}
}

func editTable(layout *mad.Layout, edit func(records [][]byte) [][]byte) faultySA {
	return editRecords(layout, func(method mad.Method, records [][]byte) [][]byte {
		if method == mad.MethodGetTable {
			return edit(records)
		}
		return records
	})
}

func dropAll([][]byte) [][]byte            { return nil }
func dropFirst(records [][]byte) [][]byte  { return records[1:] }
func dropLast(records [][]byte) [][]byte   { return records[:len(records)-1] }
func repeatLast(records [][]byte) [][]byte { return append(records, records[len(records)-1]) }

// flipField changes one bit of a field, in the first record of each reply to a method.
func flipField(method mad.Method, layout *mad.Layout, name string) faultySA {
	return editRecords(layout, func(asked mad.Method, records [][]byte) [][]byte {
		if f := layout.Field(name); asked == method {
			bit := f.Offset + min(f.Width, 8) - 1
			mad.SetBits(records[0], bit, 1, ^mad.Bits(records[0], bit, 1))
		}
		return records
	})
}

// setInReplies gives a field, or each of its elements, one value in all records.
func setInReplies(layout *mad.Layout, name string, value uint64) faultySA {
	return editRecords(layout, func(_ mad.Method, records [][]byte) [][]byte {
		f := layout.Field(name)
		for _, record := range records {
			for i := range max(f.Count, 1) {
				element := f.Element(i)
				element.SetUint(record, value)
			}
		}
		return records
	})
}

func editRequests(edit func(request mad.MAD)) faultySA {
	return func(_ *Sim, request mad.MAD, sound soundSA) mad.MAD {
		edit(request)
		return sound(request)
	}
}

func editJoins(edit func(mad.SAHeader, mad.MCMemberRecord)) faultySA {
	return editRequests(func(m mad.MAD) {
		if m.Method() == mad.MethodSet && m.AttributeID() == mad.AttrMCMemberRecord {
			edit(mad.SAHeader(m), m.Data())
		}
	})
}

func ignoreFields(layout *mad.Layout, names ...string) faultySA {
	return editRequests(func(m mad.MAD) {
		if header := mad.SAHeader(m); m.AttributeID() == layout.ID {
			header.SetComponentMask(header.ComponentMask() &^ maskOf(layout, names...))
		}
	})
}

func maskOf(layout *mad.Layout, names ...string) (mask uint64) {
	for _, name := range names {
		mask |= layout.Field(name).Mask
	}
	return mask
}

func swapStatus(right, wrong mad.Status) faultySA {
	return func(_ *Sim, request mad.MAD, sound soundSA) mad.MAD {
		reply := sound(request)
		if reply != nil && reply.Status() == right {
			reply.SetStatusWord(uint16(wrong))
		}
		return reply
	}
}

// pretend acknowledges a change without making it.
func pretend(method mad.Method, layout *mad.Layout, applies func(record []byte) bool) faultySA {
	return func(_ *Sim, request mad.MAD, sound soundSA) mad.MAD {
		if request.Method() != method || request.AttributeID() != layout.ID || !applies(request.Data()) {
			return sound(request)
		}
		q := newSAQuery(layout, request)
		q.add(q.given)
		return q.finish(0)
	}
}

func endlessLeases(s *Sim, request mad.MAD, sound soundSA) mad.MAD {
	for _, v := range s.sa.services {
		v.registered = s.now()
	}
	return sound(request)
}
