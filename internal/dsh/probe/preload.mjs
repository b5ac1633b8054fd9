// Node loads this before the host, so that it sees everything a plugin does.
import './channel.mjs'
import './pending.mjs'
import './sockets.mjs'

// Forks and workers of the host inherit these arguments, and must not load the probe again.
process.execArgv.splice(0, Infinity, ...process.execArgv.filter(argument => !argument.endsWith('/preload.mjs')))
