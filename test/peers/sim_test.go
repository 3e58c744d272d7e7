//go:build peers

package peers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

func TestStockToolsSeeFaultsAndChanges(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.BuiltIn, Fabric: "faulty"})
	for _, step := range [][2]string{
		{"smpquery portinfo 24 35", `LinkWidthActive:\.+1X`},
		{"smpquery portinfo 25 36", `LinkSpeedExtActive:\.+25.78125`},
		{"smpquery sl2vl 27 36", `\| 0\| 1\| 2\| 3\| 0\|`},
		{"saquery -s", `(?s)EndPortLid\.+5\n.*EndPortLid\.+9\n.*EndPortLid\.+13\n`},
		{"saquery --src-to-dst 1:2", `rate\.+0x91`},
		{"ibroute -M 24", `0xc000 .* x`},
		{"ibccquery CongestionInfo 2", `ControlTableCap:\.+2`},
		{"perfquery 24 2", `SymbolErrorCounter:\.+1234`},
		{"perfquery -x 27 1", `PortUnicastRcvPkts:\.+[1-9]`},
		{"perfquery -R 24 2 0x1", ``},
		{"perfquery 24 2", `SymbolErrorCounter:\.+0`},
		{"ibportstate 24 3 espeed 2", ``},
		{"ibportstate 24 3 reset", ``},
		{"smpquery portinfo 24 3", `LinkSpeedExtActive:\.+25.78125`},
		{"ibportstate 24 3 disable", `PhysLinkState:\.+Disabled`},
	} {
		assert.Regexp(t, step[1], lab.OK(strings.Fields(step[0])...), step[0])
	}
}

// saAnswers prints what does not depend on the devices behind an SA.
const saAnswers = `
def ask(call, kind, shown = "", **fields):
    r = catch(call, kind, **fields)
    if type(r) == "error":
        print(kind, fields.keys(), r.kind, r.status)
    else:
        print(kind, fields.keys(), sorted([[getattr(x, name) for name in shown.split()] for x in (r if call == sa_query else [r])]))

ask(sa_query, "NodeRecord", "lid node_type num_ports node_guid port_guid description")
ask(sa_query, "PortInfoRecord", "endport_lid port_num lid port_state")
ask(sa_query, "LinkRecord", "from_lid from_port to_port to_lid")
ask(sa_query, "LinkRecord", "from_lid from_port", to_lid = 24)
ask(sa_query, "PathRecord", "slid dlid sgid dgid p_key sl reversible packet_life preference")
ask(sa_query, "SwitchInfoRecord", "lid linear_fdb_top")
ask(sa_query, "LFTRecord", "lid block_num")
ask(sa_query, "MCMemberRecord", "mgid mlid q_key p_key mtu rate sl scope port_gid")
ask(sa_query, "SLToVLTableRecord", "input_port_num output_port_num", lid = 21, output_port_num = 0)
ask(sa_query, "PKeyTableRecord", lid = 1, sa_key = 0)
ask(sa_query, "PathRecord", slid = 1, dlid = 999)
ask(sa_query, "PathRecord", slid = 1, dlid = 2, p_key = 0x8001)
ask(sa_query, "PathRecord", slid = 1, sgid = "fe80::b8ce:f603:10:11")
ask(sa_query, "PathRecord", "mtu", slid = 1, dlid = 2, mtu = "1024", mtu_selector = "less")
ask(sa_get, "PathRecord", "slid", slid = 1)
ask(sa_get, "NodeRecord")
ask(sa_get, "NodeRecord", lid = 999)
`

func TestBuiltInSAAnswersAsOpenSM(t *testing.T) {
	want := startLab(t, harness.Config{}).OK("ibsh", "-c", saAnswers)
	require.Len(t, harness.SortedLines(want), strings.Count(saAnswers, "\nask("))
	got := startLab(t, harness.Config{Backend: harness.BuiltIn}).OK("ibsh", "-c", saAnswers)
	assert.Equal(t, harness.SortedLines(want), harness.SortedLines(got))
}
