// Package harness runs commands in the lab, for the tests against real tools and for the benchmarks.
// It needs Linux, root and /dev/fuse.
package harness
