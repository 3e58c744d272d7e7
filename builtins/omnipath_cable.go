package builtins

import (
	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/format/opastyle"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad/opa"
)

type cable struct {
	memory opa.CableMemory
	detail int
	target starlark.Value
}

var cableClass = Class[*cable]{
	Name: "cable", Help: "The module in an Omni-Path port. What it does not tell, or was not read, is None.",
	Columns: []string{"target", "type", "length", "vendor", "part", "serial", "temperature"},
	Attrs: []Attr[*cable]{
		{"target", "The port, as it was given", func(c *cable) starlark.Value { return c.target }},
		{"type", `Form and medium, such as "QSFP Copper"`, cableText(opa.Cable.Type)},
		{"vendor", "Its maker", cableText(func(c opa.Cable) string { return c.Vendor })},
		{"part", "Part number", cableText(func(c opa.Cable) string { return c.Part })},
		{"revision", "Revision of the part", cableText(func(c opa.Cable) string { return c.Revision })},
		{"serial", "Serial number", cableText(func(c opa.Cable) string { return c.Serial })},
		{"date", `When it was made, as "2021-02-14"`, cableText(opa.Cable.Day)},
		{"oui", "Its maker's OUI", cableIdentity(func(c opa.Cable) starlark.Value { return knownInt(c.OUI) })},
		{"technology", "Its transmitter", cableText(opa.Cable.TechnologyName)},
		{"connector", "Its optical connector", cableText(opa.Cable.ConnectorName)},
		{"length", "Metres; None for a transceiver, which cannot know", cableIdentity(func(c opa.Cable) starlark.Value {
			if !c.HasLength() {
				return starlark.None
			}
			return measured(c.Metres)
		})},
		{"power", "The most watts that it draws", cableIdentity(func(c opa.Cable) starlark.Value { return measured(c.MaxWatts) })},
		{"temperature", "Degrees Celsius", cableHealth(func(h opa.Health) float64 { return h.Celsius })},
		{"voltage", "Its supply, in volts", cableHealth(func(h opa.Health) float64 { return h.Volts })},
		{"bytes", "The memory that was read", func(c *cable) starlark.Value { return starlark.Bytes(c.memory.Data) }},
	},
	Render: func(c *cable, style Style) (string, bool) {
		return opastyle.Cable(c.memory, c.detail, opastyle.Options{Dots: style == StyleDots}), style != StyleJSON
	},
}

// cableIdentity reads the upper page, which says nothing if the module is of an unknown kind.
func cableIdentity(get func(opa.Cable) starlark.Value) func(*cable) starlark.Value {
	return func(c *cable) starlark.Value {
		if page := c.memory.Page(1); page != nil && opa.Form(page[0]).Known() {
			return get(opa.DecodeCable(page))
		}
		return starlark.None
	}
}

func cableText(get func(opa.Cable) string) func(*cable) starlark.Value {
	return cableIdentity(func(c opa.Cable) starlark.Value { return knownText(get(c)) })
}

func cableHealth(get func(opa.Health) float64) func(*cable) starlark.Value {
	return func(c *cable) starlark.Value {
		if page := c.memory.Page(0); page != nil && opa.Form(page[0]).Known() {
			return measured(get(opa.DecodeHealth(page)))
		}
		return starlark.None
	}
}

// measured is None for zero, which is what a module gives for what it does not know.
func measured(value float64) starlark.Value {
	if value == 0 {
		return starlark.None
	}
	return starlark.Float(value)
}

const defaultCableDetail = 2

func cableDetail(into *int) unpackFunc {
	return between(into, opastyle.BriefCable, opastyle.WholeCable)
}

func getCableInfo(c *Call) (starlark.Value, error) {
	var targets, port starlark.Value
	detail, address, length := defaultCableDetail, index(client.Any), opa.CableInfoLayout.Size
	if err := c.Unpack("target", &targets, "port?", &port, "detail?", cableDetail(&detail), "address??", &address, "length?", &length); err != nil {
		return nil, err
	}
	if address == client.Any {
		address, length = 0, 2*opa.PageSize
	} else {
		detail = opastyle.RawCable
	}
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		memory, err := c.Client.CableMemory(c.Ctx, t, int(address), length)
		return cableClass.New(&cable{memory, detail, given}), err
	})
}
