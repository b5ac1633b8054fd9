package steplog

import (
	"strings"
	"testing"
)

type lastWrite struct {
	total int
	last  string
}

func (w *lastWrite) Write(data []byte) (int, error) {
	w.total, w.last = w.total+len(data), string(data[:min(len(data), 100)])
	return len(data), nil
}

func TestALastingLogHasALimitToo(t *testing.T) {
	echo, calls := &lastWrite{}, 0
	logs := &Logs{Lasting: true, Echo: echo}
	stream, chunk := logs.Open("boot.stdout.log", func() { calls++ }), []byte(strings.Repeat("x", 1<<20-1)+"\n")
	for range 34 {
		_, _ = stream.Write(chunk)
	}
	if calls != 1 || echo.total>>20 != 32 || !strings.Contains(echo.last, "32 MiB") || !strings.Contains(logs.TooLong(), "32 MiB") {
		t.Error(calls, echo.total, echo.last, logs.TooLong())
	}
}
