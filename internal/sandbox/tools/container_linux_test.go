package tools_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dsh-cordon/cordon/internal/sandbox/tools"
	"github.com/dsh-cordon/cordon/internal/testenv"
)

func TestTheLinuxBinaryIsFoundNearAForeignOne(t *testing.T) {
	dir := t.TempDir()
	testenv.Write(t, dir, map[string]string{"package/darwin-mips/cordon": "", "package/linux-mips/cordon": "", "go/cordon": "", "go/linux_mips/cordon": "", "alone/cordon": ""})
	if err := os.Symlink(filepath.Join(dir, "package/darwin-mips/cordon"), filepath.Join(dir, "link")); err != nil {
		t.Fatal(err)
	}
	for self, want := range map[string]string{"link": "package/linux-mips/cordon", "go/cordon": "go/linux_mips/cordon"} {
		if got, err := tools.LinuxBinary(filepath.Join(dir, self), "mips"); got != filepath.Join(dir, want) {
			t.Errorf("%s found %q, %v", self, got, err)
		}
	}
	if _, err := tools.LinuxBinary(filepath.Join(dir, "alone/cordon"), "mips"); err == nil || !strings.Contains(err.Error(), "go build -o "+dir+"/alone/linux_mips/cordon") {
		t.Errorf("alone it says %v", err)
	}
}
