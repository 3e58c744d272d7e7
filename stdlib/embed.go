// Package stdlib holds the Starlark libraries that are built into ibsh.
package stdlib

import "embed"

// FS holds the libraries, which scripts load as "stdlib/NAME.star".
//
//go:embed *
var FS embed.FS
