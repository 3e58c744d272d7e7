// Command ibsh is a Starlark shell for InfiniBand and Omni-Path fabrics.
package main

import (
	"os"

	"github.com/ibsh/ibsh/internal/shell"
)

func main() { os.Exit(shell.Main(os.Args[1:])) }
