package discover

import (
	"context"
	"fmt"
	"slices"

	"github.com/ibsh/ibsh/internal/client"
	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/internal/routing"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Switches is SMP for jobs that need the switches only: it reads no adapter's name or LID, and not every port's state.
func Switches(ctx context.Context, c *client.Client) (*fabric.Fabric, error) {
	w, err := startWalk(ctx, c)
	if err != nil {
		return nil, err
	}
	w.skim = true
	return w.run()
}

// Switch reads what one switch says of itself.
func Switch(ctx context.Context, c *client.Client, t client.Target) (*fabric.Node, error) {
	info, err := c.Get(ctx, t, &mad.NodeInfoLayout, 0)
	if err != nil {
		return nil, err
	}
	n := fabric.NewNode(fabric.NodeInfoOf(info))
	if !n.IsSwitch() {
		return nil, umad.Errorf(umad.KindTarget, "it is not a switch")
	}
	description, err := c.Get(ctx, t, &mad.NodeDescriptionLayout, 0)
	n.Description, n.Route, n.AddPort(0).LID = mad.Text(description.Data), t.Route, t.LID
	return n, err
}

// eachSwitch reads something of all switches at once. It returns the results by GUID, and why the others are missing.
func eachSwitch[T any](ctx context.Context, c *client.Client, f *fabric.Fabric, what string,
	read func(client.Target, *fabric.Node) (T, error),
) (found map[uint64]T, unread []string, err error) {
	if _, err := c.Engine(); err != nil {
		return nil, nil, err
	}
	switches := routing.Switches(f)
	results, errs := make([]T, len(switches)), make([]error, len(switches))
	client.Each(ctx, len(switches), func(i int) {
		var t client.Target
		if t, errs[i] = c.Locate(ctx, switches[i], client.NoPort); errs[i] == nil {
			results[i], errs[i] = read(t, switches[i])
		}
	})
	if ctx.Err() != nil {
		return nil, nil, umad.Errorf(umad.KindInterrupted, "interrupted")
	}
	found = make(map[uint64]T, len(switches))
	for i, sw := range switches {
		switch {
		case errs[i] == nil:
			found[sw.GUID] = results[i]
		case umad.KindOf(errs[i]) == umad.KindDevice:
			return nil, nil, errs[i]
		default:
			unread = append(unread, fmt.Sprintf("the %s of %s (%v)", what, sw.Name(), errs[i]))
		}
	}
	return found, unread, nil
}

// Routes reads the forwarding tables of a fabric's switches. Those that do not answer are listed in Unread.
func Routes(ctx context.Context, c *client.Client, f *fabric.Fabric, multicast bool) (*routing.Tables, error) {
	if f.OmniPath {
		return nil, umad.Errorf(umad.KindUnsupported, "routes are analysed on InfiniBand only")
	}
	// Against a topology from a file, a link that is not in it may well exist.
	t := &routing.Tables{Fabric: f, Live: f.Live()}
	var err error
	t.LFTs, t.Unread, err = eachSwitch(ctx, c, f, "LFT", func(sw client.Target, _ *fabric.Node) (routing.LFT, error) {
		return c.LFT(ctx, sw)
	})
	if err != nil || !multicast {
		return t, err
	}
	var unread []string
	t.MFTs, unread, err = eachSwitch(ctx, c, f, "MFT", func(sw client.Target, _ *fabric.Node) (routing.MFT, error) {
		groups, err := c.MFT(ctx, sw)
		table := routing.MFT{}
		for _, group := range groups {
			table[uint16(group.MLID)] = group.Ports
		}
		return table, err
	})
	t.Unread = slices.Concat(t.Unread, unread)
	return t, err
}
