package tools

import (
	"strings"
	"testing"
)

func TestUbuntuGetsItsAppArmorRule(t *testing.T) {
	advice := adviseOnNamespaces(func(setting string) string {
		return map[string]string{"kernel.apparmor_restrict_unprivileged_userns": "1"}[setting]
	})
	if !strings.Contains(advice, "apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict") {
		t.Error(advice)
	}
}
