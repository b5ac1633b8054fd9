package trial

import "context"

func (t *Trial) scenarioRequests(context.Context) error { return nil }

func (t *Trial) scenarioCommands(context.Context) error { return nil }
