package builtins

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/ibsh/ibsh/mad"
)

// Topic is a group of builtins: one section of help and of the reference page.
type Topic struct {
	Title    string
	Builtins []Builtin
}

// Topics lists every builtin.
var Topics = []Topic{
	{"The fabric", fabricBuiltins},
	{"Topology files and reports", topologyFileBuiltins},
	{"Nodes and ports", nodeBuiltins},
	{"Tables", nodeTableBuiltins},
	{"Counters", counterBuiltins},
	{"Congestion control", congestionBuiltins},
	{"Other attributes", attributeBuiltins},
	{"This host", hostBuiltins},
	{"Raw MADs", rawBuiltins},
	{"The subnet administrator", saBuiltins},
	{"Changes", changeBuiltins},
	{"Omni-Path", omniPathBuiltins},
	{"Routes", routeBuiltins},
	{"Route files", routeFileBuiltins},
	{"Route analysis", routeAnalysisBuiltins},
	{"Records", recordBuiltins},
	{"Errors, concurrency and clean-up", controlBuiltins},
	{"Output and results", outputBuiltins},
	{"Text and numbers", languageBuiltins},
	{"Command lines", argBuiltins},
	{"Files", fileBuiltins},
	{"Testing", slices.Concat(testingBuiltins, compareBuiltins, inventoryBuiltins, noticeBuiltins)},
}

// Classes lists the types of object, for help and the reference page.
var Classes = []interface {
	Describe() (name, help string, attrs [][2]string)
}{
	&localPortClass,
	&mismatchClass,
	&thisHostClass,
	&hostPortClass,
	&fabricClass,
	&gapClass,
	&duplicateClass,
	&nodeClass,
	&portClass,
	&linkClass,
	&cableClass,
	&portSummaryClass,
	&laneArbitrationClass,
	&changeClass,
	&arbitrationClass,
	&hostClass,
	&differenceClass,
	&routesClass,
	&switchTablesClass,
	&verdictClass,
	&stepClass,
	&brokenClass,
	&surveyClass,
	&loadClass,
	&crossingClass,
	&tracedRouteClass,
}

// Constant is a predeclared number.
type Constant struct {
	Name  string
	Value uint64
	Help  string
}

// Constants lists the predeclared numbers.
var Constants = []Constant{
	{"CA", uint64(mad.NodeTypeCA), "node_type of a channel adapter"},
	{"SWITCH", uint64(mad.NodeTypeSwitch), "node_type of a switch"},
	{"ROUTER", uint64(mad.NodeTypeRouter), "node_type of a router"},
	{"PORT_DOWN", uint64(mad.PortStateDown), "port_state: no link"},
	{"PORT_INIT", uint64(mad.PortStateInit), "port_state: up, but not configured by an SM"},
	{"PORT_ARMED", uint64(mad.PortStateArmed), "port_state: about to be active"},
	{"PORT_ACTIVE", uint64(mad.PortStateActive), "port_state: carrying traffic"},
	{"BAD_METHOD", uint64(mad.StatusBadMethod), "status: method not supported"},
	{"BAD_ATTRIBUTE", uint64(mad.StatusBadAttribute), "status: attribute not supported with this method"},
	{"BAD_FIELD", uint64(mad.StatusBadField), "status: invalid field or modifier"},
	{"SA_NO_RESOURCES", uint64(mad.StatusSANoResources), "SA status: no resources"},
	{"SA_INVALID", uint64(mad.StatusSAInvalid), "SA status: request invalid"},
	{"SA_NO_RECORDS", uint64(mad.StatusSANoRecords), "SA status: no record matches a Get"},
	{"SA_TOO_MANY_RECORDS", uint64(mad.StatusSATooManyRecords), "SA status: several records match a Get"},
	{"SA_BAD_GID", uint64(mad.StatusSABadGID), "SA status: invalid GID"},
	{"SA_INSUFFICIENT", uint64(mad.StatusSAInsufficient), "SA status: a needed field is missing"},
	{"SA_DENIED", uint64(mad.StatusSADenied), "SA status: request denied"},
}

// Predeclared returns the names that every script starts with.
func (s *Session) Predeclared() starlark.StringDict {
	names := make(starlark.StringDict, 256)
	for _, topic := range Topics {
		for i := range topic.Builtins {
			names[topic.Builtins[i].Name] = topic.Builtins[i].Value()
		}
	}
	for _, module := range Modules {
		names[module.Name] = module.New()
	}
	for _, constant := range Constants {
		names[constant.Name] = starlark.MakeUint64(constant.Value)
	}
	return names
}
