package sandbox

import (
	"strings"
	"testing"
)

func TestStatedLimits(t *testing.T) {
	for _, name := range []string{"CORDON_LIMIT_MEMORY", "CORDON_CONTAINER_MEMORY", "CORDON_LIMIT_PROCESSES", "CORDON_LIMIT_DISK"} {
		t.Setenv(name, "")
	}
	expect := func(memory, processes, disk int64) {
		t.Helper()
		if got, err := StatedLimits(); err != nil || got.Memory != memory || got.Processes != processes || got.Disk != disk {
			t.Errorf("%+v, %v", got, err)
		}
	}
	expect(4<<30, 2048, 8<<30)
	t.Setenv("CORDON_CONTAINER_MEMORY", "512")
	t.Setenv("CORDON_LIMIT_DISK", " 64\r")
	expect(512<<20, 2048, 64<<20)
	t.Setenv("CORDON_LIMIT_MEMORY", "1024")
	expect(1<<30, 2048, 64<<20)
	for _, wrong := range []string{"4g", "0", "-100", "1e3"} {
		t.Setenv("CORDON_LIMIT_PROCESSES", wrong)
		if _, err := StatedLimits(); err == nil || !strings.Contains(err.Error(), "CORDON_LIMIT_PROCESSES") {
			t.Errorf("%s: %v", wrong, err)
		}
	}
}
