package builtins_test

import (
	"cmp"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/ibsh/ibsh/builtins"
	"github.com/ibsh/ibsh/format"
	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/mad/opa"
	"github.com/ibsh/ibsh/umad"
)

// A recording is one run of a vendor's tool, as testdata/omni-path/README.md describes.
type recording struct {
	Name  string
	Argv  []string
	Local struct {
		LID   uint32
		SMLID uint32 `json:"sm_lid"`
		State mad.PortState
		GUID  string
		PKeys []uint16
	}
	MADs      []exchange
	Exit      int
	Stderr    string
	Readable  *string `json:"stdout"`
	Dotted    *string `json:"stdout_g"`
	Registers *string `json:"stdout_gg"`
	Bugs      []struct {
		Style, Should string
		Line          int
	}
}

type exchange struct {
	Req, Rep, GID string
	ReqLen        int `json:"req_len"`
	RepLen        int `json:"rep_len"`
	LID, QPN      uint32
	PKey          uint16
	Probe         bool
}

func unhex(text string, size int) mad.MAD {
	m := make(mad.MAD, size)
	_, _ = hex.Decode(m, []byte(text)) // a bad one would match no request
	return m
}

// A fakePort is an Omni-Path port whose far side is a function. Its nil is a silence.
type fakePort struct {
	port    umad.Port
	answer  func(umad.Packet) (mad.MAD, error)
	replies chan mad.MAD
	closed  chan struct{}
}

func (f *fakePort) Port() (umad.Port, error)           { return f.port, nil }
func (f *fakePort) Listen(mad.Class, mad.Method) error { return nil }
func (f *fakePort) Close() error                       { close(f.closed); return nil }

func (f *fakePort) Send(p umad.Packet) error {
	reply, err := f.answer(p)
	if reply != nil {
		reply.SetTID(p.MAD.TID())
		f.replies <- reply
	}
	return err
}

func (f *fakePort) Receive() (umad.Packet, error) {
	select {
	case reply := <-f.replies:
		return umad.Packet{MAD: reply}, nil
	case <-f.closed:
		return umad.Packet{}, net.ErrClosed
	}
}

// fakeSession runs the real engine and builtins on a fakePort.
func fakeSession(t testing.TB, port umad.Port, timeout time.Duration, answer func(umad.Packet) (mad.MAD, error)) *builtins.Session {
	c := client.New(client.Config{
		Open: func() (umad.Transport, error) {
			return &fakePort{port, answer, make(chan mad.MAD, 64), make(chan struct{})}, nil
		},
		Engine: umad.Options{Timeout: timeout, Write: true},
	})
	t.Cleanup(func() { c.Close() })
	return &builtins.Session{Client: c, Stdout: io.Discard, Stderr: io.Discard, Format: format.Options{ShowKeys: true}}
}

func evaluate(t testing.TB, s *builtins.Session, code string) (starlark.Value, error) {
	return starlark.EvalOptions(&syntax.FileOptions{}, s.NewThread(t.Context()), "test", code, s.Predeclared())
}

// TestOmniPathCorpus replays what the vendor's tools were told, and expects their requests and their output.
func TestOmniPathCorpus(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(cmp.Or(os.Getenv("IBSH_OPA_CORPUS"), "testdata/omni-path"), "*.jsonl"))
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for line := range strings.Lines(string(text)) {
			var r recording
			require.NoError(t, json.Unmarshal([]byte(line), &r))
			t.Run(strings.TrimSuffix(filepath.Base(file), ".jsonl")+"/"+r.Name, r.check)
		}
	}
}

func (r *recording) check(t *testing.T) {
	guid, err := strconv.ParseUint(r.Local.GUID, 16, 64)
	require.NoError(t, err)
	port := umad.Port{
		OmniPath: true, Device: "hfi1_0", Number: 1,
		LID: r.Local.LID, SMLID: r.Local.SMLID, State: r.Local.State, GID: mad.NewGID(mad.DefaultPrefix, guid), PKeys: r.Local.PKeys,
	}
	timeout := time.Minute
	if strings.Contains(r.Stderr, "FTIMEOUT") {
		timeout = time.Millisecond
	}
	session := fakeSession(t, port, timeout, func(p umad.Packet) (mad.MAD, error) { return r.replay(t, &port, p) })
	code := r.script(t)
	if r.Exit != 0 {
		_, err := evaluate(t, session, code)
		require.Error(t, err)
		assert.Equal(t, r.failure(), umad.KindOf(err), "%v", err)
		return
	}
	compare := func(recorded *string, name, code string, style builtins.Style) {
		if recorded != nil {
			value, err := evaluate(t, session, code)
			require.NoError(t, err, code)
			got, err := session.Render(value, style)
			require.NoError(t, err)
			want := r.corrected(*recorded, name)
			if r.Argv[0] == "opaportinfo" { // it has two lines of heading where opainfo has one
				want = "hfi1_0:1\n" + strings.SplitN(want, "\n", 3)[2]
			}
			assert.Equal(t, want, got, "%s of %s", name, code)
		}
	}
	require.NotNil(t, r.Readable)
	compare(r.Readable, "stdout", code, builtins.StyleText)
	compare(r.Dotted, "stdout_g", code, builtins.StyleDots)
	compare(r.Registers, "stdout_gg", strings.TrimSuffix(code, ")")+", registers = True)", builtins.StyleDots)
}

