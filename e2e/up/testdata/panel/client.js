window.__ModuleLoader__.load({
  id: 'dsh-fixture-panel',
  factory(require) {
    const { createElement: h, useState } = require('react')
    const { createPortal } = require('react-dom')
    const colours = { background: 'var(--dsw-alias-bg-base)', color: 'var(--dsw-alias-label-primary)' }
    const control = { ...colours, border: '1px solid', padding: 6 }

    const Faults = () => h('div', null,
      h('div', { id: 'wide', style: { width: 600 } }, 'A row of a fixed width, too wide for any phone'),
      h('div', { style: { height: 12, overflow: 'hidden' } }, h('button', { id: 'cut', style: control }, 'Cut')),
      h('div', { style: { position: 'relative' } },
        h('button', { id: 'under', style: control }, 'Under'),
        h('div', { id: 'veil', style: { position: 'absolute', inset: 0 } })),
      h('button', { id: 'mute', style: { ...control, width: 30, height: 30 } }),
      h('p', { id: 'night', style: { color: '#222' } }, 'Dark text in any theme'))

    function Panel({ close }) {
      const [title, setTitle] = useState('')
      const [saved, setSaved] = useState('')
      const [broken, setBroken] = useState(false)
      const save = event => {
        event.preventDefault()
        console.log('saved', title)
        setSaved(`Saved "${title}" at ${innerWidth}`)
      }
      const style = { ...colours, position: 'fixed', zIndex: 100, top: 60, right: 8,
      width: 'min(700px, 100vw - 40px)', padding: 8, border: '1px solid' }
      return h('div', { role: 'dialog', 'aria-label': 'Notes panel', style },
        h('form', { onSubmit: save },
          h('label', null, 'Title ', h('input', { value: title, style: control, onChange: event => setTitle(event.target.value) })),
          h('button', { style: control }, 'Save')),
        h('p', { id: 'saved' }, saved),
        h('button', { style: control, onClick: () => { console.error('planted error'); setBroken(true) } }, 'Break'),
        h('button', { style: control, onClick: close }, 'Shut'),
        broken && h(Faults))
    }

    function Entry() {
      const [open, setOpen] = useState(false)
      return [
        h('button', { key: 0, 'aria-label': 'Notes', style: control, onClick: () => setOpen(true) }, 'N'),
        open && createPortal(h(Panel, { close: () => setOpen(false) }), document.body, 'panel'),
      ]
    }

    const name = 'sidebar.footer.action'
    return { inject: ['slots'], apply: ctx => { ctx.slots.inject(name, () => ctx.slots.register({ name, id: 'notes' }, Entry)) } }
  },
})
