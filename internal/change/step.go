// Package change is the one way in which attributes of nodes are changed: read the old value,
// have the change approved, set, read back, and on failure restore in reverse order.
package change

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// Step is a planned Set of one attribute.
type Step struct {
	Target   client.Target
	NodeGUID uint64 // of the node that answered for the target
	Entry    int    // the adapter's port through which it did; 0 on a switch
	Port     int    // for an attribute of a port
	Modifier uint32
	Old      mad.Record
	New      mad.Record   // as it goes on the wire
	Fields   []*mad.Field // those that the step is meant to change

	name string
}

// Plan reads an attribute and works out the Set that gives the fields their values in want.
// Without fields, want is the whole attribute. It changes nothing.
func Plan(ctx context.Context, c *client.Client, t client.Target, modifier uint32, want mad.Record, fields []*mad.Field) (*Step, error) {
	layout := want.Layout
	if c.OmniPath() {
		if err := checkOmniPathAttribute(layout); err != nil {
			return nil, err
		}
	}
	if layout.Class != mad.ClassSMP {
		return nil, fmt.Errorf("%s is not a subnet management attribute", layout.Name)
	}
	if layout == &mad.SMInfoLayout {
		return nil, errors.New("a Set of SMInfo is an order to a subnet manager, which cannot be read back or undone; send_mad sends one")
	}
	s := &Step{Target: t, Modifier: modifier, Port: client.NoPort}
	if err := s.identify(ctx, c, layout); err != nil {
		return nil, err
	}
	var err error
	if layout == &mad.PortInfoLayout {
		s.Modifier, err = portInfoModifier(ctx, c, s)
	}
	if err == nil {
		s.Old, err = c.Get(ctx, s.Target, layout, s.Modifier)
	}
	if err != nil {
		return nil, err
	}
	s.New = s.unchanged()
	for i := range layout.Fields {
		f := &layout.Fields[i]
		named, differs := slices.Contains(fields, f), !f.Equal(want.Data, s.New.Data)
		// A named field counts even if it has that value now: an earlier step may give it another.
		if named && !f.HasNoOp || differs && (named || fields == nil) {
			f.Copy(s.New.Data, want.Data)
			s.Fields = append(s.Fields, f)
		}
	}
	switch layout {
	case &mad.PortInfoLayout:
		err = checkPortInfo(s)
	case &opa.PortInfoLayout:
		err = checkOmniPathPortInfo(s)
	}
	return s, err
}

// identify makes sure that the target is the node and the port that the user means.
func (s *Step) identify(ctx context.Context, c *client.Client, layout *mad.Layout) (err error) {
	if layout.Modifier == mad.ModifierPort {
		if s.Modifier != 0 {
			s.Target, err = s.Target.WithPort(int(s.Modifier))
		} else {
			s.Target, err = s.Target.OnePort()
		}
		if err != nil {
			return err
		}
	}
	record, err := c.Get(ctx, s.Target, c.Native(&mad.NodeInfoLayout), 0)
	if err != nil {
		return err
	}
	info := fabric.NodeInfoOf(record)
	s.NodeGUID, s.Entry = info.NodeGUID(), entry(info)
	if known := s.Target.NodeGUID(); known != 0 && known != s.NodeGUID {
		return umad.Errorf(umad.KindTarget, "another node (0x%016x) answers at its address now; discover() again", s.NodeGUID)
	}
	if s.Target.Node != nil {
		s.name = s.Target.Node.Name()
	} else if record, err = c.Get(ctx, s.Target, c.Native(&mad.NodeDescriptionLayout), 0); err != nil {
		return err
	} else {
		s.name = (&fabric.Node{GUID: s.NodeGUID, Description: mad.Text(record.Data)}).Name()
	}
	if layout.Modifier != mad.ModifierPort {
		return nil
	}
	switch s.Port = s.Target.Port; {
	case s.Port > int(info.NumPorts()):
		return umad.Errorf(umad.KindTarget, "the node has no port %d; its last is %d", s.Port, info.NumPorts())
	case s.Entry != 0 && s.Port <= 0:
		s.Port = s.Entry
	case s.Port == client.NoPort:
		return umad.Errorf(umad.KindTarget, "it is a switch; name one of its ports, as in \"%s/1\"", s.Target.Name())
	}
	s.Modifier = c.PortModifier(layout, s.Port)
	return nil
}

