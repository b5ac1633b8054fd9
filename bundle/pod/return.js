// Gives the main session a confirmed message, once, however often the confirmation arrives.
import { liveAgent, tell } from '../host/agents.js'
import { readSession } from '../host/sessions.js'
import { flushLog, inboxOf, loggedIds } from '../host/turns.js'
import { openInHost } from '../host/web.js'
import { refusal } from './pods.js'
import { Turnstile } from './turnstile.js'

/** @import { Context } from '../host/context.js' */
/** @import { Pods } from './pods.js' */

/**
 * @param {Context} ctx
 * @param {Pods} pods
 * @returns {(confirmed: {task: string, ticket: string, text: string}) => Promise<{joined: boolean}>} whether it joined a turn under way
 */
export function returner(ctx, pods) {
  const oneByOne = new Turnstile()
  /** @type {Map<string, boolean>} what each message did, since one that a step has just taken is in neither inbox nor log */
  const told = new Map()

  /**
   * @param {{id: string, session: string}} parcel
   * @param {string} text
   */
  async function send({ id, session }, text) {
    if (!liveAgent(ctx, session)) {
      if (!(await readSession(ctx, session))) throw refusal('NOT_FOUND', `there is no session ${session}`)
      await openInHost(ctx, session)
    }
    const logged = await loggedIds(ctx, session)
    const main = liveAgent(ctx, session)
    if (!main) throw refusal('MAIN_SESSION_NOT_LIVE', 'DSH has not loaded the main session, which got nothing')
    if (!told.has(id) && !logged.includes(id) && !inboxOf(main).nextStep.some(message => message.id === id)) {
      told.set(id, tell(main, text, id))
    }
    await flushLog(ctx, main)
  }

  return ({ task, ticket, text }) =>
    oneByOne.pass(task, Symbol(), async () => {
      const parcel = await pods.call('checkReturn', { task, ticket, text })
      if (!parcel.recorded) await send(parcel, text)
      await pods.call('recordReturn', { task, ticket, text })
      return { joined: told.get(parcel.id) ?? false }
    })
}
