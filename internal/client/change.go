package client

import (
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Change describes a change to whoever must approve it.
type Change struct {
	What     string     // such as "Set PortInfo of leaf01/7"
	Old, New mad.Record // Old has no layout if nothing was there before
}

// Writable reports whether changes can be sent.
func (c *Client) Writable() bool { return c.config.Engine.Write }

// DryRun reports whether changes are only previewed.
func (c *Client) DryRun() bool { return c.config.DryRun }

// Approve comes before every change, and reports whether to send it: not in a dry run.
// It is for the user's sake; what enforces read-only use is the engine's gate.
func (c *Client) Approve(change Change) (send bool, err error) {
	c.asking.Lock()
	defer c.asking.Unlock()
	switch {
	case c.config.DryRun:
		if c.config.Preview != nil {
			c.config.Preview(change)
		}
		return false, nil
	case !c.Writable():
		return false, umad.ErrReadOnly
	case c.config.Confirm != nil && !c.config.Confirm(change):
		return false, umad.Errorf(umad.KindDenied, "the change was declined")
	}
	return true, nil
}
