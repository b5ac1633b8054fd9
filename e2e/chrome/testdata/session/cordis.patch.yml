- insert:
    - id: session-fixture
      name: dsh-fixture-session
