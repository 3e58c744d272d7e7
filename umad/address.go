package umad

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/mad"
)

const (
	// saGUID is the SA's well-known GUID, for ports that send nothing without a GRH.
	saGUID = 0x0200000000000002

	// On Omni-Path a LID beyond the 16-bit unicast range travels in a GID, under this OUI.
	extendedLIDOUI   = 0x00066a
	opaPermissiveLID = 0xffffffff
)

// isLocal reports whether a packet stays within the port.
func (p *Port) isLocal(packet Packet) bool {
	if packet.MAD.Class() == mad.ClassDirectedSMP && mad.DirectedSMP(packet.MAD).HopCount() != 0 {
		return false
	}
	return isPermissive(packet.LID) || packet.LID == 0 || packet.LID == p.LID
}

func isPermissive(lid uint32) bool { return lid == mad.PermissiveLID || lid == opaPermissiveLID }

// PKeyIndex finds the slot of the local P_Key table to send a packet with.
func (p *Port) PKeyIndex(packet Packet) (int, error) {
	if packet.MAD.Class().IsSMP() && !p.OmniPath && packet.PKey == 0 {
		return 0, nil // InfiniBand does not check an SMP's P_Key
	}
	key := cmp.Or(packet.PKey, mad.FullPKey)
	if slot := slices.Index(p.PKeys, key); slot >= 0 {
		return slot, nil
	}
	if p.OmniPath && packet.PKey == 0 && packet.MAD.Class() != mad.ClassSA && !p.isLocal(packet) {
		return 0, fmt.Errorf("%s lacks the management P_Key 0xffff, so it can query only itself and the SA; use a management node", p.Name())
	}
	// The other membership of the same partition is the next best.
	const fullMember = 0x8000
	if slot := slices.Index(p.PKeys, key^fullMember); slot >= 0 {
		return slot, nil
	}
	if packet.PKey != 0 {
		return 0, fmt.Errorf("%s is not in the partition with P_Key 0x%04x", p.Name(), key)
	}
	return 0, nil
}

// DestinationGID returns the GID for a packet's GRH, or zero if it needs none.
func (p *Port) DestinationGID(to Address) (mad.GID, error) {
	switch {
	case isPermissive(to.LID):
		return mad.GID{}, nil
	case p.OmniPath && to.GID.IsZero() && max(to.LID, p.LID) >= mad.FirstMulticastLID:
		return mad.NewGID(p.GID.Prefix(), extendedLIDOUI<<40|uint64(to.LID)), nil
	case !p.OmniPath && to.LID > mad.PermissiveLID:
		return mad.GID{}, errors.New("the LID does not fit InfiniBand's 16 bits")
	}
	return to.GID, nil
}

// source turns a received packet's GID back into the extended LID that it stands for, if any.
func (p *Port) source(from Address) Address {
	if guid := from.GID.GUID(); p.OmniPath && guid>>40 == extendedLIDOUI && uint8(guid>>32) == 0 {
		from.LID, from.GID = uint32(guid), mad.GID{}
	}
	return from
}
