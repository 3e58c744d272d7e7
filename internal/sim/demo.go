package sim

import (
	"fmt"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/sim/shape"
)

const demoOptions = "sm=node00005 standby=node00013 basic=sniffer01"

// faultyOptions give each fault a node or a cable of its own, so that none hides another.
const faultyOptions = `
	stuck=leaf03/36
	width=leaf01/35:1x
	speed=leaf02/36:EDR
	counter=leaf01/2:symbol_errors:1234
	counter=leaf02/35:rcv_errors:max
	dead=node00008
	dupguid=node00016:node00003
	duplid=node00012:node00011
	master=node00009
	mtu=leaf04/35:2048
	vls=leaf04/36:4
	firmware=node00014:20.28.1002`

// demo is a two-level fat tree with one of each kind of host.
func demo() *fabric.Fabric {
	var b shape.Builder
	spines := []*fabric.Node{b.Switch("spine01"), b.Switch("spine02")}
	leaves := make([]*fabric.Node, 4)
	for i := range leaves {
		leaves[i] = b.Switch(fmt.Sprintf("leaf%02d", i+1))
		b.AddHosts(leaves[i], 4)
		for j, spine := range spines {
			shape.Cable(leaves[i].AddPort(35+j), spine.AddPort(i+1))
		}
	}
	for _, sw := range append(spines, leaves[0], leaves[1]) {
		sw.DeviceID = deviceIS4
	}
	leaves[2].DeviceID = deviceOldIS4

	shape.Cable(leaves[1].AddPort(5), b.Host("sniffer01 mlx5_0", 1).Port(1))
	shape.Cable(leaves[0].AddPort(7), b.Host("gpu01 mlx5_0", 1).Port(1))
	shape.Cable(leaves[1].AddPort(7), b.Host("gpu01 mlx5_1", 1).Port(1))
	storage := b.Host("storage01 mlx5_0", 2)
	shape.Cable(leaves[2].AddPort(5), storage.Port(1))
	shape.Cable(leaves[3].AddPort(5), storage.Port(2))
	return b.Fabric("demo", 36)
}