func (r *recording) failure() umad.Kind {
	switch {
	case strings.Contains(r.Stderr, "FTIMEOUT"):
		return umad.KindTimeout
	case strings.Contains(r.Stderr, "FPROTECTION"):
		return umad.KindDevice
	}
	return umad.KindUnsupported
}

func (r *recording) corrected(output, style string) string {
	lines := strings.Split(output, "\n")
	for _, bug := range r.Bugs {
		if bug.Style == style {
			lines[bug.Line] = bug.Should
		}
	}
	return strings.Join(lines, "\n")
}

// replay answers a request that the vendor's tool sent too, and sent the same way.
func (r *recording) replay(t *testing.T, port *umad.Port, p umad.Packet) (mad.MAD, error) {
	slot, err := port.PKeyIndex(p)
	if err != nil {
		return nil, err
	}
	for _, e := range r.MADs {
		want := unhex(e.Req, e.ReqLen)
		if r.Argv[0] == "opaportinfo" && !e.Probe { // the one tool that names an HFI's port, which the HFI ignores
			want.SetModifier(opa.One(0))
		}
		if e.Probe || want.Class() != p.MAD.Class() || want.AttributeID() != p.MAD.AttributeID() || want.Modifier() != p.MAD.Modifier() {
			continue
		}
		want.SetTID(p.MAD.TID())
		if want.Class() == mad.ClassSA { // which the SA reads only in a reply
			mad.SAHeader(want).SetAttributeOffset(mad.SAHeader(p.MAD).AttributeOffset())
		}
		significant := func(m mad.MAD) string { return strings.TrimRight(hex.EncodeToString(m), "0") }
		assert.Equal(t, significant(want), significant(p.MAD), "the request, with its route")
		assert.Zero(t, len(p.MAD)%8)
		assert.Equal(t, e.LID, p.LID&0xffff, "LID")
		assert.Equal(t, e.QPN, p.QP, "QP")
		assert.Equal(t, e.PKey, port.PKeys[slot], "P_Key")
		gid, err := port.DestinationGID(p.Address)
		assert.Equal(t, []byte(unhex(e.GID, len(gid))), gid[:], "GID")
		if e.Rep == "" {
			return nil, err
		}
		reply := unhex(e.Rep, e.RepLen)
		if r.Argv[0] == "opaportinfo" {
			reply.SetModifier(want.Modifier())
		}
		return reply, err
	}
	return nil, fmt.Errorf("the vendor's tool sent no %v of attribute %#x with modifier %#x", p.MAD.Class(), p.MAD.AttributeID(), p.MAD.Modifier())
}

// script translates the command line to a call of a builtin.
func (r *recording) script(t *testing.T) string {
	flags := flag.NewFlagSet(r.Argv[0], flag.ContinueOnError)
	output, lid, detail := flags.String("o", "", ""), flags.String("l", "", ""), flags.String("d", "0", "")
	ports, blocks, forLID := flags.String("m", "", ""), flags.String("b", "", ""), flags.Int("f", 0, "")
	require.NoError(t, flags.Parse(r.Argv[1:]))
	switch {
	case r.Argv[0] == "opasaquery" && *output == "lid":
		return `"\n".join(["0x" + ("0000000%x" % n.lid)[-8:] for n in sa_query("NodeRecord")])`
	case r.Argv[0] == "opasaquery" && *output == "cableinfo":
		return `sa_query("CableInfoRecord", address = 128, length = 127)`
	case r.Argv[0] == "opasaquery":
		return fmt.Sprintf("sa_query(%q)", saKinds[*output])
	case r.Argv[0] == "opaportinfo" || *output == "info":
		return "get_port_summary(full = True)"
	case r.Argv[0] == "opainfo":
		return "get_port_summary(detail = " + *detail + ")"
	}
	target := strings.Join(append([]string{"0"}, flags.Args()...), ",")
	if *lid != "" {
		target = strings.TrimSuffix(*lid+"+"+target, "+0")
	}
	port, second, _ := strings.Cut(*ports, ",")
	block, count, _ := strings.Cut(*blocks, ",")
	if *forLID != 0 {
		block = strconv.Itoa(*forLID / 64)
	}
	calls, ok := smaCalls[*output]
	require.True(t, ok, "no builtin for -o %s", *output)
	call := calls.whole
	if block != "" || second != "" {
		call = cmp.Or(calls.part, call)
	}
	return strings.NewReplacer("TARGET", strconv.Quote(target), "PORT", cmp.Or(port, "None"), "SECOND", cmp.Or(second, "None"),
		"BLOCK", cmp.Or(block, "None"), "COUNT", cmp.Or(count, "1"), "DETAIL", *detail).Replace(call)
}

