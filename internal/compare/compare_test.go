package compare

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/ibsh/ibsh/mad"
)

// links makes LinkRecords from pairs of LIDs.
func links(lids ...uint16) (records []mad.Record) {
	for i := 0; i < len(lids); i += 2 {
		record := mad.LinkRecordLayout.New()
		mad.LinkRecord(record.Data).SetFromLID(lids[i])
		mad.LinkRecord(record.Data).SetToLID(lids[i+1])
		records = append(records, record)
	}
	return records
}

func summary(t *testing.T, want, got []mad.Record, ignore ...string) (lines []string) {
	rules, err := NewRules(&mad.LinkRecordLayout, []string{"from_lid"}, ignore)
	require.NoError(t, err)
	for _, d := range rules.Records(want, got) {
		record := d.Got
		if d.Problem == Missing {
			record = d.Want
		}
		line := fmt.Sprint(d.Problem, " ", mad.LinkRecord(record.Data).FromLID())
		if d.Field != nil {
			line += " " + d.Field.Name
		}
		lines = append(lines, line)
	}
	return lines
}

func TestRecords(t *testing.T) {
	assert.Empty(t, summary(t, links(1, 2, 3, 4), links(3, 4, 1, 2)))
	assert.Equal(t, []string{"repeated 1", "differs 3 to_lid", "unexpected 7", "missing 5"},
		summary(t, links(1, 2, 3, 4, 5, 6), links(1, 2, 1, 2, 3, 9, 7, 8)))
	assert.Empty(t, summary(t, links(3, 4), links(3, 9), "to_lid"))
}

func TestRecordsThatShareAKey(t *testing.T) {
	assert.Empty(t, summary(t, links(1, 2, 1, 3), links(1, 3, 1, 2)))
	assert.Equal(t, []string{"differs 1 to_lid"}, summary(t, links(1, 2, 1, 3), links(1, 9, 1, 2)))
	assert.Equal(t, []string{"unexpected 1"}, summary(t, links(1, 2), links(1, 9, 1, 2)))
}

func TestPartialRecordIsComparedInWhatItKnows(t *testing.T) {
	partial := Partial{Record: links(1, 2)[0]}
	partial.SetKnown(mad.LinkRecordLayout.Field("from_lid"), true)
	assert.Empty(t, summary(t, []mad.Record{partial.Finish()}, links(1, 9)))
}

func TestPartialRecordCopiesFieldsByName(t *testing.T) {
	info := mad.PortInfoLayout.New()
	mad.PortInfo(info.Data).SetLMC(3)
	partial := Partial{Record: mad.PortInfoRecordLayout.New()}
	partial.Copy(info)
	record := partial.Finish()
	assert.Equal(t, mad.PortInfoLayout.FieldNames(), record.Layout.FieldNames())
	assert.EqualValues(t, 3, mad.PortInfoRecord(record.Data).PortInfo().LMC())
}

func TestComparisonCannotGuessAKey(t *testing.T) {
	withKey := func(key uint64) []mad.Record {
		record := mad.PortInfoLayout.New()
		mad.PortInfo(record.Data).SetMKey(key)
		return []mad.Record{record}
	}
	assert.Empty(t, Rules{}.Records(withKey(1), withKey(2)))
	assert.Len(t, Rules{}.Records(withKey(0), withKey(2)), 1)
	_, err := NewRules(&mad.PortInfoLayout, []string{"m_key"}, nil)
	assert.ErrorContains(t, err, "secret")
}
