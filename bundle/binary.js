// Finds the cordon binary that travels inside this package.
import { accessSync, chmodSync, constants, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** @type {string} */
export const version = JSON.parse(readFileSync(join(import.meta.dirname, 'package.json'), 'utf8')).version

/** The path of the binary for this machine, as bundle.BinaryPath names it. */
export function binaryPath() {
  const windows = process.platform === 'win32'
  const platform = `${windows ? 'windows' : process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`
  const path = join(import.meta.dirname, 'bin', platform, windows ? 'cordon.exe' : 'cordon')
  if (!existsSync(path)) {
    throw new Error(`this copy of dsh-cordon has no binary for ${platform} (${path}); run \`cordon install\` again`)
  }
  try {
    accessSync(path, constants.X_OK)
  } catch {
    // pnpm pack, and npm on Windows, drop the mode of a file that is not listed under "bin".
    chmodSync(path, 0o755)
  }
  return path
}
