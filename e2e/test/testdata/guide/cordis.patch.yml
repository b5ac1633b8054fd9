- insert:
    - id: guide
      name: guide
