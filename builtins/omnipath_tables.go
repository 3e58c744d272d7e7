package builtins

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
)

// either returns the reader for the kind of fabric that the port is on.
func either(infiniBand, omniPath reader) reader {
	return func(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
		if c.Client.OmniPath() {
			return omniPath(c, t, given)
		}
		return infiniBand(c, t, given)
	}
}

// whole makes a reader of all of an attribute.
func whole(layout *mad.Layout, value func(*Session, *opa.Reading, starlark.Value) starlark.Value) reader {
	return func(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
		reading, err := c.Client.Read(c.Ctx, t, layout, client.Whole)
		if err != nil {
			return nil, err
		}
		return value(c.Session, reading, given), nil
	}
}

var (
	getOmniPathLFT   = whole(&opa.LinearForwardingTableLayout, byLID)
	getPortGroupFDB  = whole(&opa.PortGroupForwardingTableLayout, byLID)
	getOmniPathMFT   = whole(&opa.MulticastForwardingTableLayout, portSets)
	getPortGroups    = whole(&opa.PortGroupTableLayout, portSets)
	getOmniPathPKeys = whole(&opa.PartitionTableLayout, partitionKeys)
	getOmniPathVLArb = whole(&opa.VLArbitrationLayout, omniPathArbitration)
	getControlTable  = whole(&opa.HFICongestionControlTableLayout, injectionDelays)
)

// sequence returns values that print as the reading that they came from.
func (s *Session) sequence(reading *opa.Reading, given starlark.Value, length int, value func(int) starlark.Value) *entries {
	return &entries{session: s, target: given, length: length, value: value, vendor: readingForm(reading)}
}

func byLID(s *Session, reading *opa.Reading, given starlark.Value) starlark.Value {
	table := reading.ByLID()
	return s.sequence(reading, given, len(table), func(lid int) starlark.Value { return portNumberValue(table[lid]) })
}

func partitionKeys(s *Session, reading *opa.Reading, given starlark.Value) starlark.Value {
	keys := reading.PKeys()
	return s.sequence(reading, given, len(keys), func(i int) starlark.Value { return smallInt(keys[i]) })
}

func portSets(s *Session, reading *opa.Reading, given starlark.Value) starlark.Value {
	var routes []client.MulticastRoute
	for _, set := range reading.PortSets() {
		routes = append(routes, client.MulticastRoute{MLID: set.Number, Ports: set.Ports})
	}
	table := s.newMulticastTable(routes, given)
	table.vendor = readingForm(reading)
	return table
}

func injectionDelays(s *Session, reading *opa.Reading, given starlark.Value) starlark.Value {
	var delays []starlark.Value
	for _, block := range reading.Records() {
		delays = append(delays, s.fieldValue(block.Layout.Field("entries"), block.Data).(starlark.Tuple)...)
	}
	limit := int(opa.HFICongestionControlTable(reading.Replies[0].Data).CCTILimit())
	return s.sequence(reading, given, min(limit+1, len(delays)), func(i int) starlark.Value { return delays[i] })
}

type laneArbitration struct {
	session *Session
	reading *opa.Reading
	target  starlark.Value
}

func omniPathArbitration(s *Session, reading *opa.Reading, given starlark.Value) starlark.Value {
	return laneArbitrationClass.New(laneArbitration{s, reading, given})
}

var laneArbitrationClass = Class[laneArbitration]{
	Name: "opa_vlarb", Help: "How an Omni-Path port shares its link between virtual lanes. For a whole switch, each table is a dict by port.",
	Columns: []string{}, // a list shows each one whole
	Attrs: []Attr[laneArbitration]{
		{"target", "Whom it was read from", func(a laneArbitration) starlark.Value { return a.target }},
		{"high_limit", "How much high priority may send before low has a turn; None for a whole switch", laneArbitration.highLimit},
		{"low", "The low-priority turns", arbitrationSection(opa.SectionLow)},
		{"high", "The high-priority turns", arbitrationSection(opa.SectionHigh)},
		{"preempt", "The preempting turns", arbitrationSection(opa.SectionPreempt)},
		{"matrix", "For each virtual lane, the mask of those that it may preempt", arbitrationSection(opa.SectionMatrix)},
	},
	Render: func(a laneArbitration, style Style) (string, bool) {
		return readingForm(a.reading).render(a.session, style)
	},
}

func (a laneArbitration) highLimit() starlark.Value {
	if a.reading.Port == nil {
		return starlark.None
	}
	return smallInt(a.reading.Port.VLHighLimit())
}

