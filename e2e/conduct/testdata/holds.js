// Each line that ends in "held" keeps a headless run from exiting, and no other does.
import { spawn } from 'node:child_process'
import { watch } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { Worker } from 'node:worker_threads'

export const inject = ['timer']

const nothing = () => {}

export function apply(ctx) {
  console.log('This opens the pipe of stdout.')
  ctx.logger('holds').warn('could not register a tool')
  setInterval(nothing, 30_000) // held
  createServer().listen(0, '127.0.0.1') // held
  spawn('cat') // held
  watch(tmpdir(), nothing) // held
  void (async () => { for (;;) await new Promise(done => setTimeout(done, 100)) })() // held

  let on = true
  setInterval(nothing, 30_000).unref()
  ctx.setInterval(nothing, 30_000)
  void (async () => { while (on) await new Promise(done => setTimeout(done, 100)) })()
  const server = createServer().listen(0, '127.0.0.1')
  const child = spawn('cat')
  const watcher = watch(tmpdir(), nothing)
  const worker = new Worker('setInterval(() => {}, 1000)', { eval: true })
  ctx.effect(() => () => {
    on = false
    server.close()
    child.kill()
    watcher.close()
    worker.terminate()
  })
}
