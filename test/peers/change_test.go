//go:build peers

package peers

import (
	"encoding/hex"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

// In the demo fabric leaf01 has LID 24 and sniffer01 LID 17.
var lossyMirror = strings.Fields("ibsh --write mirror -R 1,2,3 -T 2,5 -l1 -L sniffer01 -S100 -y leaf01")

// setsOf lists a command's Sets as "destination attribute modifier data", without trailing zeros.
func setsOf(r harness.Result) []string {
	var sets []string
	for _, request := range r.Requests {
		if request.Method == 2 {
			sets = append(sets, fmt.Sprintf("%s %04x %x %s", request.To, request.Attribute, request.Modifier,
				regexp.MustCompile(`(00)+$`).ReplaceAllString(hex.EncodeToString(request.Data), "")))
		}
	}
	return sets
}

// mirrorState is every mirroring attribute of every switch.
func mirrorState(lab testLab) string {
	return lab.OK("ibsh", "--json", "-c", `f = discover(); [get_attribute(f.switches, k) for k in ("PortMirrorRoute", "PortMirrorPorts")] + `+
		`[get_attribute([l.a for l in f.links] + [l.b for l in f.links if l.between_switches], "LossyConfig")]`)
}

// The expected bytes are written out from the vendor tool's field table, not from our layouts.
func TestMirrorBytes(t *testing.T) {
	lab := startLab(t, harness.Config{})
	const route, cleared = "24 ff30 0 1123001ac00000000010001100000018", "24 ff32 0 |24 ff30 0 "
	ports := "24 ff32 0 001222121020" + strings.Repeat("10", 31)
	out := regexp.MustCompile(`(?m)^0x0011 0(3[56])`).FindStringSubmatch(lab.OK("ibroute", "24"))[1]
	spine, modifier := map[string]string{"35": "22", "36": "23"}[out], map[string]string{"35": "23", "36": "24"}[out]
	vl := regexp.MustCompile(`in +1, out +` + out + `: \| *\d+\| *(\d+)`).FindStringSubmatch(lab.OK("smpquery", "sl2vl", "24", out))[1]
	require.Equal(t, "1", vl)

	for _, c := range []struct{ command, sets string }{
		{"-R 1 -p 2 leaf01", "24 ff30 0 11230fff40000002|24 ff32 0 0012" + strings.Repeat("10", 35)},
		{"-D leaf01", cleared},
		{"-R 1,2,3 -T 2,5 -l1 -L17 -S100 24", route + "|" + ports},
		{"-Q 24", ""},
		{"-D 24", cleared},
		{strings.Join(lossyMirror[3:], " "), route + "|" + ports + "|" + spine + " ff80 1 0002|24 ff80 " + modifier + " 00000002"},
		{"-D leaf01", "24 ff80 " + modifier + " |" + spine + " ff80 1 |" + cleared},
	} {
		r := lab.Run(strings.Fields("ibsh --write mirror " + c.command)...)
		require.Zero(t, r.Status, r.Stderr)
		assert.Equal(t, c.sets, strings.Join(setsOf(r), "|"), c.command)
	}
}

func TestMirrorIsUndoneWhicheverSetFails(t *testing.T) {
	for n := 1; n <= 8; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			lab, command := startLab(t, harness.Config{FailSet: n}), lossyMirror
			if n > 4 { // past the four Sets that make the mirror come the four that clear it
				lab.OK(command...)
				command = strings.Fields("ibsh --write mirror -D leaf01")
			}
			before := mirrorState(lab)
			r := lab.Run(command...)
			assert.Equal(t, 3, r.Status)
			assert.Contains(t, r.Stderr, "everything is as it was before")
			assert.Equal(t, before, mirrorState(lab))
		})
	}
}

