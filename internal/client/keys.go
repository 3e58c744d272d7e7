package client

import (
	"context"
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Keys is what the client proves itself with. A key that is not given is zero; none is ever guessed.
type Keys struct {
	M, VS, CC fabric.Keys
	SA        uint64
	Neighbors fabric.Neighbors // tells whose key a directed route needs before the node has answered
}

// addKey puts in a MAD the key that its class and its target call for.
func (c *Client) addKey(ctx context.Context, t Target, m mad.MAD) error {
	var keys fabric.Keys
	switch m.Class() {
	case mad.ClassSMP, mad.ClassDirectedSMP:
		keys = c.config.Keys.M
	case mad.ClassMellanox, mad.ClassMellanoxIS3:
		keys = c.config.Keys.VS
	case mad.ClassCC:
		keys = c.config.Keys.CC
	default:
		return nil
	}
	key := keys.Default
	if len(keys.ByGUID) > 0 {
		// Going on without the key would not do: a Get could then read an M_Key of 0 for a Set to write back.
		guid, err := c.portGUID(ctx, t)
		if err != nil {
			return fmt.Errorf("finding the port's GUID, to choose its key: %w", err)
		}
		if own, ok := keys.ByGUID[guid]; ok {
			key = own
		}
	}
	mad.SMP(m).SetMKey(key) // all three classes keep theirs right after the common header
	return nil
}

// portGUID is zero for a route that the neighbors do not cover.
func (c *Client) portGUID(ctx context.Context, t Target) (uint64, error) {
	if port := t.EndPort(); port != nil && port.GUID != 0 {
		return port.GUID, nil
	}
	local, err := c.Port()
	switch {
	case err != nil:
		return 0, err
	case t.Route != "":
		guid := local.GID.GUID()
		if t.Via != 0 {
			if guid, err = c.portGUID(ctx, LIDTarget(t.Via)); err != nil {
				return 0, err
			}
		}
		for _, port := range []byte(t.Route[1:]) {
			guid = c.config.Keys.Neighbors[fabric.CableEnd{GUID: guid, Port: port}].GUID
		}
		return guid, nil
	}
	return c.lidOwners.get(ctx, t.LID, func() (uint64, error) {
		layout := c.Native(&mad.NodeRecordLayout)
		query := Query{Method: mad.MethodGet, Record: layout.New(), Mask: layout.Field("lid").Mask}
		layout.Field("lid").SetUint(query.Record.Data, uint64(t.LID))
		table, err := c.Query(ctx, query)
		if err != nil || table.Len() == 0 {
			return 0, err
		}
		return layout.Field("port_guid").Uint(table.At(0).Data), nil
	})
}

// hintAtKey adds to a timeout that a missing or wrong key would explain it: such a MAD is dropped without a word.
func (c *Client) hintAtKey(request mad.MAD, err error) error {
	if umad.KindOf(err) != umad.KindTimeout {
		return err
	}
	switch class := request.Class(); {
	case class == mad.ClassSA && mad.SAHeader(request).SMKey() != 0:
		return fmt.Errorf("%w; the SA key may be wrong", err)
	case !class.IsSMP():
		return err
	case mad.SMP(request).MKey() != 0:
		return fmt.Errorf("%w; the M_Key may be wrong", err)
	case len(c.config.Keys.M.ByGUID) > 0:
		return fmt.Errorf("%w; no M_Key was found for it (a directed route needs OpenSM's neighbors file beside the key file)", err)
	}
	return fmt.Errorf("%w; if the fabric uses M_Keys, pass --mkey-file", err)
}
