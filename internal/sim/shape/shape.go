// Package shape generates topologies of any size: fat trees, tori, rings and random graphs.
package shape

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
)

// Limits on a generated fabric.
const (
	MaxNodes    = mad.FirstMulticastLID - 1 // each needs a LID
	MaxSwitches = 16384
	MaxRadix    = 254
	MaxPorts    = 1 << 20 // of all switches together
)

type size struct{ switches, hosts, radix int }

type shape struct {
	name, parameters string
	least            []int // the smallest value of each parameter
	optional         int   // how many of the last may be left out; they are then 0
	size             func(a []int) size
	build            func(b *Builder, a []int)
}

var shapes = []shape{
	{"fattree2", "SPINES,LEAVES,HOSTS", []int{1, 1, 1}, 0,
		func(a []int) size { return size{a[0] + a[1], a[1] * a[2], max(a[1], a[0]+a[2])} },
		func(b *Builder, a []int) { b.fatTree2(a[0], a[1], a[2]) }},
	{"fattree3", "RADIX[,PODS]", []int{2, 1}, 1,
		func(a []int) size {
			half, pods := a[0]/2, podCount(a)
			return size{half * (half + 2*pods), half * half * pods, max(2*half, pods)}
		},
		func(b *Builder, a []int) { b.fatTree3(a[0]/2, podCount(a)) }},
	{"torus", "X,Y,Z,HOSTS", []int{1, 1, 1, 1}, 0,
		func(a []int) size { return size{a[0] * a[1] * a[2], a[0] * a[1] * a[2] * a[3], a[3] + 6} },
		func(b *Builder, a []int) { b.torus(a[0], a[1], a[2], a[3]) }},
	{"ring", "SWITCHES,HOSTS", []int{1, 1}, 0,
		func(a []int) size { return size{a[0], a[0] * a[1], a[1] + 2} },
		func(b *Builder, a []int) { b.torus(a[0], 1, 1, a[1]) }},
	{"random", "SWITCHES,DEGREE,HOSTS,SEED", []int{1, 2, 1, 0}, 0,
		func(a []int) size { return size{a[0], a[0] * a[2], a[1] + a[2]} },
		func(b *Builder, a []int) { b.random(a[0], a[1], a[2], uint32(a[3])) }},
}

func podCount(a []int) int {
	if a[1] == 0 {
		return a[0]
	}
	return a[1]
}

func find(spec string) *shape {
	name, _, _ := strings.Cut(spec, ":")
	for i := range shapes {
		if shapes[i].name == name {
			return &shapes[i]
		}
	}
	return nil
}

// Known reports whether spec starts with the name of a shape.
func Known(spec string) bool { return find(spec) != nil }

// Forms lists the shapes with their parameters.
func Forms() []string {
	var forms []string
	for _, s := range shapes {
		forms = append(forms, s.name+":"+s.parameters)
	}
	return forms
}

// Generate builds the fabric that a spec such as "fattree2:2,4,8" describes.
func Generate(spec string) (*fabric.Fabric, error) {
	s := find(spec)
	if s == nil {
		return nil, fmt.Errorf("%q is not one of %s", spec, strings.Join(Forms(), ", "))
	}
	_, list, _ := strings.Cut(spec, ":")
	args, ok := s.parse(list)
	if !ok {
		return nil, fmt.Errorf("want %s:%s, as whole numbers of at least %s", s.name, s.parameters,
			strings.ReplaceAll(strings.Trim(fmt.Sprint(s.least), "[]"), " ", ","))
	}
	switch n := s.size(args); {
	case n.radix > MaxRadix:
		return nil, fmt.Errorf("that needs switches of %d ports; the limit is %d", n.radix, MaxRadix)
	case n.switches > MaxSwitches:
		return nil, fmt.Errorf("that makes %d switches; the limit is %d", n.switches, MaxSwitches)
	case n.switches+n.hosts > MaxNodes:
		return nil, fmt.Errorf("that makes %d nodes; a subnet has %d LIDs", n.switches+n.hosts, MaxNodes)
	case n.switches*n.radix > MaxPorts:
		return nil, fmt.Errorf("that makes %d switch ports; the limit is %d", n.switches*n.radix, MaxPorts)
	}
	var b Builder
	s.build(&b, args)
	return b.Fabric(spec, 8), nil
}

func (s *shape) parse(list string) ([]int, bool) {
	words := strings.Split(list, ",")
	if len(words) > len(s.least) || len(words) < len(s.least)-s.optional {
		return nil, false
	}
	args := make([]int, len(s.least))
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 16) // small enough that no size overflows
		if err != nil || int(n) < s.least[i] {
			return nil, false
		}
		args[i] = int(n)
	}
	return args, true
}

func (b *Builder) fatTree2(spines, leaves, hosts int) {
	top := make([]*fabric.Node, spines)
	for i := range top {
		top[i] = b.Switch(fmt.Sprintf("spine%02d", i+1))
	}
	for i := range leaves {
		b.leaf(fmt.Sprintf("leaf%02d", i+1), hosts, top)
	}
}

func (b *Builder) fatTree3(half, pods int) {
	cores := make([]*fabric.Node, half*half)
	for i := range cores {
		cores[i] = b.Switch(fmt.Sprintf("core%02d-%02d", i/half, i%half))
	}
	for pod := range pods {
		spines := make([]*fabric.Node, half)
		for i := range spines {
			spines[i] = b.Switch(fmt.Sprintf("spine%02d-%02d", pod, i))
		}
		for i := range half {
			b.leaf(fmt.Sprintf("leaf%02d-%02d", pod, i), half, spines)
		}
		for i, core := range cores {
			link(spines[i/half], core)
		}
	}
}

func (b *Builder) leaf(name string, hosts int, spines []*fabric.Node) {
	leaf := b.Switch(name)
	b.AddHosts(leaf, hosts)
	for _, spine := range spines {
		link(leaf, spine)
	}
}

func (b *Builder) torus(x, y, z, hosts int) {
	for i := range x * y * z {
		b.AddHosts(b.Switch(fmt.Sprintf("sw-%d-%d-%d", i/(y*z), i/z%y, i%z)), hosts)
	}
	for i, sw := range b.switches {
		for _, axis := range []struct{ length, stride int }{{x, y * z}, {y, z}, {z, 1}} {
			if at := i / axis.stride % axis.length; axis.length > 1 {
				link(sw, b.switches[i+((at+1)%axis.length-at)*axis.stride])
			}
		}
	}
}

// random is a ring, which keeps it connected, with further cables between random pairs.
func (b *Builder) random(switches, degree, hosts int, seed uint32) {
	b.torus(switches, 1, 1, hosts)
	var ends []*fabric.Node
	for _, sw := range b.switches {
		for range degree - 2 {
			ends = append(ends, sw)
		}
	}
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(ends), func(i, j int) { ends[i], ends[j] = ends[j], ends[i] })
	for i := 1; i < len(ends); i += 2 {
		if ends[i-1] != ends[i] {
			link(ends[i-1], ends[i])
		}
	}
}
