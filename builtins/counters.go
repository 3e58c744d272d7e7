package builtins

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/umad"
)

var counterBuiltins = []Builtin{
	{
		Name: "get_counters", Params: "target, port = None, errors_only = False", Fn: getCounters,
		Doc: `Reads a port's counters, each from the widest field that the node has. It never clears them.
Each counter is an attribute, such as .symbol_errors, .link_downed, .xmit_wait or .xmit_bytes, and is
None if the node lacks it. .saturated names those that are stuck at their maximum, and .unsupported
those that the node lacks. .errors is a dict of the error counters above zero, and .values of all that
were read; .error_names lists those that count as errors.
A port that does not answer is an error. A switch without a port gives the sum of its ports.
errors_only leaves out traffic and xmit_wait, and takes far fewer MADs.`,
		Example: `[c.target for c in ok(get_counters(discover().ports)) if c.errors]`,
	},
	{
		Name: "reset_counters", Params: "target, names = None, port = None", Fn: resetCounters,
		Doc: `Clears counters, and returns what they held as get_counters would. It needs --write.
names is a counter's name or a list of them, where "errors" stands for all error counters; without it,
all are cleared. A switch without a port means each of its ports. Under --dry-run nothing is cleared.`,
		Example: `reset_counters("leaf01/1", ["symbol_errors", "link_downed"])`,
	},
}

func getCounters(c *Call) (starlark.Value, error) {
	var targets, port starlark.Value
	var errorsOnly bool
	if err := c.Unpack("target", &targets, "port?", &port, "errors_only?", &errorsOnly); err != nil {
		return nil, err
	}
	sweep := c.Client.NewErrorSweep()
	_, many := targets.(starlark.Iterable)
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		kinds, err := c.Client.CounterKinds()
		if err != nil {
			return nil, err
		}
		wanted := client.AllCounters
		if errorsOnly {
			wanted = client.ErrorCounters(kinds)
		}
		var read *client.Counters
		if errorsOnly && many {
			read, err = sweep.Counters(c.Ctx, t)
		} else {
			read, err = c.Client.Counters(c.Ctx, t, wanted)
		}
		if err != nil {
			return nil, err
		}
		return &counters{*read, c.Session, given, wanted}, nil
	})
}

func resetCounters(c *Call) (starlark.Value, error) {
	var targets, names, port starlark.Value
	if err := c.Unpack("target", &targets, "names??", &names, "port?", &port); err != nil {
		return nil, err
	}
	kinds, err := await(c, c.Client.CounterKinds)
	if err != nil {
		return nil, err
	}
	wanted, err := pickCounters(kinds, names)
	if err != nil {
		return nil, err
	}
	if err := c.refuseReadOnly(); err != nil {
		return nil, err
	}
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		before, err := c.Client.ResetCounters(c.Ctx, t, wanted)
		if err != nil {
			return nil, err
		}
		return &counters{*before, c.Session, given, wanted}, nil
	})
}

// refuseReadOnly comes before a change to a list of targets, where refusals would stand in place
// and could be overlooked.
func (c *Call) refuseReadOnly() error {
	if c.Client.Writable() || c.Client.DryRun() {
		return nil
	}
	return umad.ErrReadOnly
}

func pickCounters(kinds []client.Counter, names starlark.Value) (client.CounterSet, error) {
	if names == nil {
		return client.AllCounters, nil
	}
	var set client.CounterSet
	for _, v := range oneOrMany(names) {
		name, _ := starlark.AsString(v)
		switch i := client.FindCounter(kinds, name); {
		case i >= 0:
			set |= 1 << i
		case name == "errors":
			set |= client.ErrorCounters(kinds)
		default:
			return 0, fmt.Errorf("no counter is named %s%s", v, Suggest(name, counterNames(kinds, client.AllCounters)))
		}
	}
	if set == 0 {
		return 0, errors.New("names is empty; leave it out to clear every counter")
	}
	return set, nil
}

func counterNames(kinds []client.Counter, set client.CounterSet) (names []string) {
	for i, kind := range kinds {
		if set.Has(i) {
			names = append(names, kind.Name)
		}
	}
	return names
}

// counters is one reading of a port's counters.
type counters struct {
	client.Counters
	session *Session
	target  starlark.Value
	wanted  client.CounterSet
}

func (r *counters) Type() string          { return "counters" }
func (r *counters) Freeze()               {}
func (r *counters) Truth() starlark.Bool  { return true }
func (r *counters) Hash() (uint32, error) { return 0, errors.New("unhashable: counters") }

func (r *counters) String() string {
	return fmt.Sprintf("counters(%s, %s)", targetName(r.target), r.dict(r.Known))
}

func (r *counters) columns() []string {
	traffic := slices.DeleteFunc(counterNames(r.Kinds, r.wanted), func(name string) bool {
		return name != "xmit_bytes" && name != "rcv_bytes" && name != "xmit_wait"
	})
	return slices.Concat([]string{"target"}, traffic, []string{"errors", "saturated"})
}

func (r *counters) AttrNames() []string {
	return slices.Concat([]string{"target"}, counterNames(r.Kinds, client.AllCounters), []string{"saturated", "unsupported", "errors", "error_names", "values"})
}

func (r *counters) Attr(name string) (starlark.Value, error) {
	switch name {
	case "target":
		return r.target, nil
	case "saturated":
		return stringList(counterNames(r.Kinds, r.Saturated)), nil
	case "unsupported":
		return stringList(counterNames(r.Kinds, r.wanted&^r.Known)), nil
	case "error_names":
		return stringList(counterNames(r.Kinds, client.ErrorCounters(r.Kinds))), nil
	case "values":
		return r.dict(r.Known), nil
	case "errors":
		return r.dict(r.Raised & client.ErrorCounters(r.Kinds)), nil
	}
	if i := client.FindCounter(r.Kinds, name); i >= 0 {
		return r.value(i), nil
	}
	return nil, starlark.NoSuchAttrError("no counter is named " + name)
}

func (r *counters) value(i int) starlark.Value {
	if !r.Known.Has(i) {
		return starlark.None
	} else if !r.Raised.Has(i) { // most are zero, and this spares a cache miss
		return starlark.MakeInt(0)
	}
	count, unit := r.Counts[i], cmp.Or(r.Kinds[i].Unit, 1)
	if over, product := bits.Mul64(count, unit); over == 0 {
		return starlark.MakeUint64(product)
	}
	return starlark.MakeUint64(count).Mul(starlark.MakeUint64(unit))
}

func (r *counters) dict(set client.CounterSet) *starlark.Dict {
	dict := new(starlark.Dict)
	for i, kind := range r.Kinds {
		if set.Has(i) {
			put(dict, starlark.String(kind.Name), r.value(i))
		}
	}
	return dict
}

// Render implements renderer.
func (r *counters) Render(style Style) (string, bool) {
	if style == StyleJSON {
		names := slices.Concat([]string{"target"}, counterNames(r.Kinds, r.wanted), []string{"saturated", "unsupported"})
		text, err := r.session.appendFields(nil, r, names, 0)
		return string(text), err == nil
	}
	rows := make([][]string, 0, len(r.Kinds))
	for i, kind := range r.Kinds {
		text := r.value(i).String()
		switch {
		case !r.wanted.Has(i):
			continue
		case !r.Known.Has(i):
			text = "unsupported"
		case r.Saturated.Has(i):
			text += " (saturated)"
		}
		rows = append(rows, []string{kind.Name, text})
	}
	return renderNamed(style, "Counters of "+r.session.cell("target", r.target), rows), true
}
