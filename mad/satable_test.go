package mad

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func tableReply(rmppVersion uint8, stride, dataBytes int) MAD {
	m := append(New(ClassSA, MethodGetTableResp, AttrNodeRecord, 0)[:SADataOffset], make([]byte, dataBytes)...)
	SAHeader(m).SetRMPPVersion(rmppVersion)
	SAHeader(m).SetRMPPFlags(RMPPActive)
	SAHeader(m).SetAttributeOffset(uint16(stride / 8))
	return m
}

func TestDecodeTable(t *testing.T) {
	for name, c := range map[string]struct {
		reply   MAD
		records int
		err     string
	}{
		"padded records":      {tableReply(1, 112, 336), 3, ""},
		"empty":               {tableReply(1, 0, 0), 0, ""},
		"short without RMPP":  {tableReply(0, 112, 112), 1, ""},
		"full without RMPP":   {tableReply(0, 112, 200), 0, "cut to one MAD"},
		"ends within one":     {tableReply(1, 112, 300), 0, "ends within a record"},
		"no stride":           {tableReply(1, 0, 112), 0, "0 bytes apart"},
		"shorter than header": {tableReply(1, 0, 0)[:36], 0, "shorter than the SA header"},
	} {
		t.Run(name, func(t *testing.T) {
			table, err := DecodeTable(&NodeRecordLayout, c.reply)
			if c.err != "" {
				require.ErrorContains(t, err, c.err)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, c.records, table.Len())
		})
	}
}

func FuzzDecodeTable(f *testing.F) {
	f.Add([]byte(tableReply(1, 112, 224)))
	f.Fuzz(func(t *testing.T, reply []byte) {
		table, _ := DecodeTable(&NodeRecordLayout, reply)
		for record := range table.All {
			require.Len(t, record, NodeRecordLayout.Size)
		}
	})
}
