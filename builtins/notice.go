package builtins

import (
	"time"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/mad"
)

var noticeBuiltins = []Builtin{
	{
		Name: "wait_notice", Params: "seconds", Fn: waitNotice,
		Doc: `Returns the next Notice that the SA reports to this port, or None if none comes in time.
The first call starts to listen, so make one before subscribing with sa_set("InformInfo", ...).
Each Report is answered as it arrives. Only one program on a host can listen at a time.`,
		Example: `wait_notice(0)`,
	},
}

func waitNotice(c *Call) (starlark.Value, error) {
	var seconds duration
	if err := c.Unpack("seconds", &seconds); err != nil {
		return nil, err
	}
	return await(c, func() (starlark.Value, error) {
		notice, err := c.Client.NextNotice(c.Ctx, time.Duration(seconds))
		if notice == nil {
			return starlark.None, err
		}
		return c.newRecord(mad.Record{Layout: &mad.NoticeLayout, Data: notice}), nil
	})
}
