// What the host uses while nobody uses it.
import { performance } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { methods } from './channel.mjs'
import { boot, cpuMs, handles, timers } from './pending.mjs'

const ownTimers = () => [...timers].filter(({ timer, place }) => place && !timer._destroyed).map(({ timer }) => timer)

/**
 * Watches the process for a while.
 * @param {{windowMs: number}} params
 */
methods.pulse = async ({ windowMs }) => {
  const [cpu, loop] = [cpuMs(), performance.eventLoopUtilization()]
  await sleep(windowMs)
  const { idle, active } = performance.eventLoopUtilization(loop)
  return {
    wallMs: idle + active,
    idleMs: idle,
    cpuMs: cpuMs() - cpu,
    bootCpuMs: boot.to - boot.from,
    memory: process.memoryUsage.rss(),
    periodsMs: [...new Set(ownTimers().map(timer => timer._idleTimeout))],
    // A worker that has ended answers neither yes nor no.
    workers: [...handles].filter(({ kind, handle }) => kind === 'worker' && handle.deref()?.hasRef?.() !== undefined).length,
  }
}

/** Lets Node run each timer of a plugin's now, so that an error in one is as fatal as it would be later. */
methods.fireTimers = async () => {
  const due = ownTimers()
  for (const timer of due) {
    const period = timer._idleTimeout
    timer._idleTimeout = 1
    timer.refresh()
    timer._idleTimeout = period
  }
  await sleep(2)
  return due.length
}
