// Command cordon keeps risky things away from a working DeepSeek Harness.
package main

import (
	"os"

	"github.com/dsh-cordon/cordon/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args))
}
