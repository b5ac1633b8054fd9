package trial

import "context"

func (t *Trial) measure(context.Context) error { return nil }

func (t *Trial) fireTimers(context.Context) error { return nil }
