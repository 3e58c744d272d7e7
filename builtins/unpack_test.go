package builtins

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/ibsh/ibsh/internal/client"
)

func TestABadChoiceOrRangeNamesItsParameter(t *testing.T) {
	s := simSession(t, "demo", client.Config{}, io.Discard)
	for code, want := range map[string]string{
		`discover(via = "x")`:        `discover: for parameter "via": got "x", want "smp" or "sa"`,
		`show(1, style = 2)`:         `show: for parameter "style": got 2, want "text", "dots" or "json"`,
		`pmap(len, [], width = 0)`:   `pmap: for parameter "width": got 0, want 1 to 4096`,
		`report("", {}, status = 4)`: `report: for parameter "status": got 4, want 0 to 3`,
	} {
		_, err := run(t.Context(), s, s.Predeclared(), code)
		assert.EqualError(t, err, want)
	}
}
