package builtins

import (
	"fmt"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// resolve turns a script's value into a target. It may ask the fabric, so call it within wait.
func (c *Call) resolve(v starlark.Value) (client.Target, error) {
	switch v := v.(type) {
	case starlark.String:
		return c.Client.Resolve(c.Ctx, string(v))
	case starlark.Int:
		if n, ok := v.Uint64(); ok {
			return c.Client.ResolveNumber(c.Ctx, n)
		}
	case Object[*fabric.Node]:
		return c.Client.Locate(c.Ctx, v.Value, client.NoPort)
	case Object[*fabric.Port]:
		return c.Client.Locate(c.Ctx, v.Value.Node, v.Value.Number)
	case *errorValue:
		return client.Target{}, v.Err
	}
	return client.Target{}, umad.Errorf(umad.KindTarget, "not a target: want a LID, GUID, GID, route, name, node or port")
}

// A targetFunc does a builtin's work on one target. It runs within wait, many at once.
// given is the target as the script wrote it, with any port argument added.
type targetFunc func(t client.Target, given starlark.Value) (starlark.Value, error)

// forTargets runs do on a target, or on all of a list at once. In a list's results,
// errors stand in place. port, if it is not nil or None, picks a port of each target.
func (c *Call) forTargets(targets, port starlark.Value, do targetFunc) (starlark.Value, error) {
	var list []starlark.Value
	switch targets := targets.(type) {
	case starlark.Iterable:
		list = elements(targets)
	default:
		return await(c, func() (starlark.Value, error) { return c.forTarget(targets, port, do) })
	}
	if len(list) == 0 {
		return starlark.NewList(nil), nil
	}
	if _, err := c.Client.Engine(); err != nil {
		return nil, err
	}
	results := make([]starlark.Value, len(list))
	c.wait(func() {
		// Lists come grouped by node, and a node takes few MADs at a time, so stride across them.
		// Doing so block by block keeps neighbours' results close in memory.
		const lanes, maxRows = 64, 64
		rows := min((len(list)+lanes-1)/lanes, maxRows)
		block := rows * lanes
		client.Each(c.Ctx, (len(list)+block-1)/block*block, func(n int) {
			if i := n - n%block + n%lanes*rows + n%block/lanes; i < len(list) {
				var err error
				if results[i], err = c.forTarget(list[i], port, do); err != nil {
					results[i] = &errorValue{err, list[i]}
				}
			}
		})
	})
	return starlark.NewList(results), c.interrupted()
}

func (c *Call) forTarget(given, port starlark.Value, do targetFunc) (starlark.Value, error) {
	t, err := c.resolve(given)
	if err == nil && port != nil && port != starlark.None {
		var number int
		if number, err = starlark.AsInt32(port); err == nil {
			t, err = t.WithPort(number)
		}
		given = portOf(given, number)
	}
	if umad.KindOf(err) == umad.KindDevice {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%s %s: %w", c.Name, targetName(given), err)
	}
	result, err := do(t, given)
	switch umad.KindOf(err) {
	case "":
		if r, ok := result.(*Record); ok {
			r.Target = given
		}
		return result, nil
	case umad.KindDevice:
		return nil, err
	}
	return nil, fmt.Errorf("%s %v: %w", c.Name, t, err)
}

// A reader does a get_ builtin's work on one target.
type reader func(c *Call, t client.Target, given starlark.Value) (starlark.Value, error)

// ofNodes makes a builtin that takes a target or a list of them.
func ofNodes(read reader) func(*Call) (starlark.Value, error) {
	return func(c *Call) (starlark.Value, error) {
		var targets starlark.Value
		if err := c.Unpack("target", &targets); err != nil {
			return nil, err
		}
		return c.readEach(targets, nil, read)
	}
}

// ofPorts is ofNodes with a port argument.
func ofPorts(read reader) func(*Call) (starlark.Value, error) {
	return func(c *Call) (starlark.Value, error) {
		var targets, port starlark.Value
		if err := c.Unpack("target", &targets, "port?", &port); err != nil {
			return nil, err
		}
		return c.readEach(targets, port, read)
	}
}

func (c *Call) readEach(targets, port starlark.Value, read reader) (starlark.Value, error) {
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		return read(c, t, given)
	})
}

// portOf names one port of a target, so that the name is a target too.
func portOf(given starlark.Value, number int) starlark.Value {
	switch v := given.(type) {
	case Object[*fabric.Port]:
		return portOf(nodeClass.New(v.Value.Node), number)
	case Object[*fabric.Node]:
		if p := v.Value.Port(number); p != nil {
			return portClass.New(p)
		}
	}
	return starlark.String(targetName(given) + "/" + strconv.Itoa(number))
}

// targetName names any value. It does not look into one that a script may be changing, so it is safe within wait.
func targetName(v starlark.Value) string {
	if name, ok := plainName(v); ok {
		return name
	}
	return "(" + v.Type() + ")"
}

// plainName names a string, a number, or an object that has a label.
func plainName(v starlark.Value) (name string, ok bool) {
	switch v := v.(type) {
	case starlark.String:
		return string(v), true
	case starlark.Int:
		if n, ok := v.Uint64(); ok && n > mad.PermissiveLID {
			return format.GUID(n), true
		}
		return v.String(), true
	case starlark.NoneType, starlark.Bool, starlark.Float:
		return v.String(), true
	case labelled:
		name = v.label()
	}
	return name, name != ""
}