var saKinds = map[string]string{
	"inform": "InformInfoRecord", "sminfo": "SMInfoRecord", "swinfo": "SwitchInfoRecord", "slsc": "SLToSCRecord",
	"scsl": "SCToSLRecord", "scsc": "SCToSCRecord", "scvlt": "SCToVLtRecord",
}

// smaCalls has the builtin for each of opasmaquery's outputs and, where that takes no range, the call for one.
var smaCalls = map[string]struct{ whole, part string }{
	"nodedesc":     {whole: `get_nodedesc(TARGET)`},
	"nodeinfo":     {whole: `get_nodeinfo(TARGET)`},
	"swinfo":       {whole: `get_switchinfo(TARGET)`},
	"sminfo":       {whole: `get_sminfo(TARGET)`},
	"ledinfo":      {whole: `get_ledinfo(TARGET if PORT == None else TARGET + "/%d" % PORT)`},
	"nodeaggr":     {whole: `get_aggregate(TARGET, "NodeInfo", "NodeDescription")`},
	"swaggr":       {whole: `get_aggregate(TARGET, "NodeInfo", "SwitchInfo")`},
	"portinfo":     {`get_portinfo(TARGET, PORT)`, `get_opa(TARGET, "PortInfo", PORT, count = SECOND)`},
	"pstateinfo":   {`get_portstateinfo(TARGET, PORT)`, `get_portstateinfo(TARGET, PORT, count = SECOND - PORT + 1)`},
	"bfrctrl":      {`get_buffer_control(TARGET, PORT)`, `get_buffer_control(TARGET, PORT, count = SECOND - PORT + 1)`},
	"scvlt":        {`get_sc2vlt(TARGET, PORT)`, `get_sc2vlt(TARGET, PORT, count = SECOND - PORT + 1)`},
	"scvlnt":       {`get_sc2vlnt(TARGET, PORT)`, `get_sc2vlnt(TARGET, PORT, count = SECOND - PORT + 1)`},
	"scvlr":        {`get_sc2vlr(TARGET, PORT)`, `get_sc2vlr(TARGET, PORT, count = SECOND - PORT + 1)`},
	"slsc":         {whole: `get_sl2sc(TARGET)`},
	"scsl":         {whole: `get_sc2sl(TARGET)`},
	"scsc":         {whole: `get_sc2sc(TARGET, PORT, SECOND)`},
	"vlarb":        {whole: `get_vlarb(TARGET, PORT)`},
	"pkey":         {`get_pkeys(TARGET, PORT)`, `get_opa(TARGET, "PartitionTable", PORT, BLOCK, COUNT)`},
	"linfdb":       {`get_lft(TARGET)`, `get_opa(TARGET, "LFT", first = BLOCK)`},
	"portgroupfdb": {`get_port_group_fdb(TARGET)`, `get_opa(TARGET, "PortGroupFDB", first = BLOCK)`},
	"mcfdb":        {`get_mft(TARGET)`, `get_opa(TARGET, "MFT", first = BLOCK, count = COUNT, table = None if PORT == None else PORT // 64)`},
	"portgroup":    {`get_port_groups(TARGET)`, `get_opa(TARGET, "PortGroupTable", first = BLOCK, count = COUNT)`},
	"cableinfo":    {`get_cableinfo(TARGET, PORT, DETAIL)`, `get_cableinfo(TARGET, PORT, address = BLOCK, length = COUNT)`},
	"conginfo":     {whole: `get_congestion_info(TARGET)`},
	"swcongset":    {whole: `get_opa(TARGET, "SwitchCongestionSetting")`},
	"hficongset":   {whole: `get_opa(TARGET, "HFICongestionSetting")`},
	"swconglog":    {whole: `get_congestion_log(TARGET)`},
	"hficonglog":   {whole: `get_congestion_log(TARGET)`},
	"swportcong":   {whole: `get_opa(TARGET, "SwitchPortCongestionSetting", BLOCK or 0, count = COUNT)`},
	"hficongcon":   {whole: `get_opa(TARGET, "HFICongestionControlTable", first = BLOCK or 0, count = COUNT)`},
}