func arbitrationSection(section int) func(laneArbitration) starlark.Value {
	return func(a laneArbitration) starlark.Value {
		byPort := starlark.NewDict(0)
		for _, reply := range a.reading.Replies {
			for port, record := range reply.All {
				if reply.Selector != section {
					break
				}
				table := starlark.NewList(a.session.fieldValue(&record.Layout.Fields[0], record.Data).(starlark.Tuple))
				if a.reading.Port != nil {
					return table
				}
				put(byPort, starlark.MakeInt(port), table)
			}
		}
		return byPort
	}
}

func portsGetter(layout *mad.Layout) func(*Call) (starlark.Value, error) {
	return func(c *Call) (starlark.Value, error) {
		var targets, port starlark.Value
		pick := client.Whole
		if err := c.Unpack("target", &targets, "port?", &port, "count??", (*index)(&pick.Count)); err != nil {
			return nil, err
		}
		return c.readEach(targets, port, portsReader(layout, pick))
	}
}

// portsReader returns one port's record, or a sequence of them if a count is picked or a whole switch named.
func portsReader(layout *mad.Layout, pick client.Pick) reader {
	return func(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
		reading, err := c.Client.Read(c.Ctx, t, layout, pick)
		if err != nil {
			return nil, err
		}
		records := c.readingRecords(reading, given, t)
		if pick.Count == client.Any && (t.Port != client.NoPort || !reading.Switch) {
			return records.Index(0), nil
		}
		return records, nil
	}
}

func getOmniPathCongestionPorts(c *Call, t client.Target, given starlark.Value) (starlark.Value, error) {
	t.Port = client.NoPort
	return portsReader(&opa.SwitchPortCongestionSettingLayout, client.Whole)(c, t, given)
}

// getOmniPathPort reads one port's attribute, as a record that prints under its port's heading.
func (c *Call) getOmniPathPort(t client.Target, layout *mad.Layout) (starlark.Value, error) {
	reading, err := c.Client.Read(c.Ctx, t, layout, client.Pick{Table: client.Any, First: client.Any, Count: 1})
	if err != nil {
		return nil, err
	}
	return c.readingRecords(reading, starlark.None, t).Index(0), nil
}

// readingRecords returns a record for each port or block.
func (s *Session) readingRecords(reading *opa.Reading, given starlark.Value, t client.Target) *entries {
	var records []starlark.Value
	for _, reply := range reading.Replies {
		for number, data := range reply.All {
			alone := *reading
			alone.Replies = []opa.Reply{reply.Only(number, data)}
			record := &Record{Record: data, session: s, Target: given, vendor: readingForm(&alone)}
			if given != starlark.None && reading.HFIPort == 0 && data.Layout.Modifier == mad.ModifierPort && number != t.Port {
				record.Target = otherPort(given, t, number)
			}
			records = append(records, record)
		}
	}
	return s.sequence(reading, given, len(records), func(i int) starlark.Value { return records[i] })
}

func otherPort(given starlark.Value, t client.Target, number int) starlark.Value {
	if text, ok := given.(starlark.String); ok {
		given = starlark.String(strings.TrimSuffix(string(text), fmt.Sprintf("/%d", t.Port)))
	}
	return portOf(given, number)
}

var scToSCWayLayout = mad.Layout{Name: "SCToSC", Size: 34, Fields: []mad.Field{
	{Name: "in_port", Width: 8},
	{Name: "out_port", Offset: 8, Width: 8},
	{Name: "scs", Offset: 16, Width: 8, Pad: 3, Count: 32},
}}

func getSCToSC(c *Call) (starlark.Value, error) {
	var targets, port starlark.Value
	pick := client.Whole
	if err := c.Unpack("target", &targets, "port?", &port, "out_port??", (*index)(&pick.First)); err != nil {
		return nil, err
	}
	return c.forTargets(targets, port, func(t client.Target, given starlark.Value) (starlark.Value, error) {
		reading, err := c.Client.Read(c.Ctx, t, &opa.SCToSCLayout, pick)
		if err != nil {
			return nil, err
		}
		var ways []mad.Record
		for _, reply := range reading.Replies {
			for out, table := range reply.All {
				ways = append(ways, mad.Record{Layout: &scToSCWayLayout, Data: slices.Concat([]byte{byte(reply.Selector), byte(out)}, table.Data)})
			}
		}
		return c.sequence(reading, given, len(ways), func(i int) starlark.Value { return c.newRecord(ways[i]) }), nil
	})
}
