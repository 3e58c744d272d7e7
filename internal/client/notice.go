package client

import (
	"context"
	"time"

	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// NextNotice returns the next Notice that the SA reports, or nil if none comes in time.
// Reports are accepted from the first call on.
func (c *Client) NextNotice(ctx context.Context, wait time.Duration) (mad.Notice, error) {
	engine, err := c.Engine()
	if err != nil {
		return nil, err
	}
	reports, err := engine.Reports()
	if err != nil {
		return nil, umad.Errorf(umad.KindDevice, "cannot listen for the SA's Reports: %w", err)
	}
	deadline := time.After(wait)
	if len(reports) > 0 {
		deadline = time.After(max(wait, time.Second)) // or a short wait might win over what is already there
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-deadline:
		return nil, nil
	case report := <-reports:
		record, err := mad.NoticeLayout.Decode(report.MAD.Data())
		if err != nil || report.MAD.AttributeID() != mad.AttrNotice {
			return nil, umad.Errorf(umad.KindMalformed, "a Report of %d bytes with attribute 0x%04x holds no Notice", len(report.MAD), report.MAD.AttributeID())
		}
		return record.Data, nil
	}
}
