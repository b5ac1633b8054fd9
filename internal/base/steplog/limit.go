package steplog

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/dsh-cordon/cordon/internal/base/say"
)

// Timeout is the cause given when a step passes its time limit.
type Timeout time.Duration

func (t Timeout) Error() string { return say.Sprintf("no end after %s", time.Duration(t)) }

// Within returns a context that ends with a Timeout after limit.
func Within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, limit, Timeout(limit))
}

// Stretch lengthens a limit by how overloaded the machine is, up to eight times, so that a busy
// machine doesn't fail a healthy plugin. Only Linux tells its load.
func Stretch(limit time.Duration) time.Duration {
	var lastMinute, ignored, runnable float64
	load, _ := os.ReadFile("/proc/loadavg")
	_, _ = fmt.Sscanf(string(load), "%f %f %f %f/", &lastMinute, &ignored, &ignored, &runnable)
	return stretch(limit, max(lastMinute, runnable)/float64(runtime.NumCPU()))
}

func stretch(limit time.Duration, overload float64) time.Duration {
	return time.Duration(float64(limit) * min(8, max(1, overload))).Round(time.Millisecond)
}
