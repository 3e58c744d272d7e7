package shell

import (
	"fmt"
	"slices"
	"strings"
)

// stockTools pairs the commands that an administrator types from habit with the script or the call that does their job.
var stockTools = [...]struct{ tools, form string }{
	{"ibstat ibstatus", "doctor"},
	{"ibnetdiscover ibtopotool", "topo"},
	{"ibtopodiff", "diff"},
	{"iblinkinfo", "links"},
	{"ibaddr", "find"},
	{"ibdiagnet ibidsverify", "health"},
	{"ibqueryerrors", "errors"},
	{"ibportstate opaportconfig", "port"},
	{"ibmirror", "mirror"},
	{"ibroute dump_fts dump_lfts dump_mfts check_lft_balance ibfindnodesusing", "routes"},
	{"ibtracert ibdiagpath", "trace"},
	{"ibdmchk", "creditloops"},
	{"ibswitches", "discover().switches"},
	{"ibhosts", "discover().cas"},
	{"ibrouters", "discover().routers"},
	{"ibnodes", "discover().nodes"},
	{"smpquery opasmaquery", "get_portinfo(LID, PORT)"},
	{"perfquery opapmaquery", "get_counters(LID, PORT)"},
	{"saquery opasaquery", `sa_query("NodeRecord")`},
	{"sminfo", "get_sminfo()"},
	{"vendstat", "get_general_info(LID)"},
	{"ibccquery", "get_congestion_info(LID)"},
	{"smpdump", `send_mad(LID, "SMP", ATTRIBUTE)`},
	{"opainfo opaportinfo", "get_port_summary()"},
}

// stockForm returns the command line that takes the place of a stock tool, or nothing.
// At the prompt it needs no "ibsh".
func stockForm(tool string, atPrompt bool) string {
	for _, stock := range stockTools {
		switch {
		case !slices.Contains(strings.Fields(stock.tools), tool):
		case atPrompt:
			return stock.form
		case strings.Contains(stock.form, "("):
			return fmt.Sprintf("ibsh -c '%s'", stock.form)
		default:
			return "ibsh " + stock.form
		}
	}
	return ""
}
