package builtins

import (
	"errors"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
)

var rawBuiltins = []Builtin{
	{
		Name: "send_mad", Fn: sendMAD,
		Params: `target, mgmt_class, attribute, method = "Get", modifier = 0, data = b"", oui = 0, mask = 0`,
		Doc: `Sends a MAD that has no builtin of its own, and returns the data of the reply as bytes.
mgmt_class and method are names or numbers, and data is bytes or hex. oui is for the vendor classes
0x30 to 0x4f, and mask for the SA, which is asked without the SA key. An error status is an error.
Any method but a read needs --write and is never resent; under --dry-run the result is None.
Keys in the reply are zeroed, unless --show-keys is given.`,
		Example: `decode("NodeInfo", send_mad("leaf01", "SMP", 0x11))`,
	},
}

func sendMAD(c *Call) (starlark.Value, error) {
	var targets starlark.Value
	var data wireBytes
	class, method := headerField{name: "class"}, headerField{"method", uint64(mad.MethodGet)}
	raw := client.Raw{ShowKeys: c.Format.ShowKeys}
	if err := c.Unpack("target", &targets, "mgmt_class", &class, "attribute", &raw.Attribute, "method?", &method,
		"modifier?", &raw.Modifier, "data?", &data, "oui?", &raw.OUI, "mask?", &raw.Mask); err != nil {
		return nil, err
	}
	raw.Class, raw.Method, raw.Data = mad.Class(class.value), mad.Method(method.value), data
	switch {
	case raw.Method.IsResponse():
		return nil, errors.New("the method is a response, which nothing answers")
	case raw.Class.HasOUI() != (raw.OUI != 0) || raw.OUI >= 1<<24:
		return nil, errors.New("classes 0x30 to 0x4f, and only those, need an oui of 24 bits")
	case raw.Mask != 0 && raw.Class != mad.ClassSA:
		return nil, errors.New("only the SA takes a mask")
	case !raw.Method.IsRead():
		if err := c.refuseReadOnly(); err != nil {
			return nil, err
		}
	}
	return c.forTargets(targets, nil, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
		reply, err := c.Client.SendRaw(c.Ctx, t, raw)
		if reply == nil {
			return starlark.None, err
		}
		return starlark.Bytes(reply), err
	})
}
