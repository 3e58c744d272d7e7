//go:build peers

package peers

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/test/harness"
)

// sameValues is a stock command, a pattern whose groups pick values from its output, and
// an expression that must give the same values in the same order.
type sameValues struct{ stock, pattern, ours string }

const valuesPrelude = `
def emit(v):
    if type(v) in ["int", "string", "bool"]:
        print(int(v) if type(v) == "bool" else v)
    elif type(v) == "record":
        emit([getattr(v, name) for name in v.fields])
    elif type(v) != "bytes":
        for element in v:
            emit(element)
def pick(r, names):
    return [getattr(r, name) for name in names.split()]
def sa(kind, names, **fields):
    return [pick(r, names) for r in sa_query(kind, **fields)]
`

// dotted picks the value of each line in the dotted style that is a plain number.
const dotted = `(?m):\.*(0x[0-9a-f]+|\d+)$`

// labelled picks the values of saquery's lines with those labels.
func labelled(labels string) string { return `(?m)^\s*(?:` + labels + `):?\.+(.*)$` }

// plainValues splits text into values, with numbers in decimal.
func plainValues(text string) []string {
	values := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n|", r) })
	for i, value := range values {
		digits, isHex := strings.CutPrefix(value, "0x")
		base := 10
		if isHex {
			base = 16
		}
		if n, err := strconv.ParseUint(digits, base, 64); err == nil {
			values[i] = strconv.FormatUint(n, 10)
		}
	}
	return values
}

func compareValues(lab testLab, cases []sameValues, flags ...string) {
	for _, c := range cases {
		lab.t.Run(c.stock, func(t *testing.T) {
			lab := lab.In(t)
			var theirs []string
			for _, match := range regexp.MustCompile(c.pattern).FindAllStringSubmatch(lab.OK(strings.Fields(c.stock)...), -1) {
				theirs = append(theirs, plainValues(strings.Join(match[1:], " "))...)
			}
			require.NotEmpty(t, theirs)
			ours := lab.OK(append(append([]string{"ibsh"}, flags...), "-c", valuesPrelude+"emit("+c.ours+")")...)
			assert.Equal(t, theirs, plainValues(ours))
		})
	}
}

// richLab has OpenSM fill every table with values that tell its entries apart.
func richLab(t *testing.T) testLab {
	dir := t.TempDir()
	partitions := "Default=0x7fff,ipoib : ALL=full;\n"
	for key := 1; key <= 40; key++ { // more than one block
		partitions += fmt.Sprintf("p%d=%#x : ALL=full;\n", key, 0x100+key)
	}
	options := "qos TRUE\nqos_max_vls 8\nqos_high_limit 5\nqos_sl2vl 3,1,4,1,5,0,2,6,5,3,5,7,0,7,2,15\n" +
		"qos_vlarb_low 0:9,1:8,2:7\nqos_vlarb_high 3:20,4:30\n"
	require.NoError(t, os.WriteFile(dir+"/partitions", []byte(partitions), 0o644))
	require.NoError(t, os.WriteFile(dir+"/options", []byte(options), 0o644))
	lab := startLab(t, harness.Config{LMC: 2, Fabric: "fattree2:2,4,20", OpenSM: []string{"--config=" + dir + "/options", "--Pconfig=" + dir + "/partitions", "--priority=9"}})
	require.NoError(t, os.WriteFile(lab.Path("sa.key"), []byte("1\n"), 0o600))
	lab.OK("ibsh", "--write", "--sa-key-file=sa.key", "-c", `
group = sa_get("MCMemberRecord", sa_key = 0, mlid = 0xc000)
for n in [1, 19, 40]:
    gid = sa_query("PathRecord", slid = local_port().lid, dlid = discover().cas[n].lid)[0].dgid
    sa_set("MCMemberRecord", mgid = group.mgid, port_gid = gid, join_state = "FullMember")
sa_set("ServiceRecord", service_id = 77, service_gid = local_port().gid, service_p_key = 0xffff, service_lease = 0xffffffff, service_name = "lustre",
    service_data8 = range(16), service_data16 = range(300, 308), service_data32 = range(70000, 70004), service_data64 = [1 << 40, 1 << 63])
sa_set("InformInfo", lid_range_begin = 0xffff, is_generic = 1, subscribe = 1, type = 0xffff, trap_number = 145, qpn = 1, resp_time_value = 18, producer_type = 0xffffff)
for _ in range(600):
    if get_mft("leaf01"):
        break
    sleep(0.1)
`)
	return lab
}

