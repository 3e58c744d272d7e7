//go:build peers

package peers

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

func TestTransportsKeepTheContract(t *testing.T) {
	tests := filepath.Join(t.TempDir(), "umad.test")
	out, err := exec.Command("go", "test", "-c", "-o", tests, "../../umad").CombinedOutput()
	require.NoError(t, err, "%s", out)
	for name, c := range map[string]struct {
		backend   harness.Backend
		transport string
	}{
		"kernel on ibsim":               {harness.Device, "kernel"},
		"kernel on the built-in fabric": {harness.BuiltIn, "kernel"},
		"stock ibsim":                   {harness.StockIBSim, "ibsim"},
	} {
		t.Run(name, func(t *testing.T) {
			lab := startLab(t, harness.Config{Backend: c.backend})
			assert.Contains(t, lab.OK(tests, "-test.run=Conformance", "-test.v", "-test.timeout=5m", "-transport="+c.transport), "PASS: TestConformance/")
		})
	}
}

func TestOnDebianKernel(t *testing.T) {
	out, err := exec.Command("../kernel/run").CombinedOutput()
	require.NoError(t, err, "%s", out)
	t.Logf("%s", out)
}

// The lab's sysfs says "InfiniBand" and names no hfi1, so only the port's own answer can tell.
func TestOmniPathThroughTheDevice(t *testing.T) {
	lab := startLab(t, harness.Config{Backend: harness.BuiltIn, Fabric: "opa"})
	const code = `f = discover(); print(local_port().omni_path, len(f.links), [get_portinfo(s).lid for s in f.switches])`
	got := lab.OK("ibsh", "-c", code)
	assert.Regexp(t, `^True [1-9]`, got)
	assert.Equal(t, lab.OK("ibsh", "--sim=opa", "-c", code), got)
}
