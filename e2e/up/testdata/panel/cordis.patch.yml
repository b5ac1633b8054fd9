- insert:
    - id: panel
      name: dsh-fixture-panel