func TestTablesAndRecordsAgreeWithTheStockTools(t *testing.T) {
	lab := richLab(t)
	lid := func(name string) string {
		return strings.TrimSpace(lab.OK("ibsh", "-c", `get_portinfo("`+name+`").lid`))
	}
	leaf, host := lid("leaf01"), lid("node00002")
	const indexed, bars = `(?m)^ *\d+: (.*)$`, `(?m)^ports: in +(\d+), out +(\d+): (.*)$`
	compareValues(lab, []sameValues{
		{"smpquery pkeys " + host, indexed, `get_pkeys("node00002")`},
		{"smpquery pkeys " + leaf + " 2", indexed, `get_pkeys("leaf01/2")`},
		{"smpquery guidinfo " + host, indexed, `get_guids(` + host + `)`},
		{"smpquery sl2vl " + leaf + " 2", bars, `get_sl2vl("leaf01", 2)`},
		{"smpquery sl2vl " + host, `(?m)^ports: .*: (.*)$`, `get_sl2vl("node00002")[0].vls`},
		{"smpquery vlarb " + leaf + " 2", `(?m)^(?:VL|WEIGHT) *: (.*)$`, `[[[e.vl for e in t], [e.weight for e in t]] for t in pick(get_vlarb("leaf01/2"), "low high")]`},
		{"smpquery mepi " + leaf + " 2", dotted, `get_attribute("leaf01/2", "MellanoxPortInfo")`},
		{"ibroute -n " + leaf, `(?m)^(0x\w+) (\d+)`, `[e for e in enumerate(get_lft("leaf01")) if e[1] != None]`},
		{"sminfo", `sm lid (\d+) sm guid (\w+),.* priority (\d+) state (\d+)`, `pick(get_sminfo(), "target guid priority sm_state")`},

		{"saquery NR", labelled("lid|num_ports|sys_guid|node_guid|port_guid|partition_cap|device_id|revision|port_num|vendor_id|NodeDescription"),
			`sa("NodeRecord", "lid num_ports system_image_guid node_guid port_guid partition_cap device_id revision local_port_num vendor_id description")`},
		{"saquery PIR", labelled("EndPortLid|PortNum|GidPrefix|Lid|SMLid|CapMask|LMC|GuidCap"),
			`sa("PortInfoRecord", "endport_lid port_num gid_prefix lid master_sm_lid capability_mask lmc guid_cap", sa_key = 0)`},
		{"saquery LR", labelled("FromLID|FromPort|ToPort|ToLID"), `sa_query("LinkRecord")`},
		{"saquery -p --slid " + host, labelled("dgid|sgid|dlid|slid|pkey|sl|mtu|rate"),
			`[pick(r, "dgid sgid dlid slid p_key sl") + [r.mtu_selector << 6 | r.mtu, r.rate_selector << 6 | r.rate] for r in sa_query("PathRecord", slid = ` + host + `)]`},
		{"saquery SL2VL " + leaf, `(?m)^\s*(?:(?:LID|InPort|OutPort)\.+|VL:)(.*)$`, `sa_query("SLToVLTableRecord", lid = ` + leaf + `)`},
		// OpenSM answers with block_num in its host's byte order, and saquery prints it so.
		{"saquery --smkey 1 PKTR " + leaf, `(?m)^\s*(?:(?:LID|Port|Block)\.+(.*)|(0x.*))$`,
			`[[r.lid, r.port_num, r.block_num >> 8, r.p_keys] for r in sa_query("PKeyTableRecord", lid = ` + leaf + `)]`},
		{"saquery VLAR " + leaf, `(?m)^\s*(?:(?:LID|Port|Block)\.+|Weight:)(.*)$`,
			`[pick(r, "lid output_port_num block_num") + [e.weight for e in r.entries] for r in sa_query("VLArbitrationTableRecord", lid = ` + leaf + `)]`},
		{"saquery LFTR", `(?m)^\s*(?:(?:LID|Block)\.+|\d+\t)(.*)$`, `sa_query("LFTRecord")`},
		{"saquery MFTR " + leaf, `(?m)^\s*(?:(?:LID|Position|Block)\.+|0x\w+\t)(.*)$`, `sa_query("MFTRecord", lid = ` + leaf + `)`},
		{"saquery GIR", labelled(`LID|Block|GUID \d`), `sa_query("GUIDInfoRecord")`},
		{"saquery SWIR", labelled("LID|LinearFDBCap|MulticastFDBCap|LinearFDBTop|PartitionEnforcementCap|MulticastFDBTop"),
			`sa("SwitchInfoRecord", "lid linear_fdb_cap multicast_fdb_cap linear_fdb_top partition_enforcement_cap multicast_fdb_top")`},
		{"saquery SMIR", labelled("LID|GUID|Priority|SMState"), `sa("SMInfoRecord", "lid guid priority sm_state")`},
		{"saquery --smkey 1 MCMR", labelled("MGID|PortGid|qkey|mlid|TClass|pkey|SL|FlowLabel|HopLimit|Scope|JoinState"),
			`sa("MCMemberRecord", "mgid port_gid q_key mlid tclass p_key sl flow_label hop_limit scope join_state")`},
		{"saquery SR", labelled(`ServiceID|ServiceGID|ServiceP_Key|ServiceLease|ServiceName|ServiceData\d+\.\d+`),
			`sa("ServiceRecord", "service_id service_gid service_p_key service_lease service_name service_data8 service_data16 service_data32 service_data64")`},
		{"saquery --smkey 1 IIR", labelled("SubscriberGID|lid_range_begin|is_generic|subscribe|trap_type|trap_num|resp_time_val|node_type"),
			`sa("InformInfoRecord", "subscriber_gid lid_range_begin is_generic subscribe type trap_number resp_time_value producer_type")`},
		{"saquery -c", labelled("Base version|Class version|Capability mask|Capability mask 2|Response time value"),
			`pick(sa_get("ClassPortInfo"), "base_version class_version capability_mask capability_mask2 resp_time_value")`},
	}, "--sa-key-file=sa.key")

	t.Run("multicast routes", func(t *testing.T) {
		lab := lab.In(t)
		row := regexp.MustCompile(`(?m)^0xc000      (.*)$`).FindStringSubmatch(lab.OK("ibroute", "-M", leaf))
		require.NotNil(t, row)
		var ports []string
		for column, mark := range row[1] {
			if mark == 'x' {
				ports = append(ports, strconv.Itoa(column/2))
			}
		}
		assert.Equal(t, "["+strings.Join(ports, ", ")+"]\n", lab.OK("ibsh", "-c", `get_mft("leaf01")[0xc000]`))
	})
	t.Run("GetMulti and selectors", func(t *testing.T) {
		assert.Equal(t, "[True, True, False, True]\n", lab.In(t).OK("ibsh", "-c", `
here = local_port()
paths = [sa_query("PathRecord", slid = here.lid, dlid = n.lid, p_key = 0xffff)[0] for n in discover().cas[30:32]]
multi = sa_multipath([here.gid], [p.dgid for p in paths], p_key = 0xffff)
def found(selector):
    return len(sa_query("PathRecord", slid = here.lid, dlid = paths[0].dlid, mtu = "256", mtu_selector = selector)) > 0
[sorted({p.dgid: 1 for p in multi}) == sorted([p.dgid for p in paths]), found("greater"), found("less"), found("exactly")]`))
	})
	t.Run("the SA key", func(t *testing.T) {
		lab := lab.In(t)
		assert.Equal(t, "True\n", lab.OK("ibsh", "--sa-key-file=sa.key", "-c", `catch(sa_query, "PKeyTableRecord", sa_key = 0).status == SA_INVALID`))
		require.NoError(t, os.WriteFile(lab.Path("wrong.key"), []byte("0x5ec2e7\n"), 0o600))
		r := lab.Run("ibsh", "--sa-key-file=wrong.key", "--timeout=50", "-c", `sa_get("NodeRecord", lid = `+host+`)`)
		assert.Contains(t, r.Stderr, "the SA key may be wrong")
	})
}

