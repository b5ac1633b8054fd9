// Command dist builds Cordon's binaries, their archives and the npm tarballs. Run it from the top of the checkout.
//
//	go run ./scripts/dist [-o FOLDER] [SYSTEM-ARCHITECTURE...]
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsh-cordon/cordon/bundle"
	"github.com/dsh-cordon/cordon/internal/base/version"
)

// platform is a GOOS and a GOARCH.
type platform struct{ system, architecture string }

func (p platform) String() string { return p.system + "-" + p.architecture }

// binaries lists those in the platform's package: its own, and the one for its containers.
func (p platform) binaries() []platform {
	return slices.Compact([]platform{p, {"linux", p.architecture}})
}

func (p platform) pathInPackage() string { return bundle.BinaryPath(p.system, p.architecture) }

// pathBelow has the package's layout, in which a binary finds the one for Linux.
func (p platform) pathBelow(dir string) string {
	return filepath.Join(dir, strings.TrimPrefix(p.pathInPackage(), "bin/"))
}

func main() {
	out := flag.String("o", "dist", "the `folder` to write to")
	flag.Parse()
	if err := run(*out, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(out string, names []string) error {
	platforms, err := choose(names)
	if err != nil {
		return err
	}
	built := map[platform]bool{}
	var sums []byte
	publish := func(name string, content []byte) error {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(content), name)
		fmt.Println(filepath.Join(out, name))
		return os.WriteFile(filepath.Join(out, name), content, 0o644)
	}
	for _, target := range platforms {
		for _, binary := range target.binaries() {
			if !built[binary] {
				if err := build(binary, out); err != nil {
					return err
				}
				built[binary] = true
			}
		}
		tarball, err := pack(target, ".", out)
		if err != nil {
			return err
		}
		suffix, plain, err := archive(target, ".", out)
		if err != nil {
			return err
		}
		release := fmt.Sprintf("-%s-%s", version.Cordon, target)
		if err := errors.Join(publish(bundle.Name+release+".tgz", tarball), publish("cordon"+release+suffix, plain)); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// choose returns the named platforms, or all for no name.
func choose(names []string) (chosen []platform, err error) {
	var all []platform
	for _, system := range []string{"linux", "darwin", "windows"} {
		all = append(all, platform{system, "amd64"}, platform{system, "arm64"})
	}
	for _, name := range names {
		at := slices.IndexFunc(all, func(p platform) bool { return p.String() == name })
		if at < 0 {
			return nil, fmt.Errorf("%q is not one of %v", name, all)
		}
		chosen = append(chosen, all[at])
	}
	if chosen == nil {
		chosen = all
	}
	return chosen, nil
}

func build(p platform, out string) error {
	command := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", p.pathBelow(out), "./cmd/cordon")
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.architecture)
	command.Stdout, command.Stderr = os.Stderr, os.Stderr
	if err := command.Run(); err != nil {
		return fmt.Errorf("go build for %s: %w", p, err)
	}
	return nil
}
