schemaVersion: 1
name: hello
config:
  hello: { greeting: Welcome }
expect:
  rows: [hello]
  tools: [hello]
exercise:
  - tool: hello
    arguments: { name: Ada }
    expect: { equals: 'Welcome, Ada!' }
  - tool: hello
    arguments: {}
    expect: { error: name is required }