// quietPort is leaf01/10, which has no cable, so that no MAD moves its counters.
const quietPort = `"S-0002c90300a00020"[10]`

var narrowCounterLabels = strings.Fields(`SymbolErrorCounter LinkErrorRecoveryCounter LinkDownedCounter PortRcvErrors
	PortRcvRemotePhysicalErrors PortRcvSwitchRelayErrors PortXmitDiscards PortXmitConstraintErrors PortRcvConstraintErrors
	LocalLinkIntegrityErrors ExcessiveBufferOverrunErrors VL15Dropped PortXmitData PortRcvData PortXmitPkts PortRcvPkts PortXmitWait`)

func setCounters(lab testLab, attribute string, first uint64, labels ...string) {
	var commands []string
	for i, label := range labels {
		commands = append(commands, fmt.Sprintf("PerformanceSet %s %s.%s=%d", quietPort, attribute, label, first+uint64(i)))
	}
	require.Equal(lab.t, len(labels), strings.Count(lab.Console(commands...), "has been set"))
}

func TestCountersAgreeWithPerfquery(t *testing.T) {
	lab := startLab(t, harness.Config{})
	setCounters(lab, "PortCounters", 1, narrowCounterLabels...)
	setCounters(lab, "PortCountersExtended", 1<<40, strings.Fields(`PortXmitData PortRcvData PortXmitPkts PortRcvPkts
		PortUnicastXmitPkts PortUnicastRcvPkts PortMultiCastXmitPkts PortMultiCastRcvPkts`)...)
	setCounters(lab, "PortRcvErrorDetails", 20, strings.Fields(`PortLocalPhysicalErrors PortMalformedPacketErrors
		PortBufferOverrunErrors PortDLIDMappingErrors PortVLMappingErrors PortLoopingErrors`)...)
	setCounters(lab, "PortXmitDiscardDetails", 30, "PortInactiveDiscards", "PortNeighborMTUDiscards", "PortSwLifetimeLimitDiscards", "PortSwHOQLifetimeLimitDiscards")
	setCounters(lab, "PortOpRcvCounters", 40, "PortOpRcvPkts", "PortOpRcvData")
	setCounters(lab, "PortFlowCtlCounters", 50, "PortXmitFlowPkts", "PortRcvFlowPkts")
	for _, attribute := range []string{"PortVLOpPackets", "PortVLOpData", "PortVLXmitFlowCtlUpdateErrors", "PortVLXmitWaitCounters"} {
		setCounters(lab, attribute, 1, attribute+"0", attribute+"7", attribute+"15")
	}
	const wide = `[[c.xmit_bytes // 4, c.rcv_bytes // 4] + pick(c, "xmit_pkts rcv_pkts unicast_xmit_pkts unicast_rcv_pkts multicast_xmit_pkts multicast_rcv_pkts") for c in get_counters(["leaf01/10"])]`
	errorLabels := strings.Join(narrowCounterLabels[:12], "|")
	compareValues(lab, append(perfDetails("rcverr PortRcvErrorDetails xmtdisc PortXmitDiscardDetails oprcvcounters PortOpRcvCounters",
		"flowctlcounters PortFlowCtlCounters vloppackets PortVLOpPackets vlopdata PortVLOpData",
		"vlxmitflowctlerrors PortVLXmitFlowCtlUpdateErrors vlxmitcounters PortVLXmitWaitCounters"),
		sameValues{"perfquery 24 10", labelled(errorLabels), `get_counters("leaf01/10").errors.values()`},
		sameValues{"perfquery 0x18 10", labelled(errorLabels), `get_counters(discover().ports, errors_only = True)[[p.name for p in discover().ports].index("leaf01/10")].errors.values()`},
		sameValues{"perfquery -x 24 10", `(?m)(?:Data|Pkts):\.+(\d+)$`, wide},
	))

	t.Run("reading clears nothing, and a reset only what was asked", func(t *testing.T) {
		lab := lab.In(t)
		before := lab.OK("perfquery", "24", "10") + lab.OK("perfquery", "-x", "24", "10")
		for _, flags := range [][]string{{"--write", "-c", `get_counters(discover().ports)`}, {"--dry-run", "-c", `reset_counters("leaf01/10")`}} {
			r := lab.Run(append([]string{"ibsh"}, flags...)...)
			require.Zero(t, r.Status, r.Stderr)
			for _, request := range r.Requests {
				require.True(t, request.Method.IsRead())
			}
		}
		assert.Equal(t, "{\"link_downed\": 3, \"rcv_bytes\": 4398046511108, \"unicast_rcv_pkts\": 1099511627781}\n",
			lab.OK("ibsh", "--write", "-c", `print(reset_counters("leaf01/10", ["link_downed", "rcv_bytes", "unicast_rcv_pkts"]).values)`))
		want := regexp.MustCompile(`(?m)^((?:LinkDownedCounter|PortRcvData|PortUnicastRcvPkts):\.+)\d+$`).ReplaceAllString(before, "${1}0")
		assert.Equal(t, want, lab.OK("perfquery", "24", "10")+lab.OK("perfquery", "-x", "24", "10"))
	})
	t.Run("ClassPortInfo is read once a node", func(t *testing.T) {
		asked := map[string]int{}
		for _, request := range lab.In(t).Run("ibsh", "-c", `get_counters([p for s in discover().switches for p in s.ports])`).Requests {
			if request.Class == mad.ClassPerf && request.Attribute == mad.AttrClassPortInfo && !request.Retry {
				asked[request.To]++
			}
		}
		assert.Equal(t, map[string]int{"22": 1, "23": 1, "24": 1, "25": 1, "26": 1, "27": 1}, asked)
	})
}