func entry(info fabric.NodeInfo) int {
	if info.NodeType() == mad.NodeTypeSwitch {
		return 0
	}
	return int(info.LocalPortNum())
}

// read returns what the attribute holds now. LIDs and routes may have gone to other nodes since
// the step was planned, as in the hours before an undo, so it first makes sure who answers.
func (s *Step) read(ctx context.Context, c *client.Client) (mad.Record, error) {
	if err := s.checkAddress(ctx, c); err != nil {
		moved, lost := c.Reroute(ctx, s.NodeGUID, s.Entry)
		if lost != nil {
			return mad.Record{}, err
		}
		s.Target = moved
		if err := s.checkAddress(ctx, c); err != nil {
			return mad.Record{}, err
		}
	}
	return c.Get(ctx, s.Target, s.New.Layout, s.Modifier)
}

func (s *Step) checkAddress(ctx context.Context, c *client.Client) error {
	record, err := c.Get(ctx, s.Target, c.Native(&mad.NodeInfoLayout), 0)
	if err != nil {
		return err
	}
	if info := fabric.NodeInfoOf(record); info.NodeGUID() != s.NodeGUID || entry(info) != s.Entry {
		c.Outdate()
		return umad.Errorf(umad.KindTarget, "another port, of 0x%016x, answers at its address now", info.NodeGUID())
	}
	return nil
}

// unchanged is the Set that would leave everything as it was. Fields that have a "no change" value
// get it, as echoing a state would be refused or would move the link.
func (s *Step) unchanged() mad.Record {
	r := mad.Record{Layout: s.Old.Layout, Data: bytes.Clone(s.Old.Data)}
	for i := range r.Layout.Fields {
		if f := &r.Layout.Fields[i]; f.HasNoOp && (opa.Owns(r.Layout) || !slices.Contains(echoed, f.Name)) {
			f.SetUint(r.Data, f.NoOp)
		}
	}
	return r
}

// Inverse returns the step that undoes this one. It has no fields if nothing can or need be undone.
func (s *Step) Inverse() *Step {
	undo := *s
	undo.New, undo.Fields = s.unchanged(), nil
	for _, f := range s.Fields {
		switch {
		case isAction(s.Old.Layout, f):
			if state, ok := undoState(s, f); ok {
				f.SetUint(undo.New.Data, state)
				undo.Fields = append(undo.Fields, f)
			}
		case f.HasNoOp:
			f.SetUint(undo.New.Data, undoSetting(s, f))
			fallthrough
		case !f.Equal(s.Old.Data, s.New.Data):
			undo.Fields = append(undo.Fields, f)
		}
	}
	return &undo
}

// differs returns a field of the step that a value read back shows not to have taken effect.
func (s *Step) differs(now mad.Record) *mad.Field {
	for _, f := range s.Fields {
		holds := f.Equal(s.New.Data, now.Data)
		switch now.Layout {
		case &mad.PortInfoLayout:
			holds = portInfoHolds(f, s.New.Data, now.Data)
		case &mad.SwitchInfoLayout:
			holds = holds || isAction(now.Layout, f)
		case &opa.PortInfoLayout:
			holds = omniPathPortInfoHolds(f, s.New, now)
		}
		if !holds {
			return f
		}
	}
	return nil
}

// refresh makes the Set anew from what the node holds now, so that it takes back nothing that
// an earlier step or the SM has changed since it was planned.
func (s *Step) refresh(ctx context.Context, c *client.Client) error {
	now, err := s.read(ctx, c)
	if err != nil {
		return err
	}
	wanted := s.New
	s.Old = now
	s.New = s.unchanged()
	for _, f := range s.Fields {
		f.Copy(s.New.Data, wanted.Data)
	}
	return nil
}

// Owner names the node or port that the step changes.
func (s *Step) Owner() string {
	if s.Port == client.NoPort {
		return s.name
	}
	return fmt.Sprintf("%s/%d", s.name, s.Port)
}

func (s *Step) String() string { return s.New.Layout.Name + " of " + s.Owner() }
