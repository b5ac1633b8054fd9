// Runs in a new container: prints what the image has, and writes the file that it is given.
const { existsSync, realpathSync, writeFileSync } = require('node:fs')
const { dirname, join } = require('node:path')

/** @param {string[]} names */
function find(...names) {
  const folders = (process.env.PATH ?? '').split(':')
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? ''
}

const npm = find('npm') && realpathSync(find('npm'))
const report = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport())
console.log(JSON.stringify({
  node: { program: process.execPath, version: process.versions.node, npmDir: npm.endsWith('/bin/npm-cli.js') ? dirname(dirname(npm)) : '' },
  chromium: find('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'),
  musl: !report.header.glibcVersionRuntime,
}))
try {
  writeFileSync(process.argv[1], '', { mode: 0o600 })
} catch {
  // The file's absence says so.
}
