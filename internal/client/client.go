// Package client offers typed operations on a fabric: targets, Get and Set, SA queries and tables.
// A Client is safe for concurrent use.
package client

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ibsh/ibsh/internal/fabric"
	"github.com/ibsh/ibsh/mad"
	"github.com/ibsh/ibsh/umad"
)

// Config says how to reach the fabric and what may be done to it.
type Config struct {
	Open   func() (umad.Transport, error) // called at the first MAD
	Engine umad.Options
	Keys   Keys

	DryRun  bool              // changes are previewed, and none is sent
	Preview func(Change)      // shows a change under DryRun
	Confirm func(Change) bool // if set, asked before each change

	Aliases  map[uint64]string                                      // the node name map, by node GUID
	Discover func(context.Context, *Client) (*fabric.Fabric, error) // finds names that the SA cannot
}

// Client talks to one fabric through one local port.
type Client struct {
	config Config

	opening  sync.Mutex
	engine   atomic.Pointer[umad.Engine]
	port     atomic.Pointer[umad.Port]
	portRead atomic.Int64 // Unix time

	asking    sync.Mutex
	directory atomic.Pointer[directory]

	resolving  sync.Mutex // guards the two below
	walkErr    error      // why the last discovery for a lookup failed
	walkFailed time.Time

	perfAgents sharedReads[agentKey, perfAgent]
	lidOwners  sharedReads[uint32, uint64]
	pathSLs    sharedReads[uint32, *pathSLs] // by the SM's LID
	lastSLs    atomic.Pointer[pathSLs]
	gmps       atomic.Uint64
}

// New returns a client that has not opened its port yet.
func New(config Config) *Client {
	config.Engine.Write = config.Engine.Write && !config.DryRun
	config.Engine.Timeout = cmp.Or(config.Engine.Timeout, umad.DefaultTimeout)
	return &Client{config: config}
}

// Engine opens the port if need be.
func (c *Client) Engine() (*umad.Engine, error) {
	if engine := c.engine.Load(); engine != nil {
		return engine, nil
	}
	c.opening.Lock()
	defer c.opening.Unlock()
	if engine := c.engine.Load(); engine != nil {
		return engine, nil
	}
	transport, err := c.config.Open()
	if err != nil {
		return nil, &umad.Error{Kind: umad.KindDevice, Err: err}
	}
	port, err := transport.Port()
	if err != nil {
		transport.Close()
		return nil, &umad.Error{Kind: umad.KindDevice, Err: err}
	}
	engine := umad.NewEngine(transport, c.config.Engine)
	c.port.Store(&port)
	c.portRead.Store(time.Now().Unix())
	c.engine.Store(engine)
	return engine, nil
}

// Close closes the port, if it was opened.
func (c *Client) Close() error {
	if engine := c.engine.Load(); engine != nil {
		return engine.Close()
	}
	return nil
}

// Port returns the local port as it was last read. The caller must not change it.
func (c *Client) Port() (*umad.Port, error) {
	if _, err := c.Engine(); err != nil {
		return nil, err
	}
	return c.port.Load(), nil
}

// recentPort is Port, read again now and then: in a long run the SM moves, and changes our LID and P_Keys.
func (c *Client) recentPort() (*umad.Port, error) {
	const life = 5 // seconds; each reading costs the adapter's firmware several commands
	read, now := c.portRead.Load(), time.Now().Unix()
	if read != 0 && now-read >= life && c.portRead.CompareAndSwap(read, now) {
		_, _ = c.RefreshPort() // if the port is gone, the request will say so
	}
	return c.Port()
}

// RefreshPort reads the local port again; its LIDs change when the SM does.
func (c *Client) RefreshPort() (*umad.Port, error) {
	engine, err := c.Engine()
	if err != nil {
		return nil, err
	}
	port, err := engine.Port()
	if err != nil {
		return nil, &umad.Error{Kind: umad.KindDevice, Err: err}
	}
	c.port.Store(&port)
	return &port, nil
}

// Simulated reports whether the port is open and leads to a simulator.
func (c *Client) Simulated() bool {
	port := c.port.Load()
	return port != nil && port.Simulated
}

// Sent counts the MADs sent so far.
func (c *Client) Sent() uint64 {
	if engine := c.engine.Load(); engine != nil {
		return engine.Sent()
	}
	return 0
}

// Timeout is how long one try of an ordinary request waits.
func (c *Client) Timeout() time.Duration { return c.config.Engine.Timeout }

// Do runs one request.
func (c *Client) Do(ctx context.Context, r umad.Request) (mad.MAD, error) {
	engine, err := c.Engine()
	if err != nil {
		return nil, err
	}
	reply, err := engine.Do(ctx, r)
	return reply, c.hintAtKey(r.MAD, err)
}
