// The package's binaries: prebuilt in a tarball of `make dist`, built here in an install from git.
import { spawnSync } from 'node:child_process'
import { accessSync, chmodSync, constants, existsSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const ownSystem = process.platform === 'win32' ? 'windows' : process.platform
const architecture = process.arch === 'x64' ? 'amd64' : process.arch

/** @param {string} system */
const binaryOf = (system) => join(root, 'bin', `${system}-${architecture}`, system === 'windows' ? 'cordon.exe' : 'cordon')

/**
 * Exits with Cordon's code for a machine that failed it.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`cordon: ${message}`)
  process.exit(3)
}

/** Builds the binary for Linux, which a container needs, and the one for this machine. */
function buildBinaries() {
  for (const system of new Set(['linux', ownSystem])) {
    // Under another name until it is whole: a second command may start meanwhile.
    const partial = `${binaryOf(system)}.${process.pid}`
    const { error, status } = spawnSync('go', ['build', '-trimpath', '-buildvcs=false', '-ldflags=-s -w', '-o', partial, './cmd/cordon'], {
      cwd: root,
      env: { ...process.env, GOOS: system, GOARCH: architecture, CGO_ENABLED: '0', GOWORK: 'off' },
      stdio: ['ignore', 2, 2],
    })
    if (error) fail(`an install from git is built with Go, which can't be run (${error.message}). Install Go, or a tarball that \`make dist\` has built`)
    if (status !== 0) fail(`go build failed for ${system}-${architecture}. The first command must be run by a user who can write to ${root}`)
    renameSync(partial, binaryOf(system))
  }
}

/**
 * The binary for this machine. From git it is built on first use, not by an install script: pnpm and
 * CI skip those, and one breaks npm's global installs from git.
 */
export function ownBinary() {
  const binary = binaryOf(ownSystem)
  if (!existsSync(binary)) {
    if (!existsSync(join(root, 'go.mod'))) fail(`this dsh-cordon has no binary for ${ownSystem}-${architecture}; install the tarball of that platform`)
    console.error('Building Cordon from source, once')
    buildBinaries()
  }
  try {
    accessSync(binary, constants.X_OK)
  } catch {
    chmodSync(binary, 0o755)
  }
  return binary
}
