package trial

import "context"

func (t *Trial) requestRoutes(context.Context) error { return nil }
