// The form that starts a task.
import { call } from './api.js'
import { bound, Button, Check, failureNote, Field, form, h, row } from './controls.js'
import { plainName } from './format.js'
import { t, useSessions } from './host.js'
import { dropDrafts, lastMainSession, place, useAction, useDraft } from './state.js'
import { fenceNote, rootPrompt, showSession } from './tasks.js'

/** @import { Overview } from './api.js' */

const OFFERED_SESSIONS = 100

/** @param {{overview: Overview}} props */
export function NewTaskTab({ overview }) {
  const likely = lastMainSession.use()
  const sessions = Object.values(useSessions().byId)
    .filter(session => session.origin !== 'subagent' && !session.id.startsWith('pod-') && (!session.blank || session.id === likely))
    .sort((a, b) => Number(b.id === likely) - Number(a.id === likely) || b.updatedAt - a.updatedAt)
    .slice(0, OFFERED_SESSIONS)
  const [prompt, setPrompt] = useDraft('new prompt', '')
  const [folder, setFolder] = useDraft('new folder', '')
  const [chosen, setMainSession] = useDraft('new session', /** @type {string | undefined} */ (undefined))
  const [fromRepository, setFromRepository] = useDraft('new repository', false)
  const [uncommitted, setUncommitted] = useDraft('new uncommitted', false)
  const mainSession = chosen === '' || sessions.some(({ id }) => id === chosen) ? String(chosen) : (sessions[0]?.id ?? '')
  const copies = fromRepository && Boolean(mainSession)
  const action = useAction()
  if (!overview.settings.sandboxRoot) return rootPrompt()

  async function start() {
    const task = await call('create', { prompt, folder, mainSession, fromRepository: copies, uncommitted: copies && uncommitted })
    dropDrafts('new ')
    // A session whose first message still waits in the queue has nothing to show.
    place.set({ tab: 'tasks' })
    if (task.state !== 'queued') await showSession(task)
  }
  const option = (/** @type {(typeof sessions)[0]} */ { id, displayTitle, cwd }) =>
    h('option', { key: id, value: id }, plainName(`${displayTitle} — ${cwd ?? id}`))
  const root = plainName(overview.settings.sandboxRoot)
  return form(() => action.run(start),
    h(Field, { as: 'textarea', name: 'prompt', label: t('new.prompt'), rows: 5, required: true, ...bound(prompt, setPrompt) }),
    h(Field, {
      as: 'select', name: 'mainSession', label: t('new.main'), ...bound(mainSession, setMainSession),
      help: t(overview.settings.readContext ? 'new.mainHelpContext' : 'new.mainHelp'),
    }, sessions.map(option), h('option', { value: '' }, t('new.noMain'))),
    h(Check, {
      name: 'fromRepository', label: t('new.repository'), help: t('new.repositoryHelp'),
      disabled: !mainSession, checked: copies, set: setFromRepository,
    }),
    copies && h('div', { className: 'pod-indented' },
      h(Check, {
        name: 'uncommitted', label: t('new.uncommitted'), help: t('new.uncommittedHelp'), checked: uncommitted, set: setUncommitted,
      })),
    h(Field, { name: 'folder', label: t('new.folder'), help: t('new.folderHelp', { root }), ...bound(folder, setFolder) }),
    fenceNote(overview),
    failureNote(action.failure),
    row(
      h(Button, { type: 'submit', kind: 'primary', busy: action.busy, disabled: Boolean(overview.unfit) }, t('new.start')),
      action.failure?.field && h(Button, { onClick: () => place.set({ tab: 'settings' }) }, t('new.toSettings'))))
}
