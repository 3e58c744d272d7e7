// Package change is the one way in which attributes of nodes are changed: read the old value,
// have the change approved, set, read back, and on failure restore in reverse order.
package change

import (
	"bytes"
	"context"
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
	Port     int    // for an attribute of a port
	Modifier uint32
	Old      mad.Record
	New      mad.Record   // as it goes on the wire
	Fields   []*mad.Field // those that the step is meant to change

	name      string
	isEndPort bool
}

// Plan reads an attribute and works out the Set that edit makes of it. It changes nothing.
func Plan(ctx context.Context, c *client.Client, t client.Target, layout *mad.Layout, modifier uint32, edit func(mad.Record)) (*Step, error) {
	if c.OmniPath() {
		if err := checkOmniPathAttribute(layout); err != nil {
			return nil, err
		}
	}
	if layout.Class != mad.ClassSMP {
		return nil, fmt.Errorf("%s is not a subnet management attribute", layout.Name)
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
	unchanged := s.unchanged()
	s.New = mad.Record{Layout: layout, Data: bytes.Clone(unchanged.Data)}
	edit(s.New)
	for i := range layout.Fields {
		if f := &layout.Fields[i]; !f.Equal(unchanged.Data, s.New.Data) {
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
	s.NodeGUID = info.NodeGUID()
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
	case info.NodeType() != mad.NodeTypeSwitch && s.Port <= 0:
		s.Port = int(info.LocalPortNum())
	case s.Port == client.NoPort:
		return umad.Errorf(umad.KindTarget, "it is a switch; name one of its ports, as in \"%s/1\"", s.Target.Name())
	}
	s.Target.Port, s.Modifier = s.Port, c.PortModifier(layout, s.Port)
	s.isEndPort = s.Port == 0 || info.NodeType() != mad.NodeTypeSwitch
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
		default:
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
	now, err := c.Get(ctx, s.Target, s.New.Layout, s.Modifier)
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
