package mad

import (
	"bytes"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBitsAgreeWithBigIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		data := make([]byte, 12)
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		offset := random.IntN(96)
		width := 1 + random.IntN(min(96-offset, 64-offset%8))
		v := random.Uint64() >> (64 - width)

		want := new(big.Int).SetBytes(data)
		for bit := range width {
			want.SetBit(want, 96-offset-width+bit, uint(v>>bit&1))
		}
		SetBits(data, offset, width, v)
		require.Equal(t, want.FillBytes(make([]byte, 12)), data, "offset %d, width %d", offset, width)
		require.Equal(t, v, Bits(data, offset, width), "offset %d, width %d", offset, width)
	}
}

func TestTextKeepsAllOfAFullField(t *testing.T) {
	assert.Equal(t, "abcd", Text([]byte("abcd")))
	assert.Equal(t, "ab", Text([]byte("ab\x00d")))
}

func TestParseRoute(t *testing.T) {
	route, err := ParseRoute("0, 1,200")
	require.NoError(t, err)
	assert.Equal(t, LocalRoute.Via(1).Via(200), route)
	assert.Equal(t, "0,1,200", route.String())
	for _, bad := range []string{"", "1,2", "0,0", "0,255", "0,,1", "0,-1", (LocalRoute + Route(bytes.Repeat([]byte{1}, 64))).String()} {
		_, err := ParseRoute(bad)
		assert.Error(t, err, bad)
	}
}