// perfDetails takes pairs of an option of perfquery and our name for its attribute.
func perfDetails(pairs ...string) (cases []sameValues) {
	words := strings.Fields(strings.Join(pairs, " "))
	for i := 0; i < len(words); i += 2 {
		cases = append(cases, sameValues{"perfquery --" + words[i] + " 24 10", dotted, `get_attribute("leaf01/10", "` + words[i+1] + `")`})
	}
	return cases
}

// ibsim lacks these attributes, so here the stock tools and ibsh both read the built-in fabric.
func TestTheStockToolsReadOurFabricAsWeDo(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.BuiltIn})
	const general = `(?m)^(?:hw_dev_rev|hw_dev_id|fw_build_id|fw_ini_ver): +(\w+)$|_version: +(\d+)\.(\d+)\.(\d+)|fw_date: +(\d+)/(\d+)/(\d+)|'(.*)'`
	generalInfo := func(lid string) sameValues {
		return sameValues{"vendstat -N " + lid, general, `[[g.hw_revision, g.device_id, g.firmware.split("."), g.fw_build_id, ["%x" % n for n in pick(g, "fw_month fw_day fw_year")],
			pick(g, "psid ini_file_version sw_major sw_minor sw_sub_minor")] for g in get_general_info([` + lid + `])]`}
	}
	compareValues(lab, append(perfDetails("xmtsl PortXmitDataSL rcvsl PortRcvDataSL extended_speeds PortExtendedSpeedsCounters",
		"swportvlcong SwPortVLCongestion rcvcc PortRcvConCtrl slrcvfecn PortSLRcvFECN slrcvbecn PortSLRcvBECN",
		"xmitcc PortXmitConCtrl vlxmittimecc PortVLXmitTimeCong smplctl PortSamplesControl"),
		generalInfo("1"), generalInfo("24"), generalInfo("27"),
		sameValues{"perfquery -T 27 1", dotted, `get_attribute("leaf04/1", "PortExtendedSpeedsCounters")`},
		sameValues{"smpquery pie 27 1", labelled("CapMask|FECModeActive"), `pick(get_portinfo_extended("leaf04/1"), "capability_mask fec_mode_active")`},
		sameValues{"ibccquery CI 1", dotted, `get_congestion_info(1)`},
		sameValues{"ibccquery CK 1", labelled("CC_KeyProtectBit|CC_KeyLeasePeriod|CC_KeyViolations"), `pick(get_attribute(1, "CongestionKeyInfo"), "cc_key_protect_bit cc_key_lease_period cc_key_violations")`},
		sameValues{"ibccquery CL 1", labelled("LogType|ThresholdEventCounter"), `pick(get_congestion_log(1), "log_type threshold_event_counter")`},
		sameValues{"ibccquery CL 24", labelled("LogType|LogEventsCounter"), `pick(get_congestion_log(24), "log_type log_events_counter")`},
		sameValues{"ibccquery SS 24", labelled("Control_Map|Threshold|Packet_Size|CS_Threshold|CS_ReturnDelay|Marking_Rate"), `get_congestion_setting(24)`},
		sameValues{"ibccquery SP 24", dotted, `enumerate(get_congestion_ports(24))`},
		sameValues{"ibccquery CS 1", dotted, `[[s.port_control, s.control_map, enumerate(s.entries)] for s in get_congestion_setting([1])]`},
		sameValues{"ibccquery CT 1", labelled("Entry|CCT_Shift|CCT_Multiplier"), `enumerate(get_congestion_table(1))`},
	))
}

func TestOpenSMsKeyFilesAreRead(t *testing.T) {
	lab := startLab(t, harness.Config{})
	lab.OK("sh", "-c", "until test -s guid2mkey -a -s neighbors; do sleep 0.1; done")
	keys, err := os.ReadFile(lab.Path("guid2mkey"))
	require.NoError(t, err)
	// With keys that differ, a directed route finds its key only through the neighbors.
	own := regexp.MustCompile(`(?m)^(0x\w+) 0x\w+$`).ReplaceAll(keys, []byte("$1 $1"))
	require.NoError(t, os.WriteFile(lab.Path("own.keys"), own, 0o600))
	// ibsim ignores keys, so the sign that one was sent is the hint after a timeout.
	lab.Console(`Error "S-0002c90300a00010"[1] 100`) // spine02
	r := lab.Run("ibsh", "--mkey-file=own.keys", "--timeout=50", "-c", `get_nodeinfo("0,1,36")`)
	assert.Contains(t, r.Stderr, "the M_Key may be wrong", "a key was found through the neighbors")
}
