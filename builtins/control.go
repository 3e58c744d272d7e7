package builtins

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/fault"
)

// pmapWidth is enough calls to fill every window of the engine.
const pmapWidth = 256

var controlBuiltins = []Builtin{
	{
		Name: "catch", Params: "function, *args, **kwargs", Fn: catch,
		Doc: `Calls the function and returns its result, or its failure as an error.
An error is falsy, and has .kind ("timeout", "status", "unsupported", "denied", "malformed",
"device", "target" or "error"), .status (the MAD's, or None) and .message. Ctrl-C is not caught.`,
		Example: `r = catch(get_nodeinfo, "nowhere")` + "\n" + `print(r.node_guid if r else r.kind)`,
	},
	{
		Name: "throw", Params: "error", Fn: throw,
		Doc:     `Fails with an error that was caught, keeping its kind and status.`,
		Example: `r = catch(get_nodeinfo, "leaf01")` + "\n" + `if type(r) == "error":` + "\n" + `    throw(r)`,
	},
	{
		Name: "ok", Params: "results", Fn: withoutErrors,
		Doc: `Returns the results that are not errors.
If any was left out for another reason than "unsupported", it says so and the exit status is 3.
To drop errors quietly, write [r for r in results if r].`,
		Example: `ok(get_nodeinfo(discover().switches))`,
	},
	{
		Name: "pmap", Params: "function, items, width = 256", Fn: pmap,
		Doc: `Returns [function(item) for item in items], overlapping the waits of up to width calls.
Only one call runs at a time: they take turns when one waits for the fabric or sleeps. After a
failure no further call starts; those under way finish, and then pmap fails.`,
		Example: `pmap(lambda s: get_switchinfo(s).linear_fdb_top, discover().switches)`,
	},
	{
		Name: "defer", Params: "function, *args, **kwargs", Fn: deferCall,
		Doc:     `Calls the function at exit, after a failure or Ctrl-C too. The last deferred runs first.`,
		Example: `defer(print, "done")`,
	},
	{
		Name: "sleep", Params: "seconds", Fn: sleep,
		Doc:     `Waits, letting pmap's other calls run. Ctrl-C ends the wait.`,
		Example: `sleep(0.01)`,
	},
}

// callee splits off the function that catch and defer take first.
func (c *Call) callee() (starlark.Callable, error) {
	if len(c.Args) > 0 {
		if function, ok := c.Args[0].(starlark.Callable); ok {
			return function, nil
		}
	}
	return nil, fmt.Errorf("pass the function and then its arguments, as in %s(get_nodeinfo, 1)", c.Name)
}

func catch(c *Call) (starlark.Value, error) {
	function, err := c.callee()
	if err != nil {
		return nil, err
	}
	result, err := starlark.Call(c.Thread, function, c.Args[1:], c.Kwargs)
	if err != nil && c.Ctx.Err() == nil {
		return &errorValue{Err: err}, nil
	}
	return result, err
}

func throw(c *Call) (starlark.Value, error) {
	var e *errorValue
	if err := c.Unpack("error", &e); err != nil {
		return nil, err
	}
	if caught, ok := errors.AsType[*starlark.EvalError](e.Err); ok {
		return nil, caught
	}
	return nil, e.Err
}

func withoutErrors(c *Call) (starlark.Value, error) {
	var results starlark.Iterable
	if err := c.Unpack("results", &results); err != nil {
		return nil, err
	}
	var good, missing []starlark.Value
	for result := range starlark.Elements(results) {
		if isMissing(result) {
			missing = append(missing, result)
		} else if _, failed := result.(*errorValue); !failed {
			good = append(good, result)
		}
	}
	if len(missing) > 0 {
		c.Incomplete(fmt.Sprintf("%d of %d results are missing, the first because of: %v", len(missing), len(missing)+len(good), missing[0].(*errorValue).Err))
	}
	return starlark.NewList(good), nil
}

func pmap(c *Call) (starlark.Value, error) {
	var function starlark.Callable
	var iterable starlark.Iterable
	width := pmapWidth
	if err := c.Unpack("function", &function, "items", &iterable, "width?", between(&width, 1, 16*pmapWidth)); err != nil {
		return nil, err
	}
	child := *taskOf(c.Thread)
	child.depth += c.Thread.CallStackDepth()
	switch {
	case child.depth > maxCallDepth:
		return nil, fmt.Errorf("calls are nested more than %d deep", maxCallDepth)
	case child.turn == nil:
		child.turn = new(sync.Mutex)
	}
	items := elements(iterable)
	results := make([]starlark.Value, len(items))
	var next int // this and failure are guarded by the turn
	var failure error
	work := func(int) {
		thread, release := child.start()
		defer release()
		child.turn.Lock()
		defer child.turn.Unlock()
		for next < len(items) && failure == nil {
			i := next
			next++
			err := fault.Catch(func() (err error) {
				results[i], err = starlark.Call(thread, function, starlark.Tuple{items[i]}, nil)
				return err
			})
			if failure == nil {
				failure = err
			}
		}
	}
	c.wait(func() { fault.Parallel(min(width, len(items)), work) })
	if failure != nil {
		return nil, failure
	}
	return starlark.NewList(results), nil
}

func deferCall(c *Call) (starlark.Value, error) {
	function, err := c.callee()
	if err != nil {
		return nil, err
	}
	args := append(starlark.Tuple(nil), c.Args[1:]...) // the interpreter reuses c.Args
	c.deferred = append(c.deferred, func(thread *starlark.Thread) error {
		_, err := starlark.Call(thread, function, args, c.Kwargs)
		return err
	})
	return starlark.None, nil
}

func sleep(c *Call) (starlark.Value, error) {
	var seconds duration
	if err := c.Unpack("seconds", &seconds); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(c.Ctx, time.Duration(seconds))
	defer cancel()
	c.wait(func() { <-ctx.Done() })
	return starlark.None, c.interrupted()
}
