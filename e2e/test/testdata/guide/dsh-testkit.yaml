schemaVersion: 1
name: guide
http:
  routes:
    - id: health
      method: GET
      path: /guide/health
      expect:
        status: 200
        json:
          status: ok
          version: $subject.packageVersion
          checks.0.name: disk
commands:
  - run: /greet Ada
    expect: {contains: 'Hello, Ada'}
  - run: /greet
    expect: {error: Whom}
browser:
  smoke:
    kind: turn-status-text
    path: /
    expectedText: Guiding
  steps:
    - click: text=下一步
    - click: role=button[name="我知道了"]
    - expect: text=欢迎使用
      state: hidden
    - click: text="设置"
    - click: role=button[name="向导"]
    - fill: '#name'
      value: Ada
    - press: Enter
    - expect: '#saved'
      contains: Saved Ada
timeouts:
  overallMs: 1200000
