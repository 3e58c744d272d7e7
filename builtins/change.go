package builtins

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/change"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

var changeBuiltins = []Builtin{
	{
		Name: "set_portinfo", Params: "target, port = None, force = False, **fields", Fn: setPortInfo,
		Doc: `Changes fields of a port's PortInfo and leaves the others alone. Of a list of ports, all change or none.
Unless force is set, it refuses to take down the link that our own MADs use, a subnet manager's
link, or a switch's last uplink. New widths and speeds take effect when the link next trains.`,
		Example: `set_portinfo("leaf02/3", phys_state = "Disabled")`,
	},
	{
		Name: "change", Params: "target, kind, modifier = 0, **fields", Fn: planChange,
		Doc: `Reads a subnet management attribute and returns the change that sets those fields. Nothing is set yet.
kind is the attribute's name, or a whole record to write. The change has .target, .old and .new.`,
		Example: `change("leaf02/3", "PortInfo", link_width_enabled = "1x").old.text("link_width_enabled")`,
	},
	{
		Name: "apply", Params: "changes, force = False, until_exit = False, undo = None", Fn: applyChanges,
		Doc: `Makes all the changes, in order, or none. It needs --write; under --dry-run it only shows them.
Each is read back. After a failure or Ctrl-C those made so far are undone, last first; if that fails
too, the error gives the state that is left and the command that repairs it. The command that undoes
the changes goes to stderr and is returned (None if there is none); undo replaces it with your own
arguments to ibsh. With until_exit, the changes are undone when the script ends, however it ends.`,
		Example: `apply([change("leaf02/3", "PortInfo", link_width_enabled = "1x")], until_exit = True)`,
	},
	{
		Name: "find_peer", Params: "target, port = None", Fn: findPeer,
		Doc:     `Returns the port at the other end of a port's cable, or None. It walks the fabric to find it.`,
		Example: `find_peer("leaf01/35")`,
	},
}

type plannedChange struct {
	*change.Step
	session *Session
}

var changeClass = Class[plannedChange]{
	Name: "change", Help: "A planned Set of one attribute, for apply().",
	Attrs: []Attr[plannedChange]{
		{"target", "What it changes", func(p plannedChange) starlark.Value { return starlark.String(p.Owner()) }},
		{"address", "Its target as GUID or GUID/PORT, which is safe in a command line", func(p plannedChange) starlark.Value { return starlark.String(addressOf(p.Step)) }},
		{"old", "The attribute as it was read", func(p plannedChange) starlark.Value { return p.session.newRecord(p.Old) }},
		{"new", "The attribute as it will be sent", func(p plannedChange) starlark.Value { return p.session.newRecord(p.New) }},
	},
	Render: func(p plannedChange, style Style) (string, bool) {
		return p.session.DescribeChange(client.Change{What: "Set " + p.String(), Old: p.Old, New: p.New}), style != StyleJSON
	},
}

func findPeer(c *Call) (starlark.Value, error) {
	var target, port starlark.Value
	if err := c.Unpack("target", &target, "port?", &port); err != nil {
		return nil, err
	}
	return await(c, func() (starlark.Value, error) {
		return c.forTarget(target, port, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
			record, err := c.Client.Get(c.Ctx, t, c.Client.Native(&mad.NodeInfoLayout), 0)
			if err != nil {
				return nil, err
			}
			f, err := c.Client.Rediscover(c.Ctx)
			if err != nil {
				return nil, err
			}
			info, number := fabric.NodeInfoOf(record), t.Port
			if number == client.NoPort && info.NodeType() != mad.NodeTypeSwitch {
				number = int(info.LocalPortNum())
			}
			if n := f.Node(info.NodeGUID()); n != nil && n.Port(number) != nil {
				return portValue(n.Port(number).Peer), nil
			}
			return nil, errors.New("discovery found no such port")
		})
	})
}

// plan reads the old value. The fields are converted first, so that a bad one costs no MAD.
func (c *Call) plan(target, port starlark.Value, value mad.Record, modifier uint32, keywords []starlark.Tuple) (starlark.Value, error) {
	whole := value.Data != nil
	if !whole {
		value.Layout = c.Client.Native(value.Layout)
	}
	edited := value.Layout.New()
	copy(edited.Data, value.Data)
	fields, err := setFields(edited, keywords)
	if err != nil {
		return nil, err
	}
	if whole {
		fields = nil
	} else if len(fields) == 0 {
		return nil, errors.New("no field to change was given")
	}
	return await(c, func() (starlark.Value, error) {
		return c.forTarget(target, port, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
			step, err := change.Plan(c.Ctx, c.Client, t, modifier, edited, fields)
			return changeClass.New(plannedChange{step, c.Session}), err
		})
	})
}

func planChange(c *Call) (starlark.Value, error) {
	var target, kind starlark.Value
	var modifier uint32
	keywords, err := c.unpackKnown("target", &target, "kind", &kind, "modifier?", &modifier)
	if err != nil {
		return nil, err
	}
	var value mad.Record
	if r, ok := kind.(*Record); ok {
		value = r.Record
	} else if value.Layout, err = findLayout(targetName(kind)); err != nil {
		return nil, err
	}
	return c.plan(target, nil, value, modifier, keywords)
}

func setPortInfo(c *Call) (starlark.Value, error) {
	var target, port starlark.Value
	var force bool
	keywords, err := c.unpackKnown("target", &target, "port?", &port, "force?", &force)
	if err != nil {
		return nil, err
	}
	targets := oneOrMany(target)
	steps := make([]*change.Step, len(targets))
	for i, target := range targets {
		planned, err := c.plan(target, port, mad.Record{Layout: &mad.PortInfoLayout}, 0, keywords)
		if err != nil {
			return nil, err
		}
		steps[i] = planned.(Object[plannedChange]).Value.Step
	}
	_, err = c.apply(steps, force, false, "")
	return starlark.None, err
}

func applyChanges(c *Call) (starlark.Value, error) {
	var changes starlark.Iterable
	var force, untilExit bool
	var undo string
	if err := c.Unpack("changes", &changes, "force?", &force, "until_exit?", &untilExit, "undo??", &undo); err != nil {
		return nil, err
	}
	var steps []*change.Step
	for v := range starlark.Elements(changes) {
		planned, ok := v.(Object[plannedChange])
		if !ok {
			return nil, fmt.Errorf("got %s, want what change() returns", v.Type())
		}
		step := *planned.Value.Step
		steps = append(steps, &step)
	}
	return c.apply(steps, force, untilExit, undo)
}

func (c *Call) apply(steps []*change.Step, force, untilExit bool, undoArguments string) (starlark.Value, error) {
	applied, err := await(c, func() (bool, error) { return change.Apply(c.Ctx, c.Client, steps, force) })
	if stranded, ok := errors.AsType[*change.Stranded](err); ok {
		return nil, c.strandedError(stranded)
	}
	undo := change.Undo(steps)
	if err != nil || !applied || len(undo) == 0 {
		return starlark.None, err
	}
	if untilExit {
		c.deferred = append(c.deferred, func(*starlark.Thread) error {
			if stranded := change.Restore(context.WithoutCancel(c.Ctx), c.Client, steps); stranded != nil {
				return c.strandedError(stranded)
			}
			return nil
		})
	}
	command := c.command(cmp.Or(undoArguments, scriptFor(undo, force)))
	fmt.Fprintln(c.Stderr, "To undo:", format.Escape(command))
	return starlark.String(command), nil
}
