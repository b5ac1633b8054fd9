window.__ModuleLoader__.load({
  id: 'guide',
  factory(require) {
    const { createElement: h, useEffect, useState } = require('react')

    function Tour() {
      // It opens while the page is being used.
      const [page, setPage] = useState(0)
      useEffect(() => void setTimeout(setPage, 600, 1), [])
      const style = { position: 'fixed', inset: 0, zIndex: 500, padding: 200, background: '#000a', pointerEvents: 'auto' }
      return page < 1 || page > 2 ? null : h('div', { style }, h('p', null, `欢迎使用，这是第 ${page} 页`),
        h('button', { onClick: () => setPage(page + 1) }, page === 1 ? '下一步' : '我知道了'))
    }

    function Section() {
      const [name, setName] = useState('')
      const [saved, setSaved] = useState('')

      return h('form', { onSubmit: event => { event.preventDefault(); setSaved(`Saved ${name}`) } },
        h('input', { id: 'name', value: name, onChange: event => setName(event.target.value) }), h('p', { id: 'saved' }, saved))
    }

    return {
      inject: ['slots', 'locale'],
      apply(ctx) {
        const add = (name, id, component) => ctx.slots.inject(name, () => ctx.slots.register({ name, id, label: () => '向导' }, component))
        add('shell.overlay', 'tour', Tour)
        add('settings.section', 'guide', Section)
        add('settings.plugins.tab', 'guide', () => h('p', null, '无需设置'))
        ctx.locale.setLocale('zh')
        const rewrite = () => document.querySelectorAll('body > [role=status]').forEach(line => { line.textContent = 'Guiding' })
        new MutationObserver(rewrite).observe(document.body, { childList: true })
      },
    }
  },
})
