import { spawn } from 'node:child_process'
import { constants } from 'node:os'
import { isatty } from 'node:tty'
import { fail, ownBinary } from './binaries.mjs'

/**
 * Runs the binary under a name, which chooses its command line.
 * @param {string} name
 */
export function launch(name) {
  const binary = ownBinary()
  const args = process.argv.slice(2)
  const windows = process.platform === 'win32'
  // In place of this process where Node can, so that every signal reaches Cordon, SIGKILL too.
  if (!windows) process.execve?.(binary, [name, ...args], process.env)

  const child = spawn(binary, args, { argv0: name, stdio: 'inherit' })
  child.on('error', (error) => fail(error.message))
  child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code))
  // A terminal sends Ctrl-C to both of us, and Cordon takes a second signal as the order not to clean up.
  const sharesTerminal = windows || [0, 1, 2].some(isatty)
  process.on('SIGINT', () => sharesTerminal || child.kill('SIGINT'))
  for (const signal of /** @type {const} */ (['SIGTERM', 'SIGHUP'])) process.on(signal, () => child.kill(signal))
}
