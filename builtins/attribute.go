package builtins

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

var attributeBuiltins = []Builtin{
	{
		Name: "get_sminfo", Params: "target = None", Fn: getSMInfo,
		Doc:     `Reads a subnet manager's SMInfo; without a target, the master's.`,
		Example: `get_sminfo().text("sm_state")`,
	},
	{
		Name: "get_ledinfo", Params: "target", Fn: getter(&mad.LedInfoLayout),
		Doc:     `Reads whether a node's locator light is on.`,
		Example: `get_ledinfo("leaf01").led_mask`,
	},
	{
		Name: "get_portinfo_extended", Params: "target, port = None", Fn: getter(&mad.PortInfoExtendedLayout),
		Doc:     `Reads a port's PortInfoExtended, which gives its forward error correction.`,
		Example: `get_portinfo_extended("leaf01/1").text("fec_mode_active")`,
	},
	{
		Name: "get_general_info", Params: "target", Fn: ofNodes(getGeneralInfo),
		Doc:     `Reads a Mellanox device's GeneralInfo. .firmware is its firmware version, from whichever fields hold it.`,
		Example: `get_general_info("leaf01").firmware`,
	},
	{
		Name: "get_classportinfo", Params: `target, mgmt_class = "Perf"`, Fn: getClassPortInfo,
		Doc:     `Reads what one of a node's general services supports: "Perf", "CC", "Mellanox", or a class number.`,
		Example: `get_classportinfo("leaf01").capability_mask`,
	},
	{
		Name: "get_attribute", Params: "target, kind, modifier = 0, port = None", Fn: getAttribute,
		Doc: `Reads any attribute of a node by its name, as it is on the wire.
That covers every PerfMgt attribute, such as PortCounters, PortRcvErrorDetails or PortXmitDataSL, and
single blocks of a table, which modifier picks. PortExtendedSpeedsCounters comes in the form that the
port's FEC mode calls for. Fields that the node does not support are not marked; get_counters marks them.`,
		Example: `get_attribute("leaf01/1", "PortXmitDiscardDetails")`,
	},
}

func getSMInfo(c *Call) (starlark.Value, error) {
	var targets starlark.Value
	if err := c.Unpack("target??", &targets); err != nil {
		return nil, err
	}
	if targets == nil {
		port, err := await(c, c.Client.RefreshPort)
		if err != nil {
			return nil, err
		}
		if port.SMLID == 0 || port.SMLID == mad.PermissiveLID {
			return nil, umad.Errorf(umad.KindTarget, "no subnet manager has configured the local port")
		}
		targets = starlark.MakeUint64(uint64(port.SMLID))
	}
	return c.forTargets(targets, nil, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
		record, err := c.Client.Get(c.Ctx, t, c.Client.Native(&mad.SMInfoLayout), 0)
		if kind := umad.KindOf(err); kind == umad.KindTimeout || kind == umad.KindUnsupported {
			err = fmt.Errorf("%w; only a port with a running subnet manager answers", err)
		}
		return c.newRecord(record), err
	})
}

// versionedInfoLayout is GeneralInfo with the firmware version as text, which is shown first and stored last.
var versionedInfoLayout = sync.OnceValue(func() *mad.Layout {
	const room = 32 // three numbers of 32 bits, and two dots
	layout := mad.GeneralInfoLayout
	firmware := mad.Field{Name: "firmware", Offset: layout.Size * 8, Width: room * 8, Kind: mad.KindText}
	layout.Fields, layout.Size = slices.Concat([]mad.Field{firmware}, layout.Fields), layout.Size+room
	return &layout
})

func getGeneralInfo(c *Call, t client.Target, _ starlark.Value) (starlark.Value, error) {
	info, err := c.Client.Get(c.Ctx, t, &mad.GeneralInfoLayout, 0)
	if err != nil {
		return nil, err
	}
	record := versionedInfoLayout().New()
	copy(record.Data[copy(record.Data, info.Data):], mad.GeneralInfo(info.Data).Firmware())
	return c.newRecord(record), nil
}

func getClassPortInfo(c *Call) (starlark.Value, error) {
	var targets starlark.Value
	class := headerField{"class", uint64(mad.ClassPerf)}
	if err := c.Unpack("target", &targets, "mgmt_class?", &class); err != nil {
		return nil, err
	}
	if mad.Class(class.value).IsSMP() {
		return nil, errors.New("subnet management has no ClassPortInfo")
	}
	return c.forTargets(targets, nil, func(t client.Target, _ starlark.Value) (starlark.Value, error) {
		record, err := c.Client.Exchange(c.Ctx, t, mad.Class(class.value), mad.MethodGet, mad.Record{Layout: &mad.ClassPortInfoLayout}, 0)
		return c.newRecord(record), err
	})
}

// headerField is an argument that names or numbers a value of one field of the common header.
type headerField struct {
	name  string
	value uint64
}

func (h *headerField) Unpack(v starlark.Value) (err error) {
	h.value, err = fieldNumber(mad.MADLayout.Field(h.name), v)
	return err
}

func getAttribute(c *Call) (starlark.Value, error) {
	var kind string
	var targets, port starlark.Value
	var modifier uint32
	if err := c.Unpack("target", &targets, "kind", &kind, "modifier?", &modifier, "port?", &port); err != nil {
		return nil, err
	}
	layout, err := findLayout(kind)
	switch {
	case err != nil:
		return nil, err
	case layout.Class == mad.ClassSA:
		return nil, fmt.Errorf("%s is the SA's; use sa_query", layout.Name)
	case layout == &mad.ClassPortInfoLayout:
		return nil, errors.New("each class has its own ClassPortInfo; use get_classportinfo")
	case layout.Class == 0 || layout.Class == mad.ClassAnyGMP:
		return nil, fmt.Errorf("%s is not an attribute that a node answers for", layout.Name)
	case modifier != 0 && layout.Modifier == mad.ModifierSelect:
		return nil, fmt.Errorf("%s takes a port, not a modifier", layout.Name)
	case port != nil && port != starlark.None && layout.Modifier == mad.ModifierCustom:
		return nil, fmt.Errorf("%s takes a modifier, which holds any port number", layout.Name)
	}
	return c.readEach(targets, port, attributeReader(layout, modifier))
}

func attributeReader(layout *mad.Layout, modifier uint32) reader {
	return func(c *Call, t client.Target, _ starlark.Value) (starlark.Value, error) {
		var record mad.Record
		var err error
		switch native := c.Client.Native(layout); {
		case layout == &mad.PortExtendedSpeedsCountersLayout || layout == &mad.PortExtendedSpeedsCountersRSFECLayout:
			record, err = c.Client.ExtendedSpeedsCounters(c.Ctx, t)
		case layout == &mad.SwitchCongestionLogLayout || layout == &mad.CACongestionLogLayout:
			record, err = c.Client.CongestionLog(c.Ctx, t)
		case native == &opa.PortStatusLayout:
			record, err = c.Client.PortStatus(c.Ctx, t)
		case layout.Modifier == mad.ModifierSelect:
			record, err = c.Client.GetSelected(c.Ctx, t, layout)
		case native.Modifier == mad.ModifierPort && modifier == 0:
			record, err = c.Client.GetOfPort(c.Ctx, t, native)
		case opa.Owns(native) && opa.Capacity(native) > 1 && modifier < opa.One(0): // no count was given
			record, err = c.Client.Get(c.Ctx, t, native, opa.One(int(modifier)))
		default:
			record, err = c.Client.Get(c.Ctx, t, native, modifier)
		}
		return c.newRecord(record), err
	}
}
