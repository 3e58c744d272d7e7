// Package scripts holds the commands that are built into ibsh.
package scripts

import "embed"

// FS holds the scripts: "ibsh NAME" runs NAME.star.
//
//go:embed *
var FS embed.FS
