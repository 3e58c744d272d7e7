package dumpfile

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
)

// stockInventory is the first three blocks of each kind that osmtest 3.3.23 wrote.
func stockInventory(t testing.TB) string {
	text, err := os.ReadFile("testdata/osmtest.dat")
	require.NoError(t, err)
	return string(text)
}

func inventoryOf(t *testing.T, text string) *Inventory {
	inv, err := ReadInventory(strings.NewReader(text), "osmtest.dat")
	require.NoError(t, err)
	return inv
}

func inventoryText(t *testing.T, inv *Inventory) string {
	var text strings.Builder
	require.NoError(t, WriteInventory(&text, inv))
	return text.String()
}

func TestInventoryIsWrittenAsOsmtestWroteIt(t *testing.T) {
	assert.Equal(t, stockInventory(t), inventoryText(t, inventoryOf(t, stockInventory(t))))
}

func TestInventoryValuesLandInTheirFields(t *testing.T) {
	inv := inventoryOf(t, stockInventory(t))
	port := mad.PortInfoRecord(inv.Ports[0].Data).PortInfo()
	assert.Equal(t, mad.PortStateActive, port.PortState())
	assert.Equal(t, mad.PhysStateLinkUp, port.PhysState())
	assert.Equal(t, mad.MTU2048, port.NeighborMTU())
	assert.EqualValues(t, 1, port.LMC())
	assert.Equal(t, "leaf1", mad.NodeRecord(inv.Nodes[1].Data).NodeDescription().Description())
	assert.Equal(t, mad.Rate10, mad.PathRecord(inv.Paths[0].Data).Rate())
	assert.Equal(t, "fe80::20:0", mad.PathRecord(inv.Paths[0].Data).DGID().String())
}

func TestInventoryHoldsOnlyTheLinesThatAreThere(t *testing.T) {
	inv := inventoryOf(t, "DEFINE_NODE\nlid 2\n# num_ports 1\n# vendor_id is unknown\n# port_num 1\nEND\nDEFINE_NODE\nlid 3\nsys_guid 7\nEND")
	assert.Equal(t, []string{"lid", "port_num"}, inv.Nodes[0].Layout.FieldNames())
	assert.Equal(t, []string{"lid", "sys_guid"}, inv.Nodes[1].Layout.FieldNames())
}

func TestInventoryAsPeopleSaveIt(t *testing.T) {
	text := stockInventory(t)
	for name, saved := range map[string]string{
		"Windows":     "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"indented":    strings.ReplaceAll(text, "\n", " \n\n\t"),
		"letter case": strings.NewReplacer("DEFINE_PORT", "define_port", "END", "End", "lid", "LID", "ACTIVE", "Active").Replace(text),
		"prompt":      "Last login: today\n$ cat osmtest.dat\n" + text + "$ ",
	} {
		assert.Equal(t, text, inventoryText(t, inventoryOf(t, saved)), name)
	}
}

func TestInventoryErrorsNameThePlace(t *testing.T) {
	for text, want := range map[string]string{
		"hello\n":                             "f: not an osmtest inventory",
		"DEFINE_NODE\nlid 1\n":                "f:2: the file is cut: the DEFINE_NODE block at line 1 has no END",
		"DEFINE_NODE\nlid 0x10000\nEND":       `f:2: lid: "0x10000" is not a number from 0 to 0xffff`,
		"DEFINE_NODE\nlid 1 2\nEND":           `f:2: lid: "1 2" is not a number`,
		"DEFINE_NODE\nlid 1\nlid 2\nEND":      "f:3: lid appears twice",
		"DEFINE_NODE\nlid 1\nDEFINE_NODE":     `f:3: "DEFINE_NODE" is not END or a field`,
		"DEFINE_PORT\nlid 1\nEND":             "f:3: the DEFINE_PORT block that ends here has no port_num",
		"DEFINE_PORT\nport_state UP\nEND":     `f:2: port_state: "UP" is not DOWN`,
		"DEFINE_PATH\ndgid 0xfe80\nEND":       `f:2: dgid: "0xfe80" is not a subnet prefix and a GUID`,
		"DEFINE_SWITCH\nlid 1\nEND":           `f:1: "DEFINE_SWITCH" is not DEFINE_NODE`,
		"lid 1\nEND\nDEFINE_NODE\nlid 1\nEND": "f:2: END without",
	} {
		_, err := ReadInventory(strings.NewReader(text), "f")
		assert.ErrorContains(t, err, want)
	}
}

func TestInventoryKeepsKeysAndForgedLinesOut(t *testing.T) {
	node, port := mad.NodeRecordLayout.New(), mad.PortInfoRecordLayout.New()
	mad.NodeRecord(node.Data).NodeDescription().SetDescription("x\nEND\nDEFINE_NODE\nlid 9")
	mad.PortInfoRecord(port.Data).PortInfo().SetMKey(0x5ec2e7)
	text := inventoryText(t, &Inventory{Nodes: []mad.Record{node}, Ports: []mad.Record{port}})
	assert.NotContains(t, text, "5ec2e7")
	assert.Len(t, inventoryOf(t, text).Nodes, 1)
}

func FuzzReadInventory(f *testing.F) {
	f.Add(stockInventory(f))
	f.Fuzz(func(t *testing.T, text string) {
		if inv, err := ReadInventory(strings.NewReader(text), "f"); err == nil {
			written := inventoryText(t, inv)
			assert.Len(t, inventoryOf(t, written).Nodes, len(inv.Nodes))
		}
	})
}
