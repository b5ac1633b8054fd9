- insert:
    - { id: helper, name: troubles/helper.js }
    - { id: throws, name: troubles/throws.js }
    - { id: unloadable, name: troubles/absent.js }
    - { id: waits, name: troubles/throws.js, inject: [nowhere] }
    - { id: too-old, name: outdated }
    - id: preset
      name: '@deepseek-ai/dsh-agent-preset'
      config: { id: broken, plugins: [{ id: part, name: troubles/absent.js }] }
