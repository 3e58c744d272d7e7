package shell

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/internal/fabric"
)

func TestComplete(t *testing.T) {
	sh := newTestShell(t, "--sim")
	_, before := sh.complete(`get_nodeinfo("leaf`)
	assert.Empty(t, before, "nothing is known before a discovery")
	require.NoError(t, sh.enter("f = discover(); r = get_portinfo(1)\ndef mine(depth, dry = 1): fail('called')"))
	sent := sh.session.Client.Sent()
	for text, want := range map[string][]string{
		`x = disco`:                           {"discover"},
		`r.port_sta`:                          {"port_state"},
		`r.text("port_sta`:                    {"port_state"},
		`r.replace(port_sta`:                  {"port_state="},
		`f.switches[-1].ports[1].numb`:        {"number"},
		`f.switches[99].na`:                   nil,
		`mine().x`:                            nil,
		`mine(dep`:                            {"depth="},
		`sa_query("PathRec`:                   {"PathRecord"},
		`sa_query("PathRecord", [1, 2], sli`:  {"slid="},
		`sa_query("NodeRecord", timeo`:        {"timeout="},
		`get_portinfo(["a(", 'spine`:          {"spine01", "spine02"},
		`get_portinfo("spine01/36`:            {"spine01/36"},
		`help("get_nodei`:                     {"get_nodeinfo"},
		`load("stdlib/mirr`:                   {"stdlib/mirror.star"},
		`load("stdlib/mirror.star", "set_mir`: {"set_mirror"},
	} {
		_, got := sh.complete(text)
		assert.ElementsMatch(t, want, got, text)
	}
	assert.Equal(t, sent, sh.session.Client.Sent())
}

func TestCompletionLeavesOutHostileNames(t *testing.T) {
	sh := newTestShell(t, "--sim")
	require.NoError(t, sh.enter("discover()"))
	nodes := sh.session.Client.Known().Nodes
	for i, description := range []string{`evil"); fail("`, "evil\x1b[2J", "evil but plain"} {
		nodes[i].Description = description
	}
	_, got := sh.complete(`get_nodeinfo("evil`)
	assert.Equal(t, []string{"evil but plain"}, got)
}

func FuzzTypedLine(f *testing.F) {
	for _, seed := range []string{`r.fields[0].x`, `sa_query("a\", [`, "if x:\n\t'''#", `].[0].`, `help("é`} {
		f.Add(seed)
	}
	sh := newTestShell(f, "--sim")
	require.NoError(f, sh.enter("f = discover(); r = get_portinfo(1)"))
	f.Fuzz(func(_ *testing.T, text string) {
		line := []rune(text)
		completeFunc(sh.complete).Do(line, len(line))
		isWhole(text, false)
	})
}

func BenchmarkCompleteAmong13000Nodes(b *testing.B) {
	sh := newTestShell(b, "--sim")
	require.NoError(b, sh.enter("discover()"))
	known := sh.session.Client.Known()
	for i := range 13000 {
		known.Add(&fabric.Node{GUID: uint64(i + 1), Description: fmt.Sprintf("node%05d mlx5_0", i*7919%13000)})
	}
	line := []rune(`get_portinfo("node`)
	for b.Loop() {
		completeFunc(sh.complete).Do(line, len(line))
	}
}
