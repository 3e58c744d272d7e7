//go:build peers

package peers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/test/harness"
)

func TestDoctorOnADevice(t *testing.T) {
	r := startLab(t, harness.Config{SMNode: "node00005 mlx5_0"}).Run("ibsh", "--write", "doctor")
	require.Zero(t, r.Status, r.Stdout)
	assert.Regexp(t, `ibsim0/1 +/dev/infiniband/umad0 .* True +the first active port`, r.Stdout)
	assert.Equal(t, 8, strings.Count(r.Stdout, "  ok  "))
	require.NotEmpty(t, r.Requests)
	for _, request := range r.Requests {
		assert.True(t, request.Method.IsRead())
	}
}
