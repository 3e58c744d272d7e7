package sim

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOsmtestIsTriedOnEverySAFault(t *testing.T) {
	script, err := os.ReadFile("../../cmd/ibsh/testdata/script/osmtest_faults.txtar")
	require.NoError(t, err)
	for _, fault := range saFaults {
		assert.Regexp(t, `safault=`+fault.name+`[ +]`, string(script))
	}
}