func TestMirrorIsUndoneAfterCtrlC(t *testing.T) {
	lab := startLab(t, harness.Config{Latency: 20 * time.Millisecond})
	before := mirrorState(lab)
	sets := func() int {
		log, err := os.ReadFile(lab.Path("requests.jsonl"))
		require.NoError(t, err)
		return len(regexp.MustCompile(`(?i)"method":2\b`).FindAll(log, -1))
	}
	for after := 1; after <= 4; after++ {
		sent := sets()
		p := lab.Start(append(lossyMirror, "--for", "600")...)
		require.Eventually(t, func() bool { return sets() >= sent+after }, time.Minute, time.Millisecond)
		require.NoError(t, p.Signal(os.Interrupt))
		assert.Equal(t, 130, p.Wait().Status)
		assert.Equal(t, before, mirrorState(lab), "interrupted after Set %d", after)
	}
}

func TestNoSetWithoutCause(t *testing.T) {
	lab := startLab(t, harness.Config{})
	for command, cause := range map[string]string{
		"mirror -R 1 -p 2 leaf01":                    "--write",
		"--dry-run --write mirror -R 1 -p 2 leaf01":  "dry run",
		"--write mirror -R 37 -p 2 leaf01":           "from 1 to 36",
		"--write mirror -R 1 -L 17 -l 16 leaf01":     "from 0 to 15",
		"--write mirror -R 1 -L 17 -S 0 leaf01":      "from 1 to 16379",
		"--write mirror -R 1 -L 999 leaf01":          "lid 999: no reply",
		"--write mirror -R 1 -L 49152 leaf01":        "not a unicast LID",
		"--write mirror -R 2 -L node00002 leaf01":    "itself be mirrored",
		"--write mirror -R 1 -p 2 node00002":         "not a switch",
		"port leaf02/3 disable":                      "--write",
		"--dry-run port leaf02/3 disable":            "LinkUp -> Disabled",
		"--write port leaf01/1 disable":              "our own MADs",
		"--write port leaf02/3 disable --width none": "not one of",
	} {
		r := lab.Run(strings.Fields("ibsh " + command)...)
		assert.Empty(t, setsOf(r), command)
		assert.Contains(t, r.Stdout+r.Stderr, cause, command)
	}
}

// Each tool gets a lab of its own, so that both start from the same PortInfo.
func TestPortInfoSetMatchesIbportstate(t *testing.T) {
	ours, stock := startLab(t, harness.Config{}), startLab(t, harness.Config{})
	for _, c := range []struct{ ours, stock string }{
		{"--width 1x,4x", "width 3"},
		{"--speed SDR,DDR,EDR", "speed 3 espeed 2"},
		{"disable", "disable"},
		{"enable", "enable"},
	} {
		got := setsOf(ours.Run(strings.Fields("ibsh --write port 0,1/3 " + c.ours)...))
		want := setsOf(stock.Run(strings.Fields("ibportstate -D 0,1 3 " + c.stock)...))
		require.Len(t, want, 1, c.stock)
		// ibportstate writes 0x1234 for a LID or SM LID of 0; see internal/change.
		assert.Equal(t, []string{strings.ReplaceAll(want[0], "1234", "0000")}, got, c.ours)
	}
}

func TestUndoCommandUndoes(t *testing.T) {
	// A new width makes OpenSM sweep, and it would write the PortInfo that it has just read over an undo this prompt.
	lab := startLab(t, harness.Config{NoSM: true})
	enabled := func() string {
		return regexp.MustCompile(`LinkWidthEnabled:.*`).FindString(lab.OK("smpquery", "-D", "portinfo", "0,1", "3"))
	}
	before := enabled()
	r := lab.Run(strings.Fields("ibsh --write port leaf01/3 --width 1x")...)
	require.NotEqual(t, before, enabled(), r.Stderr)
	assert.Regexp(t, `To undo: ibsh -C \w+ -P 1 `, r.Stderr)
	lab.OK("sh", "-c", regexp.MustCompile(`To undo: (.*)`).FindStringSubmatch(r.Stderr)[1])
	assert.Equal(t, before, enabled())
}
